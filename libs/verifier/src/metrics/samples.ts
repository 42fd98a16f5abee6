import { ratio, sum } from './statistics.js';

/** How one question went over its samples. */
export interface Trials {
  samples: number;
  correct: number;
}

/** The unbiased chance that at least one of `k` samples is correct (Chen et al., 2021). */
export function passAtK({ samples, correct }: Trials, k: number): number | null {
  if (k > samples) return null;
  let allWrong = 1;
  for (let drawn = 0; drawn < k; drawn++)
    allWrong *= Math.max(0, samples - correct - drawn) / (samples - drawn);
  return 1 - allWrong;
}

/** Of the accuracy over all samples, with each question as one cluster. It needs two questions. */
export function clusteredStandardError(questions: readonly Trials[]): number | null {
  const total = sum(questions.map(({ samples }) => samples));
  const accuracy = ratio(sum(questions.map(({ correct }) => correct)), total);
  const clusters = questions.length;
  if (accuracy === null || clusters < 2) return null;
  const squares = sum(questions.map(({ samples, correct }) => (correct - samples * accuracy) ** 2));
  return Math.sqrt((squares * clusters) / (clusters - 1)) / total;
}
