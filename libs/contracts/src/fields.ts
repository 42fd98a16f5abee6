import * as v from 'valibot';

export function described<Schema extends v.GenericSchema>(schema: Schema, description: string) {
  return v.pipe(schema, v.description<v.InferOutput<Schema>, string>(description));
}

export function text(maxChars: number) {
  return v.pipe(v.string(), v.maxLength(maxChars, `must have at most ${maxChars} characters`));
}

export function filledText(maxChars: number) {
  return v.pipe(
    text(maxChars),
    v.check((value) => value.trim() !== '', 'must not be blank'),
  );
}

export function integerBetween(min: number, max: number) {
  const remedy = `must be a whole number from ${min} to ${max}`;
  return v.pipe(v.number(), v.integer(remedy), v.minValue(min, remedy), v.maxValue(max, remedy));
}

export function listOf<Item extends v.GenericSchema>(item: Item, most: number) {
  return v.pipe(v.array(item), v.maxLength(most, `must have at most ${most} items`));
}

export const Index = v.pipe(
  v.number(),
  v.integer('must be a whole number'),
  v.minValue(0, 'must be 0 or more: indexes start at 0'),
);

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const Proportion = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
export const Lines = v.array(v.string());
