import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';

export type { JsonSchema };

type Side = 'input' | 'output';

/** Hosts that compile schemas into grammars fail on long repeats. The limit is still enforced. */
const LONGEST_PUBLISHED_STRING = 1000;

const standIns = new WeakMap<object, v.GenericSchema>();
const published = {
  input: new WeakMap<v.GenericSchema, JsonSchema>(),
  output: new WeakMap<v.GenericSchema, JsonSchema>(),
};

/** Is published and coerced as `schema`, but lets anything through for the library to judge. */
export function unchecked(schema: v.GenericSchema): v.GenericSchema {
  const anything = v.unknown();
  standIns.set(anything, schema);
  return anything;
}

/** A schema in the part of JSON Schema that every host accepts. Tools share the result. */
export function publishedSchema(schema: v.GenericSchema, side: Side): JsonSchema {
  const result = published[side].get(schema) ?? hostSafe(convert(schema, side), side);
  published[side].set(schema, result);
  return result;
}

function convert(schema: v.GenericSchema, side: Side): JsonSchema {
  return toJsonSchema(schema, {
    // Checks that JSON Schema cannot express are left to valibot.
    errorMode: 'ignore',
    target: 'draft-2020-12',
    typeMode: side,
    overrideSchema: ({ valibotSchema }) => {
      const standIn = standIns.get(valibotSchema);
      return standIn && convert(standIn, side);
    },
  });
}

function hostSafe(schema: JsonSchema, side: Side): JsonSchema {
  // An optional argument accepts null, but a plain type is what every host and model understands.
  const { $schema, format, propertyNames, exclusiveMinimum, exclusiveMaximum, oneOf, ...safe } =
    side === 'input' ? withoutNull(schema) : schema;
  const nested = (child: JsonSchema | boolean) =>
    typeof child === 'boolean' ? child : hostSafe(child, side);

  if (exclusiveMinimum !== undefined) safe.minimum = exclusiveMinimum;
  if (exclusiveMaximum !== undefined) safe.maximum = exclusiveMaximum;
  if ((safe.maxLength ?? 0) > LONGEST_PUBLISHED_STRING) delete safe.maxLength;
  if (safe.required?.length === 0) delete safe.required;
  if (safe.default === null) delete safe.default;

  const alternatives = safe.anyOf ?? oneOf;
  if (alternatives) safe.anyOf = alternatives.map(nested);
  if (safe.items && !Array.isArray(safe.items)) safe.items = nested(safe.items);
  if (safe.additionalProperties) safe.additionalProperties = nested(safe.additionalProperties);
  if (safe.properties) {
    const entries = Object.entries(safe.properties);
    safe.properties = Object.fromEntries(entries.map(([name, child]) => [name, nested(child)]));
  }
  return safe;
}

function withoutNull(schema: JsonSchema): JsonSchema {
  const { anyOf, ...rest } = schema;
  const [only, ...others] = anyOf?.filter((each) => asSchema(each).type !== 'null') ?? [];
  return only && others.length === 0 ? { ...withoutNull(asSchema(only)), ...rest } : schema;
}

/** Where JSON Schema allows a subschema it also allows a boolean, a list or nothing. */
export function asSchema(definition: JsonSchema['items']): JsonSchema {
  return typeof definition === 'object' && !Array.isArray(definition) ? definition : {};
}
