import { clusteredStandardError, passAtK, type Trials } from '@quaestio/verifier';
import { type Absent, respondentOf } from './absent.js';
import { attemptRuns, groupBy, questionRuns } from './groups.js';
import { majorityCredit } from './majority-vote.js';
import type { AnswerRecord } from './record.js';

/** A mean over questions. */
export interface Estimate {
  value: number;
  standard_error: number | null;
}

/** How one model did over several samples of each question. */
export interface Sampling {
  respondent: string | null;
  questions: number;
  fewest_samples: number;
  most_samples: number;
  /** By k. */
  pass_at_k: Record<string, Estimate>;
  majority_vote: Estimate;
}

const USUAL_KS = [1, 2, 3, 4, 5, 8, 10, 16, 20, 32, 50, 64, 100, 128, 256, 512, 1000];

function trialsOf(records: readonly AnswerRecord[]): Trials {
  return {
    samples: records.filter(({ correct }) => correct !== null).length,
    correct: records.filter(({ correct }) => correct).length,
  };
}

/**
 * Of the accuracy. The records of one question are not independent, and count as one cluster.
 * `unlisted` responses are wrong, and fill each question up to its number of `respondents`.
 */
export function standardErrorOf(
  records: readonly AnswerRecord[],
  unlisted: number,
  respondents: number,
): number | null {
  function* clusters(): Generator<Trials> {
    let left = unlisted;
    for (const run of questionRuns(records)) {
      if (run[0]?.correct === null) continue;
      const { samples, correct } = trialsOf(run);
      const missing = left && respondents - run.filter(({ repeat }) => repeat === 1).length;
      left -= missing;
      yield { samples: samples + missing, correct };
    }
    for (; left > 0; left -= respondents) yield { samples: respondents, correct: 0 };
  }
  return clusteredStandardError(clusters());
}

export function samplingOf(records: readonly AnswerRecord[], absent?: Absent): Sampling[] {
  const keyed = records.filter(({ correct }) => correct !== null);
  return [...groupBy(keyed, respondentOf).values()].map((own) => {
    const questions = Array.from(attemptRuns(own), (samples) => ({
      ...trialsOf(samples),
      credit: majorityCredit(samples),
      isAbsent: samples.length === 1 && samples[0].outcome === 'unanswered',
    }));
    const unlisted =
      (absent?.questions.filter(({ correct }) => correct !== null).length ?? 0) - questions.length;
    for (let count = 0; count < unlisted; count++)
      questions.push({ samples: 1, correct: 0, credit: 0, isAbsent: true });
    const counts = questions.filter(({ isAbsent }) => !isAbsent).map(({ samples }) => samples);
    const fewest = counts.reduce((least, count) => Math.min(least, count), counts[0] ?? 1);
    const ks = [...USUAL_KS.filter((k) => k < fewest), fewest];
    return {
      respondent: own[0].respondent,
      questions: questions.length,
      fewest_samples: fewest,
      most_samples: counts.reduce((most, count) => Math.max(most, count), 1),
      // A question that was never answered fails at any k.
      pass_at_k: Object.fromEntries(
        ks.map((k) => [k, estimateOf(questions.map((one) => passAtK(one, k) ?? 0))]),
      ),
      majority_vote: estimateOf(questions.map(({ credit }) => credit)),
    };
  });
}

function estimateOf(values: readonly number[]): Estimate {
  return {
    value: values.reduce((sum, value) => sum + value, 0) / values.length,
    standard_error: clusteredStandardError(values.map((correct) => ({ samples: 1, correct }))),
  };
}
