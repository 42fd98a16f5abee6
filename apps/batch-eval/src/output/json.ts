import type { Report } from '../report/report.js';
import type { AnswerRecord } from '../scoring/record.js';
import { disagreeing, disagreementOf } from '../scoring/rescoring.js';
import { toStored } from '../scoring/stored-record.js';

/** Indented, except that each record takes one line: that keeps a large report small, and diffs short. */
export function* jsonReport({ records, absent, marks, ...head }: Report): Generator<string> {
  yield JSON.stringify(head, null, 2).slice(0, -'\n}'.length);
  if (head.rescoring) {
    yield ',\n  "disagreements": ';
    yield* listOf(disagreeing(records), disagreementOf);
  }
  if (absent) {
    yield `,\n  "absent": {"respondents": ${JSON.stringify(absent.respondents)}, "questions": `;
    yield* listOf(absent.questions, toStored);
    yield '}';
  }
  yield ',\n  "records": ';
  yield* listOf(records, toStored);
  yield '\n}\n';
}

function* listOf(
  records: readonly AnswerRecord[],
  entryOf: (record: AnswerRecord) => object,
): Generator<string> {
  yield '[';
  for (const [index, record] of records.entries()) {
    yield `${index === 0 ? '' : ','}\n    ${JSON.stringify(entryOf(record))}`;
  }
  yield '\n  ]';
}
