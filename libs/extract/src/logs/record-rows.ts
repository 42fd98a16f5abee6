import type { ColumnLog } from '../dataset/columns.js';
import { type Entry, jsonEntries } from '../dataset/entry.js';
import { Layout } from '../dataset/layout.js';
import type { OpenFile } from '../files/source-file.js';
import { isObject, type PlacedValue } from '../json/json-values.js';
import type { FieldPaths } from '../records/field-paths.js';
import { hasRecords, recordsOf } from '../records/records.js';
import { evalRecords, inspect, isEvalArchive } from './inspect.js';
import { isLmEvalSummary, lmEval } from './lm-eval/lm-eval.js';
import { openAiBatch } from './openai-batch.js';
import type { Logged, LogReader, Producer } from './producer.js';
import { promptfoo } from './promptfoo.js';

const PRODUCERS = [lmEval, inspect, promptfoo, openAiBatch];

export interface LogOptions {
  fields?: FieldPaths | undefined;
  /** Whose verdicts to read, in a log that has those of several scorers, metrics or filters. */
  scorer?: string | undefined;
}

export interface RecordRow {
  entry: Entry;
  /** Given where the row is of a harness's log. */
  logged?: Logged;
  /** The row is a bare value or list, in a file with no objects. */
  isBare?: boolean;
}

export function hasRecordRows(file: OpenFile): boolean {
  return hasRecords(file) || isEvalArchive(file);
}

/** The rows of one file of records, which its first record may show to be a harness's log. */
export class RecordRows {
  producer: Producer | undefined;
  private readLog: LogReader | undefined;
  private isFirst = true;
  private readonly family = new Layout([]);

  constructor(
    private readonly options: LogOptions,
    private readonly log: ColumnLog,
    private readonly warnings: Set<string>,
  ) {}

  /** The rows of the file or of its next part, in batches. */
  async *of(file: OpenFile): AsyncGenerator<Iterable<RecordRow>> {
    const batches = hasRecords(file) ? recordsOf(file) : [evalRecords(file)];
    for await (const records of batches) yield this.rowsIn(file, records);
  }

  private *rowsIn(file: OpenFile, records: Iterable<PlacedValue>): Generator<RecordRow> {
    for (const record of records) {
      if (this.isFirst) this.recognise(file, record.value);
      this.isFirst = false;
      if (this.readLog) {
        for (const logged of this.readLog(record))
          yield { entry: this.entryOf(file, logged.fields, logged.raw.place), logged };
      } else if (isObject(record.value)) {
        yield { entry: this.entryOf(file, record.value, record.place) };
      } else {
        const name = Array.isArray(record.value) ? 'responses' : 'response';
        yield { entry: this.entryOf(file, { [name]: record.value }, record.place), isBare: true };
      }
    }
  }

  private entryOf(file: OpenFile, value: unknown, place: string): Entry {
    const [entry] = jsonEntries(file, [{ value, place }], this.options.fields, this.family);
    return entry as Entry;
  }

  private recognise(file: OpenFile, record: unknown): void {
    const warn = (message: string) => void this.warnings.add(message);
    if (isLmEvalSummary(record)) {
      warn(
        `${file.name} is lm-evaluation-harness's summary, with no responses; --log_samples writes those beside it.`,
      );
      this.readLog = () => [];
      return;
    }
    this.producer = PRODUCERS.find(({ recognises }) => recognises(record));
    this.readLog = this.producer?.open({ file, scorer: this.options.scorer, warn });
    for (const [name, readAs] of Object.entries(this.producer?.sources ?? {}))
      this.log.note(name, readAs);
  }
}
