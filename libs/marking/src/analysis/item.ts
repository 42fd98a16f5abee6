import type { ItemStatistics, OptionUse } from '@quaestio/contracts';
import type { ClassQuestion } from '../marked-class.js';
import type { Given, Sitting } from './sitting.js';
import { correlation, covariance, leads, sum } from './statistics.js';

/** With fewer pupils, no question is flagged. */
export const FEWEST_PUPILS = 20;
/** With a larger share of its answers undecided, a question's points say little of it. */
const MOST_UNDECIDED = 0.1;
/** The least share of the strong pupils that makes an option their preference. */
const PREFERRED = 0.4;
const VERY_HARD = 0.15;
const VERY_EASY = 0.95;
/** The least correlation of a question that tells strong pupils from weak ones. */
const USEFUL = 0.2;

interface Rival extends OptionUse {
  strongCount: number;
  /** The correlation of choosing it with the points of the other questions. */
  pull: number;
}

export function undecidedIn(given: readonly Given[]): number {
  return given.filter(({ mark }) => mark.result === 'undecided').length;
}

export function pointsVariance(given: readonly Given[], pupils: number): number {
  const earned = sum(given.map(({ mark }) => mark.points));
  return covariance(pupils, earned, earned, sum(given.map(({ mark }) => mark.points ** 2)));
}

export function itemStatistics(
  question: ClassQuestion,
  given: readonly Given[],
  sitting: Sitting,
): ItemStatistics {
  const { pupils } = sitting;
  const earned = sum(given.map(({ mark }) => mark.points));
  const variance = pointsVariance(given, pupils);
  const products = sum(given.map(({ mark, total }) => mark.points * total));
  const withTotal = covariance(pupils, earned, sitting.totalSum, products);
  const rest = {
    sum: sitting.totalSum - earned,
    variance: sitting.totalVariance + variance - 2 * withTotal,
  };
  const item_rest = correlation(withTotal - variance, variance, rest.variance);
  const credit = sum(given.map(({ mark }) => Math.max(0, mark.points) / question.max_points));
  const difficulty = Math.min(1, credit / pupils);

  const rivals = (question.options ?? []).map((option, index): Rival => {
    const choosers = given.filter(({ mark }) => mark.chosen?.includes(index));
    const count = choosers.length;
    const strongCount = choosers.filter(({ total }) => sitting.isStrong(total)).length;
    const theirRest = sum(choosers.map(({ mark, total }) => total - mark.points));
    const shared = covariance(pupils, count, rest.sum, theirRest);
    return {
      option,
      is_key: question.key?.includes(index) ?? false,
      all: count / pupils,
      strong: strongCount / sitting.strongCount,
      weak: choosers.filter(({ total }) => sitting.isWeak(total)).length / sitting.weakCount,
      strongCount,
      pull: correlation(shared, covariance(pupils, count, count, count), rest.variance) ?? 0,
    };
  });
  const isTelling = pupils >= FEWEST_PUPILS;
  const isSettled = undecidedIn(given) <= MOST_UNDECIDED * pupils;
  const likely_key = isTelling ? likelyKey(rivals) : null;
  const figures = { question_id: question.id, pupils, difficulty, item_rest, likely_key };
  return {
    ...figures,
    options: rivals.map(({ strongCount, pull, ...use }) => use),
    flags: likely_key !== null || (isTelling && isSettled) ? flagsOf(figures) : [],
  };
}

/**
 * A hard question's lure may draw even the best pupils, but it draws the weak ones more. So the
 * option must lead the key among the strong, and also go with a good total no less than the key does.
 */
function likelyKey(rivals: readonly Rival[]): string | null {
  const keys = rivals.filter(({ is_key }) => is_key);
  const [favourite] = rivals
    .filter(({ is_key }) => !is_key)
    .sort((one, other) => other.strongCount - one.strongCount);
  if (!favourite || favourite.strong < Math.max(favourite.weak, PREFERRED)) return null;
  const beats = (key: Rival) =>
    leads(favourite.strongCount, key.strongCount) && favourite.pull >= key.pull;
  return keys.length > 0 && keys.every(beats) ? favourite.option : null;
}

/** A correlation is flagged only when it lies beyond what chance gives a class of this size. */
function flagsOf(item: Omit<ItemStatistics, 'options' | 'flags'>): ItemStatistics['flags'] {
  if (item.likely_key !== null) return ['likely_key'];
  const flags: ItemStatistics['flags'] = [];
  const margin = 2 / Math.sqrt(item.pupils - 3);
  if (item.item_rest !== null && item.item_rest < -margin) flags.push('reversed');
  else if (item.item_rest !== null && item.item_rest < USEFUL - margin) flags.push('weak');
  if (item.difficulty < VERY_HARD) flags.push('very_hard');
  if (item.difficulty > VERY_EASY) flags.push('very_easy');
  return flags;
}
