import * as v from 'valibot';
import { coerce } from './coerce.js';
import { publishedSchema, unchecked } from './json-schema.js';

const Item = v.object({ text: v.string(), index: v.nullish(v.pipe(v.number(), v.integer())) });
const schema = publishedSchema(
  v.object({
    text: v.string(),
    texts: v.nullish(v.array(v.string())),
    count: v.optional(v.number(), 5),
    flag: v.optional(v.boolean()),
    items: v.optional(v.array(unchecked(Item))),
    scores: v.optional(v.record(v.string(), v.number())),
    either: v.optional(v.union([v.string(), v.number()])),
  }),
  'input',
);

test.each([
  [{ text: 36 }, { text: '36' }],
  [{ text: false }, { text: 'false' }],
  [{ texts: [3, -4.5] }, { texts: ['3', '-4.5'] }],
  [{ texts: '[3, "x"]' }, { texts: ['3', 'x'] }],
  [{ count: ' 7 ' }, { count: 7 }],
  [{ flag: 'true' }, { flag: true }],
  [{ scores: '{"a": "0.5"}' }, { scores: { a: 0.5 } }],
  [{ items: '["{\\"text\\": 1, \\"index\\": \\"0\\"}"]' }, { items: [{ text: '1', index: 0 }] }],
  [{ count: null, flag: '', texts: 'null' }, {}],
])('mends %j', (given, mended) => {
  expect(coerce(given, schema)).toEqual(mended);
});

test.each([
  { text: '[1, 2]' },
  { text: 'null' },
  { text: '' },
  { text: null },
  { text: 2 ** 53 },
  { texts: '3, 4' },
  { texts: '{}' },
  { count: '0x10' },
  { either: '5' },
  { items: [5, null, 'a question'] },
  { unknown: '[1]' },
])('leaves %j as it came', (given) => {
  expect(coerce(given, schema)).toEqual(given);
});
