import { isInputError, parseInput } from '@quaestio/contracts';
import * as v from 'valibot';
import { Layout } from '../dataset/layout.js';
import type { OpenFile } from '../files/source-file.js';
import type { PlacedValue } from '../json/json-values.js';
import type { Field } from '../lexicon/lexicon.js';
import { saidIn } from '../records/messages.js';

export const Fields = v.record(v.string(), v.unknown());

/** A message's content: a text, or parts of which only the texts are kept. */
export const Content = v.pipe(
  v.nullish(
    v.union([v.string(), v.array(v.object({ type: v.string(), text: v.nullish(v.string()) }))]),
    '',
  ),
  v.transform((content) => String(saidIn(content))),
);

export function parseRecord<Schema extends v.GenericSchema>(
  file: OpenFile,
  schema: Schema,
  { value, place }: PlacedValue,
): v.InferOutput<Schema> {
  try {
    return parseInput(schema, value, 'the record');
  } catch (error) {
    throw isInputError(error) ? file.fault(error.message, place) : error;
  }
}

/** What a user's own object, such as a task's row, holds under any name for these fields. */
export function ownField(object: Record<string, unknown>, ...fields: Field[]): unknown {
  const layout = new Layout(Object.keys(object));
  const values = Object.values(object);
  const columns = fields.flatMap((field) => layout.columns(field));
  return columns.map((column) => values[column]).find((value) => value != null && value !== '');
}

/** The first is the key, and the others are accepted too. */
export function anyOfKeys([expected_answer, ...accepted_answers]: readonly unknown[]) {
  return { expected_answer, ...(accepted_answers.length > 0 && { accepted_answers }) };
}
