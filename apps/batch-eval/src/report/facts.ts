import { ColumnReadingSchema } from '@quaestio/contracts';
import { Lines } from '@quaestio/contracts/internal';
import * as v from 'valibot';
import { MarkingSchema } from '../marking/marking.js';
import { RunSchema } from '../run/run.js';
import { AbsentSchema } from '../scoring/absent.js';
import { KeyProofSchema } from '../scoring/key-proofs.js';
import { RecordSchema } from '../scoring/stored-record.js';

/** The latest. A report with no `absent` is written as version 1, which earlier releases read. */
export const REPORT_FORMAT = { format: 'quaestio-report', format_version: 2 } as const;

/** The part of a report from which the rest is computed. */
export const FactsSchema = v.object({
  dataset_version: v.string(),
  run: RunSchema,
  warnings: Lines,
  columns: v.optional(v.array(ColumnReadingSchema)),
  marking: v.optional(MarkingSchema),
  key_proofs: v.optional(v.array(KeyProofSchema)),
  absent: v.optional(AbsentSchema),
  records: v.array(RecordSchema),
});
export type Facts = v.InferOutput<typeof FactsSchema>;
