import { isAnswered, type Scored } from './outcome.js';
import { mean, ratio, sum } from './statistics.js';
import { tally } from '@quaestio/contracts/internal';

export interface ConfidenceBin {
  lower: number;
  upper: number;
  total: number;
  evaluated: number;
  correct: number;
  accuracy: number | null;
  average_confidence: number | null;
  overconfidence_gap: number | null;
}

/** If only answers of this confidence or more were kept: the share kept, and the share of those not correct. */
export interface RiskPoint {
  confidence: number;
  coverage: number;
  risk: number;
}

type Confident = Scored & { confidence: number };

const BINS = 5;
const CONFIDENCE_STEPS = 100;

/** Five bins, 0.2 wide. Accuracy is that of the answers given, since an abstention claims nothing. */
export function confidenceBins(results: readonly Scored[]): ConfidenceBin[] {
  const confident = results.filter(hasConfidence);
  return Array.from({ length: BINS }, (_, bin) => {
    const members = confident.filter(
      ({ confidence }) => Math.min(Math.floor(confidence * BINS), BINS - 1) === bin,
    );
    const claims = members.filter(isClaim);
    const { evaluated, correct, accuracy } = tally(claims);
    const claimed = mean(claims.map(({ confidence }) => confidence));
    return {
      lower: bin / BINS,
      upper: (bin + 1) / BINS,
      total: members.length,
      evaluated,
      correct,
      accuracy,
      average_confidence: claimed ?? mean(members.map(({ confidence }) => confidence)),
      overconfidence_gap: claimed === null || accuracy === null ? null : claimed - accuracy,
    };
  });
}

/** The expected calibration error: each bin's gap, weighted by its answers. */
export function calibrationError(results: readonly Scored[]): number | null {
  const bins = confidenceBins(results);
  const gaps = bins.map((bin) => Math.abs(bin.overconfidence_gap ?? 0) * bin.evaluated);
  return ratio(sum(gaps), sum(bins.map(({ evaluated }) => evaluated)));
}

/** One point for each hundredth of confidence that occurs, from the most confident down. */
export function riskCoverage(
  results: readonly Scored[],
  evaluated = tally(results).evaluated,
): RiskPoint[] {
  const steps = new Map<number, { answers: number; misses: number }>();
  for (const { confidence, correct } of results.filter(hasConfidence).filter(isClaim)) {
    const step = Math.round(confidence * CONFIDENCE_STEPS) / CONFIDENCE_STEPS;
    const { answers, misses } = steps.get(step) ?? { answers: 0, misses: 0 };
    steps.set(step, { answers: answers + 1, misses: misses + Number(!correct) });
  }
  let kept = 0;
  let missed = 0;
  return [...steps]
    .sort(([one], [other]) => other - one)
    .map(([confidence, { answers, misses }]) => {
      kept += answers;
      missed += misses;
      return { confidence, coverage: kept / evaluated, risk: missed / kept };
    });
}

function hasConfidence(result: Scored): result is Confident {
  return result.confidence !== null;
}

function isClaim(result: Scored): boolean {
  return isAnswered(result) && result.correct !== null;
}
