import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { InputError, isInputError } from '@quaestio/contracts';
import { Index } from '@quaestio/contracts/internal';
import * as v from 'valibot';
import { fileError } from '../input/read-file.js';
import { jsonOrNothing, parseStored } from '../report/stored-format.js';
import { ResultSchema } from '../scoring/result.js';
import { VERSION } from '../version.js';
import { baseConfiguration, type Configuration, ConfigurationSchema } from './configuration.js';
import { type Run, runDifference, RunSchema } from './run.js';
import { say } from './progress.js';

const JOURNAL_FORMAT = { format: 'quaestio-journal', format_version: 1 } as const;
const NEWLINE = 0x0a;

const HeaderSchema = v.object({ run_id: v.string(), run: RunSchema });
const ResultLineSchema = v.object({ position: Index, repeat: Index, result: ResultSchema });
const WorkersLineSchema = v.object({ workers: ConfigurationSchema });
const PrefixLineSchema = v.object({ queue_prefix: v.string() });

export type ResultLine = v.InferOutput<typeof ResultLineSchema>;
type Line = ResultLine | v.InferOutput<typeof WorkersLineSchema | typeof PrefixLineSchema>;

/** What an earlier run left. */
export interface Past {
  runId: string;
  results: ResultLine[];
  /** The configuration of the workers that gave those results. */
  workers?: Configuration;
  isResumed?: boolean;
  /** The start of the Redis keys that hold its jobs. */
  queuePrefix?: string;
}

/** A header and then a JSON line for each result. */
export class Journal {
  private unwritten = '';
  private failure: InputError | undefined;

  private constructor(
    readonly path: string,
    readonly past: Past,
    private readonly descriptor: number,
  ) {}

  static start(path: string, run: Run): Journal {
    return guarded(path, () => {
      // A mistyped --journal must not replace some other file.
      if (hasJournal(path)) readHeader(path, linesOf(readFileSync(path)).next().value);
      mkdirSync(dirname(path), { recursive: true });
      // Unlinked first, so that a run that is still writing to it cannot mix into this one.
      rmSync(path, { force: true });
      const runId = randomUUID();
      const descriptor = openSync(path, 'a', 0o600);
      appendFileSync(descriptor, `${JSON.stringify({ ...JOURNAL_FORMAT, run_id: runId, run })}\n`);
      return new Journal(path, { runId, results: [] }, descriptor);
    });
  }

  static resume(path: string, run: Run): Journal {
    return guarded(path, () => {
      const bytes = readFileSync(path);
      const lines = linesOf(bytes);
      const past: Past = {
        runId: requireSameRun(path, lines.next().value, run),
        results: [],
        isResumed: true,
      };
      for (const text of lines) {
        const line = jsonOrNothing(text);
        if (v.is(ResultLineSchema, line)) past.results.push(line);
        else if (v.is(WorkersLineSchema, line)) past.workers = line.workers;
        else if (v.is(PrefixLineSchema, line)) past.queuePrefix = line.queue_prefix;
      }
      // A kill may have cut the last line short.
      truncateSync(path, bytes.lastIndexOf(NEWLINE) + 1);
      return new Journal(path, past, openSync(path, 'a'));
    });
  }

  /** A result that cost nothing may wait for the end of this turn, which saves a write for each. */
  append(line: Line): void {
    const isFirst = this.unwritten === '';
    const isFree = 'result' in line && line.result.usage === null;
    this.unwritten += `${JSON.stringify(line)}\n`;
    if (!isFree) this.flush();
    else if (isFirst) setImmediate(() => this.flushQuietly());
  }

  close(): void {
    this.flush();
    closeSync(this.descriptor);
  }

  private flush(): void {
    if (this.failure) throw this.failure;
    if (this.unwritten === '') return;
    try {
      appendFileSync(this.descriptor, this.unwritten);
      this.unwritten = '';
    } catch (error) {
      throw (this.failure = fileError(this.path, error));
    }
  }

  private flushQuietly(): void {
    try {
      this.flush();
    } catch {
      // The next flush throws it, where the run can report it.
    }
  }
}

/** An empty file is what a kill at the very start leaves. */
export function hasJournal(path: string): boolean {
  const stats = guarded(path, () => statSync(path, { throwIfNoEntry: false }));
  if (stats && !stats.isFile())
    throw new InputError(path, 'is not a file, so it cannot be a journal');
  return Boolean(stats?.size);
}

function requireSameRun(path: string, firstLine: string | undefined, run: Run): string {
  const header = readHeader(path, firstLine);
  // An upgrade must not cost a run what it has already paid for.
  const configuration = { ...header.run.configuration, ...baseConfiguration() };
  const difference = runDifference({ ...header.run, configuration }, run);
  if (difference !== undefined) {
    const remedy = `${difference} changed since the journal was written (${path}). Undo the change, or start again without --resume`;
    throw new InputError('--resume', remedy);
  }
  const { version } = header.run.configuration;
  if (version !== VERSION) say(`The journal is from Quaestio ${version}; its results are kept.`);
  return header.run_id;
}

function readHeader(path: string, firstLine = '') {
  return parseStored(path, jsonOrNothing(firstLine), JOURNAL_FORMAT, HeaderSchema);
}

/** Whole lines only, one at a time: a journal may be longer than a string can be. */
function* linesOf(bytes: Buffer): Generator<string, undefined> {
  let start = 0;
  for (let end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
    yield bytes.toString('utf8', start, end);
  }
}

function guarded<Value>(path: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    throw isInputError(error) ? error : fileError(path, error);
  }
}
