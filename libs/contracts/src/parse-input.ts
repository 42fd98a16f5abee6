import * as v from 'valibot';
import { InputError } from './errors.js';

const QUOTED_CHARS = 60;

/** Parses `input` with `schema`, or throws an `InputError` naming the first bad field. */
export function parseInput<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  inputName = 'input',
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true, message: describeIssue });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new InputError(v.getDotPath(issue) ?? inputName, issue.message);
}

function describeIssue({ input, expected, received }: v.BaseIssue<unknown>): string {
  if (input === undefined) return 'is required';
  const shown = received.length > QUOTED_CHARS ? `${received.slice(0, QUOTED_CHARS)}…` : received;
  return expected === null ? `${shown} is not valid here` : `expected ${expected}, got ${shown}`;
}
