import { InputError } from '@quaestio/contracts';
import { pair, type Score } from '../scoring/baseline.js';
import { type PairedDifference, pairedDifference } from './paired-difference.js';

/** A model or a run, with its share of correct answers on each question. */
export interface Contestant {
  name: string;
  scores: Score[];
}

export interface Difference {
  id: string;
  question: string | null;
  first: number;
  second: number;
}

/** Every figure is over the questions that both have. */
export interface ModelComparison extends PairedDifference {
  first: string;
  second: string;
  questions: number;
  only_in_first: number;
  only_in_second: number;
  first_accuracy: number;
  second_accuracy: number;
  first_better: number;
  second_better: number;
  differing: Difference[];
}

export function compareModels(first: Contestant, second: Contestant): ModelComparison {
  const shared = Array.from(pair(first.scores, second.scores), ([later, earlier]): Difference => ({
    id: earlier.id,
    question: earlier.question ?? null,
    first: earlier.share,
    second: later.share,
  }));
  if (shared.length === 0)
    throw new InputError(second.name, `shares no scored question with ${first.name}`);
  const accuracyOf = (side: 'first' | 'second') =>
    shared.reduce((sum, one) => sum + one[side], 0) / shared.length;
  const differing = shared.filter((one) => one.first !== one.second);
  const first_better = differing.filter((one) => one.first > one.second).length;
  return {
    first: first.name,
    second: second.name,
    questions: shared.length,
    only_in_first: first.scores.length - shared.length,
    only_in_second: second.scores.length - shared.length,
    first_accuracy: accuracyOf('first'),
    second_accuracy: accuracyOf('second'),
    ...pairedDifference(shared.map((one) => [one.first, one.second])),
    first_better,
    second_better: differing.length - first_better,
    differing,
  };
}
