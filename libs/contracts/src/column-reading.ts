import * as v from 'valibot';

/** How one column of a table, or one field of a JSON record, was read. */
export const ColumnReadingSchema = v.object({
  file: v.string(),
  name: v.string(),
  /** Such as `question`, `key`, `points`, `answers`, `email`, or `unknown`. */
  read_as: v.string(),
  /** For a column of answers. */
  question_id: v.optional(v.string()),
  /** What was not understood of a column that may bear on marks. */
  doubt: v.optional(v.string()),
});
export type ColumnReading = v.InferOutput<typeof ColumnReadingSchema>;
