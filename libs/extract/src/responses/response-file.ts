import { type Entry, tableEntries } from '../dataset/entry.js';
import type { OpenFile } from '../files/source-file.js';
import { hasRecordRows, type LogOptions, type RecordRow, RecordRows } from '../logs/record-rows.js';
import { FieldMapper, type FieldNeeds } from '../records/field-mapper.js';
import { impliedId, impliedModel, impliedResponse } from '../records/implied-paths.js';
import { AnswerRows, holdsOneAnswer, holdsSamples } from './answer-rows.js';
import type { SheetOptions } from './answer-sheets.js';
import { type AttemptRule, oneAttemptEach } from './attempts.js';
import { holdLettersForNumbers, holdPoints } from './other-notation.js';
import { responseTable } from './response-table.js';
import type { Reading } from './reading.js';
import { SheetRows } from './sheet-rows.js';

const NOT_CHOICES =
  'holds numbers where the key has letters, so they may be points and not answers; export the letters that were chosen (in ZipGrade, the full format)';

const NOT_NUMBERS = 'holds letters where the key has numbers; write the key as letters too';

/** Reads one file of responses, whole or in parts. */
export class ResponseFile {
  private readonly mapper: FieldMapper;
  private readonly records: RecordRows;
  private readonly answerRows: AnswerRows;
  private sheetRows: SheetRows | undefined;
  /** A sheet's row is read once it is known whether it is the only one. */
  private readonly sheetEntries: Entry[] = [];
  private readonly logWarnings = new Set<string>();
  private count = 0;
  private isBare = false;

  constructor(
    readonly first: OpenFile,
    private readonly reading: Reading,
    private readonly options: LogOptions & SheetOptions & { attempt?: AttemptRule | undefined },
  ) {
    const needs: FieldNeeds = {
      required: ['response', 'model'],
      optional: ['id', 'question'],
      implied(entry, given) {
        const areSamples = Boolean(options.allowSamples) && holdsSamples(entry, reading);
        const implied = impliedResponse(entry, given, areSamples);
        const isOutput = (implied.response ?? given.response) || entry.layout.has('response');
        return isOutput ? { ...impliedId(entry), ...impliedModel(entry), ...implied } : implied;
      },
    };
    this.mapper = new FieldMapper(options.fields ?? {}, needs, reading.log);
    this.records = new RecordRows(options, reading.log, this.logWarnings);
    this.answerRows = new AnswerRows(reading);
  }

  get arePupils(): boolean {
    return this.answerRows.arePupils || (this.sheetRows?.arePupils ?? false);
  }

  async read(part: OpenFile): Promise<void> {
    if (hasRecordRows(part)) {
      for await (const rows of this.records.of(part)) for (const row of rows) this.add(row);
      return;
    }
    const table = await responseTable(part, this.reading, this.options.fields);
    for (const entry of tableEntries(part, table)) this.add({ entry });
  }

  finish(): void {
    const { gathered, items, warnings } = this.reading;
    this.readSheetEntries();
    this.mapper.requirePathsSeen();
    this.answerRows.finish(this.first, this.count, this.isBare);

    const attempts = oneAttemptEach(this.sheetRows?.attempts ?? [], this.options.attempt);
    for (const { sheet, place } of attempts.kept) gathered.addSheet(sheet, place);
    const sheets = gathered.closeFile(this.first.name);
    if (this.sheetRows?.arePupils && holdPoints(sheets, items)) throw this.first.fault(NOT_CHOICES);
    if (this.arePupils && holdLettersForNumbers(sheets, items)) throw this.first.fault(NOT_NUMBERS);
    for (const warning of [...this.logWarnings, ...attempts.warnings]) warnings.push(warning);
  }

  private add(row: RecordRow): void {
    const { logged } = row;
    const entry = this.mapper.mapped(row.entry, logged?.raw.value);
    this.isBare ||= row.isBare ?? false;
    if (logged || holdsOneAnswer(entry.layout)) this.answerRows.read({ ...row, entry }, this.count);
    else this.sheetEntries.push(entry);
    if (++this.count > 1) this.readSheetEntries();
  }

  private readSheetEntries(): void {
    for (const entry of this.sheetEntries.splice(0))
      (this.sheetRows ??= new SheetRows(this.reading, this.count > 1)).read(entry);
  }
}
