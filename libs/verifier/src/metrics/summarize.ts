import type { Usage } from '@quaestio/contracts';
import { calibrationError } from './calibration.js';
import { isAnswered, type Outcome, type Scored } from './outcome.js';
import { type Interval, mean, percentile, ratio, wilsonInterval } from './statistics.js';
import { type Tally, tally, tallyAmong } from '@quaestio/contracts/internal';

export interface Summary extends Tally {
  incorrect: number;
  undecided: number;
  unanswered: number;
  provider_failures: number;
  accuracy_interval: Interval | null;
  coverage: number | null;
  coverage_interval: Interval | null;
  accuracy_when_answered: number | null;
  accuracy_when_answered_interval: Interval | null;
  verified_precision: number | null;
  verified_precision_interval: Interval | null;
  average_confidence: number | null;
  calibration_error: number | null;
  latency_ms: { mean: number; p50: number; p95: number; max: number } | null;
  tokens: Usage;
}

/** Responses that were not given, as counts in place of a result for each. */
export interface Blanks {
  keyed: number;
  keyless: number;
}

/** Every metric of a set of answers. Repeats of a question are one trial, so they narrow no interval. */
export function summarize(
  results: readonly Scored[],
  repeats = 1,
  blanks: Blanks = { keyed: 0, keyless: 0 },
): Summary {
  const count = (wanted: Outcome) =>
    results.reduce((total, { outcome }) => total + Number(outcome === wanted), 0);
  const interval = (part: number, whole: number) => wilsonInterval(part / repeats, whole / repeats);
  const tokens = (kind: keyof Usage) =>
    results.reduce((total, { usage }) => total + (usage?.[kind] ?? 0), 0);
  const all = withBlanks(tally(results), blanks);
  const answered = tallyAmong(results, isAnswered);
  const verified = tallyAmong(results, ({ status }) => status === 'verified');
  return {
    ...all,
    accuracy_interval: interval(all.correct, all.evaluated),
    incorrect: count('incorrect'),
    undecided: count('undecided'),
    unanswered: count('unanswered') + blanks.keyed,
    provider_failures: count('provider_failure'),
    coverage: ratio(answered.total, all.total),
    coverage_interval: interval(answered.total, all.total),
    accuracy_when_answered: answered.accuracy,
    accuracy_when_answered_interval: interval(answered.correct, answered.evaluated),
    verified_precision: verified.accuracy,
    verified_precision_interval: interval(verified.correct, verified.evaluated),
    average_confidence: mean(results.flatMap(({ confidence }) => confidence ?? [])),
    calibration_error: calibrationError(results),
    latency_ms: latency(results.flatMap(({ latency_ms }) => latency_ms ?? [])),
    tokens: {
      input_tokens: tokens('input_tokens'),
      output_tokens: tokens('output_tokens'),
    },
  };
}

function withBlanks(listed: Tally, { keyed, keyless }: Blanks): Tally {
  const evaluated = listed.evaluated + keyed;
  return {
    ...listed,
    total: listed.total + keyed + keyless,
    needs_review: listed.needs_review + keyed + keyless,
    evaluated,
    accuracy: ratio(listed.correct, evaluated),
  };
}

function latency(times: readonly number[]): Summary['latency_ms'] {
  const average = mean(times);
  if (average === null) return null;
  const sorted = Float64Array.from(times).sort();
  return {
    mean: average,
    p50: percentile(sorted, 50),
    p95: percentile(sorted, 95),
    max: percentile(sorted, 100),
  };
}
