import * as v from 'valibot';

const Scalar = v.pipe(
  v.union([v.string(), v.number(), v.boolean()]),
  v.transform(String),
  v.trim(),
);

/** Text, however it came: a number, or a list of values. */
export const FilledText = v.pipe(
  v.union([
    Scalar,
    v.pipe(
      v.array(Scalar),
      v.transform((items) => items.join(', ')),
    ),
  ]),
  v.nonEmpty(),
);

/** Prose or a list of steps. Anything else is dropped: it is no reason to refuse an answer. */
export const OptionalText = v.optional(
  v.fallback(
    v.nullable(
      v.pipe(
        v.union([
          Scalar,
          v.pipe(
            v.array(Scalar),
            v.transform((lines) => lines.join('\n')),
          ),
        ]),
        v.nonEmpty(),
      ),
    ),
    null,
  ),
  null,
);

/** 0.9, "0,9", 90 or "90%", as a proportion. */
export const Confidence = v.pipe(v.optional(v.unknown(), null), v.transform(readConfidence));

function readConfidence(value: unknown): number | null {
  const written = /^(\d*[.,]?\d+) ?(%?)$/.exec(String(value).trim());
  if (written === null) return null;
  const figure = Number(written[1]?.replace(',', '.'));
  const proportion = written[2] || figure > 1 ? figure / 100 : figure;
  return proportion <= 1 ? proportion : null;
}

/** An object whose keys may come in any case. */
export function replyObject<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.pipe(
    v.record(v.string(), v.unknown()),
    v.transform((object) =>
      Object.fromEntries(Object.entries(object).map(([key, value]) => [key.toLowerCase(), value])),
    ),
    v.object(entries),
  );
}

export function textKey(description: string) {
  return { type: 'string', description };
}
