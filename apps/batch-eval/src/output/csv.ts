import { stringify } from 'csv-stringify/sync';
import type { Report } from '../report/report.js';
import { type AnswerRecord, answerText, keyText } from '../scoring/record.js';

type Cell = string | number | boolean | null | undefined;

const COLUMNS: Record<string, (record: AnswerRecord) => Cell> = {
  id: (record) => record.id,
  respondent: (record) => record.respondent,
  repeat: (record) => record.repeat,
  language: (record) => record.language,
  category: (record) => record.category,
  difficulty: (record) => record.difficulty,
  question: (record) => record.question,
  key: keyText,
  answer: answerText,
  outcome: (record) => record.outcome,
  correct: (record) => record.correct,
  status: (record) => record.status,
  confidence: (record) => record.confidence,
  method: (record) => record.method,
  latency_ms: (record) => record.latency_ms,
  input_tokens: (record) => record.usage?.input_tokens,
  output_tokens: (record) => record.usage?.output_tokens,
  audit: (record) => record.faults.map(({ message }) => message).join(' '),
  warnings: (record) => record.notes.unpack().warnings.join(' '),
};

/**
 * Where a formula could begin: at a cell's start, or after a semicolon, tab or line break, which
 * start a cell for a spreadsheet that expects another separator.
 */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])|^(?=[\t\r])/g;

const OPTIONS = { record_delimiter: 'windows', quoted_match: /[\r\n;\t]/ } as const;

export function* csvReport({ records }: Report): Generator<string> {
  // Without the mark, Excel reads UTF-8 as Windows-1252.
  yield `\uFEFF${stringify([Object.keys(COLUMNS)], OPTIONS)}`;
  for (const record of records) {
    yield stringify([Object.values(COLUMNS).map((cellOf) => inert(cellOf(record)))], OPTIONS);
  }
}

function inert(cell: Cell): string {
  return String(cell ?? '').replace(FORMULA_START, "'");
}
