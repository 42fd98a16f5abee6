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
export function clusteredStandardError(questions: Iterable<Trials>): number | null {
  const totals = { clusters: 0, samples: 0, correct: 0 };
  const products = { samples: 0, correct: 0, mixed: 0 };
  for (const { samples, correct } of questions) {
    totals.clusters += 1;
    totals.samples += samples;
    totals.correct += correct;
    products.samples += samples * samples;
    products.correct += correct * correct;
    products.mixed += samples * correct;
  }
  const { clusters } = totals;
  if (clusters < 2) return null;
  const accuracy = totals.correct / totals.samples;
  // The sum of (correct − samples × accuracy)², multiplied out so that one pass gives it.
  const squares =
    products.correct - 2 * accuracy * products.mixed + accuracy ** 2 * products.samples;
  return Math.sqrt((Math.max(0, squares) * clusters) / (clusters - 1)) / totals.samples;
}
