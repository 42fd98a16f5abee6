import type { Report } from '../report/report.js';
import { recordJson } from '../scoring/record.js';

/** Indented, except that each record takes one line: that keeps a large report small, and diffs short. */
export function* jsonReport({ records, ...head }: Report): Generator<string> {
  yield `${JSON.stringify(head, null, 2).slice(0, -'\n}'.length)},\n  "records": [`;
  for (const [index, record] of records.entries()) {
    yield `${index === 0 ? '' : ','}\n    ${recordJson(record)}`;
  }
  yield '\n  ]\n}\n';
}
