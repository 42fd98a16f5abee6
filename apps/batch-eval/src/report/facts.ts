import { Lines } from '@quaestio/contracts/internal';
import * as v from 'valibot';
import { RunSchema } from '../run/run.js';
import { fromStored, RecordSchema } from '../scoring/record.js';

export const REPORT_FORMAT = { format: 'quaestio-report', format_version: 1 } as const;

/** The part of a report from which the rest is computed. */
export const FactsSchema = v.object({
  dataset_version: v.string(),
  run: RunSchema,
  warnings: Lines,
  records: v.array(v.pipe(RecordSchema, v.transform(fromStored))),
});
export type Facts = v.InferOutput<typeof FactsSchema>;
