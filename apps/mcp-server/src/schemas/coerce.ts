import { asSchema, type JsonSchema } from './json-schema.js';

/**
 * Mends the types that models get wrong: JSON inside a string, and a number where text is wanted.
 * What cannot be mended is returned as it came, for validation to name.
 */
export function coerce(value: unknown, schema: JsonSchema): unknown {
  if (schema.type === undefined) return listInText(value, schema) ?? value;
  if (schema.type === 'string') return asText(value);

  const read = typeof value === 'string' ? fromText(value, schema) : value;
  if (schema.type === 'array' && Array.isArray(read)) {
    return read.map((item) => coerce(item, asSchema(schema.items)));
  }
  return schema.type === 'object' && isRecord(read) ? coerceFields(read, schema) : read;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function coerceFields(fields: Record<string, unknown>, schema: JsonSchema) {
  const coerced = Object.entries(fields).flatMap(([name, value]) => {
    const field = asSchema(schema.properties?.[name] ?? schema.additionalProperties);
    const mended = coerce(value, field);
    const isUnset = mended === null || (mended === '' && field.type && field.type !== 'string');
    return isUnset && !schema.required?.includes(name) ? [] : [[name, mended] as const];
  });
  return Object.fromEntries(coerced);
}

/** Where a text or a list will do, a list of texts in JSON is that list; "[1, 2]" may be an interval. */
function listInText(value: unknown, schema: JsonSchema): unknown[] | undefined {
  const list = schema.anyOf?.map(asSchema).find(({ type }) => type === 'array');
  const mayBeList = typeof value === 'string' && value.trimStart().startsWith('[');
  const read = list && mayBeList ? fromText(value, list) : undefined;
  return Array.isArray(read) && read.every((item) => typeof item === 'string') ? read : undefined;
}

function asText(value: unknown): unknown {
  if (typeof value === 'boolean') return String(value);
  // Past 2^53 the digits that were sent are already lost, and another number must not stand in.
  const isFaithful = typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  return isFaithful ? String(value) : value;
}

function fromText(text: string, { type }: JsonSchema): unknown {
  try {
    const value: unknown = JSON.parse(text);
    const found = Array.isArray(value) ? 'array' : typeof value;
    return value === null || found === (type === 'integer' ? 'number' : type) ? value : text;
  } catch {
    return text;
  }
}
