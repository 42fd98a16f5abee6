import * as v from 'valibot';
import { publishedSchema, unchecked } from './json-schema.js';

test('what hosts refuse is left out, and the description stays', () => {
  const schema = v.object({
    mail: v.pipe(v.nullish(v.pipe(v.string(), v.trim(), v.email())), v.description('Where.')),
    size: v.optional(v.pipe(v.number(), v.gtValue(0), v.finite())),
  });
  expect(publishedSchema(schema, 'input')).toEqual({
    type: 'object',
    properties: {
      mail: { type: 'string', description: 'Where.' },
      size: { type: 'number', minimum: 0 },
    },
  });
});

test('an output still admits null', () => {
  expect(publishedSchema(v.nullable(v.string()), 'output')).toEqual({
    anyOf: [{ type: 'string' }, { type: 'null' }],
  });
});

test('an unchecked schema is described, but accepts anything', () => {
  const schema = v.array(unchecked(v.string()));
  expect(publishedSchema(schema, 'input')).toEqual({ type: 'array', items: { type: 'string' } });
  expect(v.parse(schema, [1, null])).toEqual([1, null]);
});
