import { InputError } from '@quaestio/contracts';
import { ColumnLog } from '../dataset/columns.js';
import { DraftReader, QUESTION_NEEDS } from '../dataset/draft-reader.js';
import { type Entry, tableEntries } from '../dataset/entry.js';
import type { Draft } from '../dataset/item.js';
import type { Layout } from '../dataset/layout.js';
import { questionTable } from '../dataset/table-questions.js';
import type { OpenFile } from '../files/source-file.js';
import type { KeyStyle } from '../key/key-readings.js';
import { noteLabels } from '../key/labelled-options.js';
import { resolveKeys } from '../key/resolve-keys.js';
import type { Field } from '../lexicon/lexicon.js';
import type { FieldNeeds } from '../records/field-mapper.js';
import {
  impliedKey,
  impliedModel,
  impliedResponse,
  namesModelOutput,
} from '../records/implied-paths.js';
import type { GivenResponse } from '../responses/answer-sheet.js';
import { responsesIn } from '../responses/given-responses.js';
import { copiesKey } from '../responses/key-copy.js';
import { readNumberedChoices } from './numbered-choices.js';
import { openAiBatch } from './openai-batch.js';
import { hasRecordRows, type LogOptions, type RecordRow, RecordRows } from './record-rows.js';

const NEEDS: FieldNeeds = {
  required: ['id', ...QUESTION_NEEDS.required, 'response', 'model'],
  optional: [],
  implied: (entry, given) => ({
    ...QUESTION_NEEDS.implied(entry, given),
    ...impliedKey(entry, given),
    ...impliedModel(entry),
    ...impliedResponse(entry, given, true),
  }),
};

const READ_AS: [Field, string][] = [
  ['response', 'response'],
  ['responseIndex', 'response'],
  ['respondent', 'model'],
  ['confidence', 'confidence'],
];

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
  private readonly noted = new Set<Layout>();
  private first: Entry | undefined;
  private hasResponses = false;
  private repeatsKey = true;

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
    const batches = hasRecordRows(part) ? this.records.of(part) : [await this.tableRows(part)];
    for await (const rows of batches) {
      let batch: Output[] = [];
      for (const row of rows) {
        if (batch.push(this.outputOf(row)) < BATCH_ROWS) continue;
        yield this.settled(batch);
        batch = [];
      }
      yield this.settled(batch);
    }
  }

  finish(): void {
    this.drafts.mapper.requirePathsSeen();
    this.loggedDrafts.mapper.requirePathsSeen();
    const rivals = this.repeatsKey ? this.log.unknownNames().filter(namesModelOutput) : [];
    if (rivals.length > 0 && !this.options.fields?.response)
      throw new InputError(this.name, copiesKey(rivals));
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
    if (!logged && !this.noted.has(entry.layout)) this.noteFields(entry);
    return {
      entry,
      draft: reader.fromRecord(entry),
      model: entry.text('respondent') ?? logged?.model ?? null,
      responses: responsesIn(entry, logged, true),
    };
  }

  private noteFields(entry: Entry): void {
    const { layout } = entry;
    this.noted.add(layout);
    this.first ??= entry;
    this.hasResponses ||= layout.has('response', 'responseIndex');
    for (const [field, readAs] of READ_AS) {
      for (const [rank, column] of layout.columns(field).entries())
        this.drafts.readElsewhere(layout.names[column] ?? '', rank ? `spare_${readAs}` : readAs);
    }
  }

  /** A row with no response is a blank one, as long as another has one. */
  private requireResponses(): void {
    if (!this.first || this.hasResponses) return;
    const names = this.first.layout.names.map((name) => `"${name}"`).join(', ');
    throw this.first.fault(
      `has no response beside its key, which would be graded against itself; name the response with --field response=PATH (its fields are ${names})`,
    );
  }

  private settled(batch: Output[]): Output[] {
    this.requireResponses();
    this.repeatsKey &&= batch.every(({ draft, responses }) =>
      responses.every(({ text }) => text === draft.writtenKey?.text),
    );
    const keyed = batch.flatMap(({ draft: { question, writtenKey } }) =>
      writtenKey ? { question, key: writtenKey } : [],
    );
    for (const warning of resolveKeys(this.name, keyed, this.options.keyStyle))
      this.warnings.add(warning);
    for (const { draft } of batch) noteLabels(draft, this.producer ? undefined : draft.writtenKey);
    const note = this.producer === undefined ? readNumberedChoices(batch) : undefined;
    if (note) this.warnings.add(note);
    return batch;
  }
}
