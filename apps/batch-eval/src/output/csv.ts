import { inertCell, SPREADSHEET_CSV } from '@quaestio/contracts/internal';
import { stringify } from 'csv-stringify/sync';
import type { Report } from '../report/report.js';
import { answerText, keyAsRead, keyText } from '../scoring/answer-texts.js';
import type { AnswerRecord } from '../scoring/record.js';

type Cell = string | number | boolean | null | undefined;

const COLUMNS: Record<string, (record: AnswerRecord) => Cell> = {
  id: (record) => record.id,
  respondent: (record) => record.respondent,
  repeat: (record) => record.repeat,
  language: (record) => record.language,
  category: (record) => record.category,
  difficulty: (record) => record.difficulty,
  question: (record) => record.question,
  key: (record) => keyText(record),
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
  warnings: (record) => record.notes.warnings.join(' '),
  extracted_answer: (record) => record.notes.grading?.extracted_answer,
  key_as_read: (record) => keyAsRead(record),
  reason: (record) => record.notes.grading?.reason,
  harness_correct: (record) => record.harnessCorrect,
};

export function* csvReport({ records }: Report): Generator<string> {
  yield stringify([Object.keys(COLUMNS)], SPREADSHEET_CSV);
  for (const record of records) {
    const cells = Object.values(COLUMNS).map((cellOf) => inertCell(cellOf(record)));
    yield stringify([cells], { ...SPREADSHEET_CSV, bom: false });
  }
}
