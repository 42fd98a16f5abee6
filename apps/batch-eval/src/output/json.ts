import type { Report } from '../report/report.js';
import { type AnswerRecord, recordJson } from '../scoring/record.js';

/** Indented, except that each record takes one line: that keeps a large report small, and diffs short. */
export function* jsonReport({ records, absent, marks, ...head }: Report): Generator<string> {
  yield JSON.stringify(head, null, 2).slice(0, -'\n}'.length);
  if (absent) {
    yield `,\n  "absent": {"respondents": ${JSON.stringify(absent.respondents)}, "questions": `;
    yield* listOf(absent.questions);
    yield '}';
  }
  yield ',\n  "records": ';
  yield* listOf(records);
  yield '\n}\n';
}

function* listOf(records: readonly AnswerRecord[]): Generator<string> {
  yield '[';
  for (const [index, record] of records.entries()) {
    yield `${index === 0 ? '' : ','}\n    ${recordJson(record)}`;
  }
  yield '\n  ]';
}
