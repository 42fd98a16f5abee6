import { InputError, LIMITS } from '@quaestio/contracts';
import { decodeText, StatusSchema } from '@quaestio/contracts/internal';
import * as v from 'valibot';
import { readUserFile } from '../input/read-file.js';
import { type Facts, FactsSchema, REPORT_FORMAT } from './facts.js';
import { jsonOrNothing, parseStored, parseWhole } from './stored-format.js';

/** No more than the Python Quaestio's reports hold, so that they serve too. */
const BaselineSchema = v.object({
  records: v.array(
    v.object({
      id: v.string(),
      status: StatusSchema,
      correct: v.nullable(v.boolean()),
      position: v.optional(v.number()),
      question: v.optional(v.string()),
      respondent: v.nullish(v.string()),
    }),
  ),
});

export type BaselineRecord = v.InferOutput<typeof BaselineSchema>['records'][number] & {
  position: number;
};

export interface Baseline {
  path: string;
  records: BaselineRecord[];
}

export async function readStoredReport(path: string): Promise<Facts> {
  return parseStored(path, await readJson(path), REPORT_FORMAT, FactsSchema);
}

export async function readBaseline(path: string): Promise<Baseline> {
  const data = await readJson(path);
  const { records } = v.is(v.object({ format: v.string() }), data)
    ? parseStored(path, data, REPORT_FORMAT, BaselineSchema)
    : parseWhole(path, data, BaselineSchema);
  return {
    path,
    records: records.map((record, index) => ({ ...record, position: record.position ?? index })),
  };
}

async function readJson(path: string): Promise<unknown> {
  const data = jsonOrNothing(decodeText(await readUserFile(path, LIMITS.evaluationReportBytes)));
  if (data === undefined)
    throw new InputError(path, 'is not valid JSON; give a report written by --output');
  return data;
}
