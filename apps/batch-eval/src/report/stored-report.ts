import { InputError, LIMITS } from '@quaestio/contracts';
import { decodeText, Lines, StatusSchema } from '@quaestio/contracts/internal';
import * as v from 'valibot';
import { readUserFile } from '../input/read-file.js';
import { type Facts, FactsSchema, REPORT_FORMAT } from './facts.js';
import { jsonOrNothing, parseStored, parseWhole } from './stored-format.js';

/** No more than the Python Quaestio's reports hold, so that they serve too. */
const RecordsSchema = v.pipe(
  v.array(
    v.object({
      id: v.string(),
      status: StatusSchema,
      correct: v.nullable(v.boolean()),
      position: v.optional(v.number()),
      question: v.optional(v.string()),
      respondent: v.nullish(v.string()),
    }),
  ),
  v.mapItems((record, index) => ({ ...record, position: record.position ?? index })),
);

const BaselineSchema = v.object({
  records: RecordsSchema,
  absent: v.optional(v.object({ respondents: Lines, questions: RecordsSchema })),
});

export type BaselineRecord = v.InferOutput<typeof RecordsSchema>[number];

export interface Baseline extends v.InferOutput<typeof BaselineSchema> {
  path: string;
}

export async function readStoredReport(path: string): Promise<Facts> {
  return parseStored(path, await readJson(path), REPORT_FORMAT, FactsSchema);
}

export async function readBaseline(path: string): Promise<Baseline> {
  const data = await readJson(path);
  const stored = v.is(v.object({ format: v.string() }), data)
    ? parseStored(path, data, REPORT_FORMAT, BaselineSchema)
    : parseWhole(path, data, BaselineSchema);
  return { path, ...stored };
}

async function readJson(path: string): Promise<unknown> {
  const data = jsonOrNothing(decodeText(await readUserFile(path, LIMITS.evaluationReportBytes)));
  if (data === undefined)
    throw new InputError(path, 'is not valid JSON; give a report written by --output');
  return data;
}
