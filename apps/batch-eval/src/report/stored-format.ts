import { InputError, isInputError, parseInput } from '@quaestio/contracts';
import * as v from 'valibot';

export interface StoredFormat {
  format: string;
  format_version: number;
}

const MarkSchema = v.object({ format: v.string(), format_version: v.number() });

/** Reads what Quaestio stored, refusing another kind of file or a later release's. */
export function parseStored<Schema extends v.GenericSchema>(
  path: string,
  data: unknown,
  expected: StoredFormat,
  schema: Schema,
): v.InferOutput<Schema> {
  if (!v.is(MarkSchema, data) || data.format !== expected.format) {
    throw new InputError(path, `is not a ${expected.format} file`);
  }
  if (data.format_version > expected.format_version) {
    const remedy = `has format version ${data.format_version}, and this release reads up to ${expected.format_version}; upgrade Quaestio`;
    throw new InputError(path, remedy);
  }
  return parseWhole(path, data, schema);
}

export function parseWhole<Schema extends v.GenericSchema>(
  path: string,
  data: unknown,
  schema: Schema,
): v.InferOutput<Schema> {
  try {
    return parseInput(schema, data, 'report');
  } catch (error) {
    throw isInputError(error) ? new InputError(path, `is not whole (${error.message})`) : error;
  }
}

/** The value of a JSON text, or undefined when it has none. */
export function jsonOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
