import type { Report } from '../report/report.js';
import { disagreeing, disagreementOf } from '../scoring/rescoring.js';
import type { Estimate } from '../scoring/sampling.js';
import { attemptName } from './attempt-name.js';
import { excerpt, percent } from './plain-text.js';
import { listSection, type Section, tableSection } from './section.js';

export function samplingSection({ sampling = [] }: Report): Section[] {
  const rows = sampling.flatMap(
    ({ respondent, pass_at_k, majority_vote, fewest_samples, most_samples }) => {
      const samples = [...new Set([fewest_samples, most_samples])].join(' to ');
      const measures: [string, Estimate][] = [
        ...Object.entries(pass_at_k).map(([k, estimate]): [string, Estimate] => [
          `pass@${k}`,
          estimate,
        ]),
        [`Majority of ${samples}`, majority_vote],
      ];
      return measures.map(([name, { value, standard_error }]) => [
        respondent === null ? name : `${excerpt(respondent, 50)}: ${name}`,
        percent(value),
        percent(standard_error),
      ]);
    },
  );
  return rows.length === 0
    ? []
    : [tableSection('Samples', ['Measure', 'Value', 'Standard error'], rows, (row) => row)];
}

export function rescoringSections(
  { rescoring, records, run }: Report,
  maxItems: number,
): Section[] {
  if (!rescoring) return [];
  const { compared, harness_correct, correct, only_harness_correct, only_correct_here } = rescoring;
  const row = (grader: string, right: number, alone: number) => [
    grader,
    `${right}/${compared}`,
    percent(right / compared),
    String(alone),
  ];
  const table = [
    ['Grader', 'Correct', 'Accuracy', 'By it alone'],
    row('The harness', harness_correct, only_harness_correct),
    row('Quaestio', correct, only_correct_here),
  ];
  return [
    { title: "Beside the harness's verdicts", table },
    ...listSection('Where the harness differs', disagreeing(records), maxItems, (record) => {
      const {
        scorer,
        harness_correct: accepted,
        outcome,
        extracted_answer,
        key_as_read,
        why,
      } = disagreementOf(record);
      return [
        `${excerpt(attemptName(record, run.repeats))}: ${accepted ? 'correct' : 'incorrect'} for ${excerpt(scorer, 40)}, ${outcome} here`,
        `Answer: ${excerpt(extracted_answer ?? 'none', 60)}. Key: ${excerpt(key_as_read, 60)}.`,
        excerpt(why, 400),
      ];
    }),
  ];
}
