import {
  accessSync,
  closeSync,
  constants,
  createWriteStream,
  existsSync,
  mkdirSync,
  openSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '@quaestio/contracts';
import { jsonWithoutCiCommands, withoutCiCommands } from '@quaestio/contracts/internal';
import { fileError } from '../input/read-file.js';
import type { Report } from '../report/report.js';
import { csvReport } from './csv.js';
import { htmlReport } from './html/page.js';
import { jsonReport } from './json.js';
import { junitReport } from './junit.js';
import { markdownSummary } from './markdown.js';
import { terminalSummary } from './terminal.js';

/** By the flag that asks for each. */
const WRITERS = {
  output: jsonReport,
  junit: junitReport,
  markdown: markdownSummary,
  csv: csvReport,
  html: htmlReport,
};

export type Format = keyof typeof WRITERS;
export const FORMATS = Object.keys(WRITERS) as Format[];

export interface Output {
  format: Format;
  path: string;
}

const CHUNK_CHARS = 1 << 16;

/** Makes sure that each output can be written, and replaces neither an input nor another output. */
export function prepareOutputs(
  outputs: readonly Output[],
  inputs: readonly (string | undefined)[],
): void {
  const taken = new Set(inputs.flatMap((path) => (path === undefined ? [] : identityOf(path))));
  for (const { format, path } of outputs) {
    if (taken.has(identityOf(path)))
      throw new InputError(`--${format}`, `${path} is another file of this run; choose a new name`);
    taken.add(identityOf(path));
    try {
      mkdirSync(dirname(path), { recursive: true });
      if (existsSync(path)) closeSync(openSync(path, 'a'));
      else accessSync(dirname(path), constants.W_OK);
    } catch (error) {
      throw fileError(path, error);
    }
  }
}

function identityOf(path: string): string {
  return existsSync(path) && !path.startsWith('/dev/') ? realpathSync(path) : resolve(path);
}

export async function writeOutputs(outputs: readonly Output[], report: Report): Promise<void> {
  for (const { format, path } of outputs) {
    // A job summary may already hold what the same step wrote before.
    const flags = path === process.env.GITHUB_STEP_SUMMARY ? 'a' : 'w';
    const pieces = WRITERS[format](report);
    // Such a path as /dev/stdout may lead to a CI log.
    const isFile = statSync(path, { throwIfNoEntry: false })?.isFile() ?? true;
    await pipeline(
      inChunks(isFile ? pieces : forLog(pieces, format === 'output')),
      createWriteStream(path, { flags }),
    ).catch((error: unknown) => Promise.reject(fileError(path, error)));
  }
}

export async function printReport(report: Report, asJson: boolean): Promise<void> {
  for (const chunk of inChunks(
    forLog(asJson ? jsonReport(report) : terminalSummary(report), asJson),
  )) {
    await new Promise((written) => process.stdout.write(chunk, written));
  }
}

function* forLog(pieces: Iterable<string>, isJson: boolean): Generator<string> {
  for (const piece of pieces)
    yield isJson ? jsonWithoutCiCommands(piece) : withoutCiCommands(piece);
}

function* inChunks(pieces: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_CHARS) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}
