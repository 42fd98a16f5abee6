import { InputError } from '@quaestio/contracts';
import { signTest, tally } from '@quaestio/verifier';
import type { Baseline, BaselineRecord } from '../report/stored-report.js';
import { type Absent, filledInFor } from './absent.js';
import { attemptGroups, groupBy } from './groups.js';
import type { AnswerRecord } from './record.js';

/** A question's share of correct attempts, then and now. */
export interface Change {
  id: string;
  respondent: string | null;
  question: string;
  before: number;
  after: number;
  outcome: AnswerRecord['outcome'];
}

export interface Comparison {
  compared: number;
  only_in_baseline: number;
  only_in_this_run: number;
  regressed: Change[];
  improved: Change[];
  /** Of the one-sided exact sign test, that this run is worse. */
  p_value: number;
}

type Named = Pick<BaselineRecord, 'id' | 'question'>;
export interface Score extends Named {
  respondent: string | null;
  share: number;
}

/** Strictest first. Words outrank ids, because an id that is a position moves when a row is added. */
const IDENTITIES: ((score: Score) => unknown[] | undefined)[] = [
  ({ id, question }) => [id, question],
  ({ question }) => (question === undefined ? undefined : [question]),
  ({ id }) => [id],
];

export function requireCommonQuestions(baseline: Baseline, questions: readonly Named[]): void {
  const known = [...baseline.records, ...(baseline.absent?.questions ?? [])];
  const ids = new Set(known.map(({ id }) => id));
  const texts = new Set(known.map(({ question }) => question));
  if (questions.some(({ id, question }) => ids.has(id) || texts.has(question))) return;
  throw new InputError(baseline.path, 'shares no question with this dataset, so it is no baseline');
}

export function compareWithBaseline(
  baseline: Baseline,
  records: readonly AnswerRecord[],
  absent?: Absent,
): Comparison {
  const before = scoresOf(filledInFor(records, baseline));
  const after = scoresOf(filledInFor(baseline.records, { records, absent }));
  const pairs = pair(before, after);
  const changes = after.flatMap((score) => {
    const earlier = pairs.get(score)?.share;
    if (earlier === undefined || earlier === score.share) return [];
    const { id, question, outcome } =
      score.attempts.find(({ correct }) => !correct) ?? score.attempts[0];
    return {
      id,
      respondent: score.respondent,
      question,
      before: earlier,
      after: score.share,
      outcome,
    };
  });
  const regressed = changes.filter((change) => change.after < change.before);
  const improved = changes.filter((change) => change.after > change.before);
  return {
    compared: pairs.size,
    only_in_baseline: before.length - pairs.size,
    only_in_this_run: after.length - pairs.size,
    regressed,
    improved,
    p_value: signTest(regressed.length, improved.length),
  };
}

export function scoresOf<Attempt extends BaselineRecord>(records: readonly Attempt[]) {
  return attemptGroups(records).flatMap((attempts) => {
    const [{ id, question, respondent = null }] = attempts;
    const share = tally(attempts).accuracy;
    return share === null ? [] : { id, question, respondent, share, attempts };
  });
}

/** Each score of this run, with its partner in the baseline. */
export function pair(before: readonly Score[], after: readonly Score[]): Map<Score, Score> {
  // One model's outputs are compared with another's, but a student only with that student.
  const isClass = [before, after].some(
    (scores) => new Set(scores.map(({ respondent }) => respondent)).size > 1,
  );
  const pairs = new Map<Score, Score>();
  for (const identity of IDENTITIES) {
    const keyOf = (score: Score) => JSON.stringify([isClass && score.respondent, identity(score)]);
    const taken = new Set(pairs.values());
    const free = before.filter((score) => !taken.has(score) && identity(score));
    const candidates = groupBy(free.reverse(), keyOf);
    for (const score of after) {
      const partner = pairs.has(score) ? undefined : candidates.get(keyOf(score))?.pop();
      if (partner) pairs.set(score, partner);
    }
  }
  return pairs;
}
