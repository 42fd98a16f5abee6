import { ColumnLog } from '../dataset/columns.js';
import { DraftReader, QUESTION_NEEDS } from '../dataset/draft-reader.js';
import { type Entry, tableEntries } from '../dataset/entry.js';
import type { Draft } from '../dataset/item.js';
import type { Layout } from '../dataset/layout.js';
import { questionTable } from '../dataset/table-questions.js';
import type { OpenFile } from '../files/source-file.js';
import type { KeyStyle } from '../key/key-readings.js';
import { resolveKeys } from '../key/resolve-keys.js';
import type { FieldNeeds } from '../records/field-mapper.js';
import type { GivenResponse } from '../responses/answer-sheet.js';
import { responsesIn } from '../responses/given-responses.js';
import { RESPONSE_NEEDS } from '../responses/response-file.js';
import { openAiBatch } from './openai-batch.js';
import { hasRecordRows, type LogOptions, type RecordRow, RecordRows } from './record-rows.js';

const NEEDS: FieldNeeds = {
  required: ['id', ...QUESTION_NEEDS.required, ...RESPONSE_NEEDS.required],
  optional: [],
  implied: (entry, given) => ({
    ...QUESTION_NEEDS.implied(entry, given),
    ...RESPONSE_NEEDS.implied(entry, given),
  }),
};

/** Enough keys to settle their style, and few enough rows to hold at once. */
const BATCH_ROWS = 2_000;

/** A row with a question, and one model's responses to it. */
export interface Output {
  entry: Entry;
  draft: Draft;
  model: string | null;
  responses: GivenResponse[];
}

/** Reads one file in which each row has its question, its key and its response. */
export class OutputFile {
  readonly log: ColumnLog;
  private readonly records: RecordRows;
  private readonly drafts: DraftReader;
  /** A log's rows have our own names for their fields, which would tell the user nothing. */
  private readonly loggedDrafts: DraftReader;
  private readonly checked = new Set<Layout>();

  constructor(
    readonly name: string,
    private readonly options: LogOptions & { keyStyle?: KeyStyle | undefined },
    private readonly warnings: Set<string>,
  ) {
    this.log = new ColumnLog(name);
    this.records = new RecordRows(options, this.log, warnings);
    this.drafts = new DraftReader(this.log, options.fields, NEEDS);
    this.loggedDrafts = new DraftReader(new ColumnLog(name), options.fields, NEEDS);
  }

  get producer(): string | undefined {
    return this.records.producer?.name;
  }

  /** The rows of the file or of its next part, in batches. */
  async *read(part: OpenFile): AsyncGenerator<Output[]> {
    for await (const rows of hasRecordRows(part)
      ? this.records.of(part)
      : [await this.tableRows(part)]) {
      let batch: Output[] = [];
      for (const row of rows) {
        if (batch.push(this.outputOf(row)) < BATCH_ROWS) continue;
        yield this.withKeys(batch);
        batch = [];
      }
      yield this.withKeys(batch);
    }
  }

  finish(): void {
    this.drafts.mapper.requirePathsSeen();
    this.loggedDrafts.mapper.requirePathsSeen();
    if (this.producer === undefined) return;
    for (const [field, path] of Object.entries(this.options.fields ?? {}))
      this.log.override(field === 'answer' ? 'key' : field, path);
  }

  private async tableRows(file: OpenFile): Promise<Iterable<RecordRow>> {
    const table = await questionTable(file, this.options.fields);
    for (const warning of table.warnings) this.warnings.add(warning);
    return Array.from(tableEntries(file, table), (entry) => ({ entry }));
  }

  private outputOf({ entry: written, logged }: RecordRow): Output {
    if (this.records.producer === openAiBatch)
      throw written.fault(
        "is a batch's output, which has no questions or keys; give them with --dataset FILE",
      );
    const reader = logged ? this.loggedDrafts : this.drafts;
    const entry = reader.mapper.mapped(written, logged?.raw.value);
    if (!logged && !this.checked.has(entry.layout)) this.checkFields(entry);
    return {
      entry,
      draft: reader.fromRecord(entry),
      model: entry.text('respondent') ?? logged?.model ?? null,
      responses: responsesIn(entry, logged, true),
    };
  }

  private checkFields(entry: Entry): void {
    const { layout } = entry;
    // A later row with no response is a blank one.
    if (this.checked.size === 0 && !layout.has('response', 'responseIndex')) {
      const names = layout.names.map((name) => `"${name}"`).join(', ');
      throw entry.fault(
        `has no response beside its key, which would be graded against itself; name the response with --field response=PATH (its fields are ${names})`,
      );
    }
    this.checked.add(layout);
    const readings = {
      response: 'response',
      responseIndex: 'response',
      respondent: 'model',
      confidence: 'confidence',
    } as const;
    for (const [field, readAs] of Object.entries(readings) as [keyof typeof readings, string][]) {
      layout
        .columns(field)
        .forEach((column, rank) =>
          this.drafts.readElsewhere(
            layout.names[column] ?? '',
            rank === 0 ? readAs : `spare_${readAs}`,
          ),
        );
    }
  }

  private withKeys(batch: Output[]): Output[] {
    const keyed = batch.flatMap(({ draft: { question, writtenKey } }) =>
      writtenKey ? { question, key: writtenKey } : [],
    );
    for (const warning of resolveKeys(this.name, keyed, this.options.keyStyle))
      this.warnings.add(warning);
    return batch;
  }
}
