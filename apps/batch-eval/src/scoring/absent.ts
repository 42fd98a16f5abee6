import { Lines } from '@quaestio/contracts/internal';
import type { Blanks } from '@quaestio/verifier';
import * as v from 'valibot';
import { AnswerRecord } from './record.js';
import { RecordSchema } from './stored-record.js';

/** Stands for the responses that were not given, where a record of each would dwarf the others. */
export const AbsentSchema = v.object({
  respondents: Lines,
  /** For each question, the record that every respondent who has none of their own would have. */
  questions: v.array(RecordSchema),
});
export type Absent = v.InferOutput<typeof AbsentSchema>;

type KeyOf = (record: AnswerRecord) => string;

const NO_BLANKS: Blanks = { keyed: 0, keyless: 0 };

/** Counts the absent responses of each group of questions. */
export function absentByQuestions(absent: Absent, records: readonly AnswerRecord[], keyOf: KeyOf) {
  const groups = new Map<string, Blanks>();
  for (const blank of absent.questions) add(groups, keyOf(blank), blank, absent.respondents.length);
  for (const record of givenAmong(absent, records)) add(groups, keyOf(record), record, -1);
  return groups;
}

export function absentByRespondent(absent: Absent, records: readonly AnswerRecord[]) {
  const keyed = absent.questions.filter(({ correct }) => correct !== null).length;
  const all = { keyed, keyless: absent.questions.length - keyed };
  const groups = new Map<string, Blanks>(absent.respondents.map((name) => [name, all]));
  for (const record of givenAmong(absent, records)) add(groups, respondentOf(record), record, -1);
  return groups;
}

export function respondentOf({ respondent }: { respondent?: string | null }): string {
  return respondent ?? 'unnamed';
}

/** A merged report may also hold the questions of a shard in which every response has a record. */
function givenAmong({ questions }: Absent, records: readonly AnswerRecord[]): AnswerRecord[] {
  const positions = new Set(questions.map(({ position }) => position));
  return records.filter(({ position }) => positions.has(position));
}

function add(groups: Map<string, Blanks>, name: string, { correct }: AnswerRecord, count: number) {
  const blanks = groups.get(name) ?? NO_BLANKS;
  const kind = correct === null ? 'keyless' : 'keyed';
  groups.set(name, { ...blanks, [kind]: blanks[kind] + count });
}

interface Listed {
  id: string;
  position: number;
  question?: string | undefined;
  respondent?: string | null | undefined;
}

interface Side<Entry> {
  records: readonly Entry[];
  absent?: { respondents: readonly string[]; questions: readonly Entry[] } | undefined;
}

/** One report's records, with those of the absent responses that another report lists. */
export function filledInFor<Entry extends Listed>(
  others: readonly Listed[],
  { records, absent }: Side<Entry>,
): readonly Entry[] {
  if (!absent) return records;
  const respondents = new Set(absent.respondents);
  const byId = new Map(absent.questions.map((blank) => [blank.id, blank]));
  const byWords = new Map(absent.questions.map((blank) => [blank.question, blank]));
  const placeOf = (entry: Listed) => `${entry.position} ${respondentOf(entry)}`;
  const filled = new Map(records.map((record) => [placeOf(record), record]));
  for (const other of others) {
    const named = byId.get(other.id);
    const blank =
      named?.question === other.question ? named : (byWords.get(other.question) ?? named);
    if (!blank || !respondents.has(respondentOf(other))) continue;
    const entry =
      blank instanceof AnswerRecord
        ? blank.givenAgain(other.respondent ?? null)
        : { ...blank, respondent: other.respondent ?? null };
    if (!filled.has(placeOf(entry))) filled.set(placeOf(entry), entry as Entry);
  }
  return [...filled.values()].sort((one, other) => one.position - other.position);
}
