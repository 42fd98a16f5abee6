import { excerpt, percent } from '../output/plain-text.js';
import { listSection, type Section } from '../output/section.js';
import type { ModelComparison } from './compare-models.js';

const SIGNIFICANCE = 0.05;
const TESTS = { mcnemar: "McNemar's exact test", paired_t: 'paired t-test' };

const points = (share: number) => `${share > 0 ? '+' : ''}${(share * 100).toFixed(1)}`;

export function comparisonSections(comparison: ModelComparison, maxItems: number): Section[] {
  const { questions, difference, interval, p_value, only_in_first, only_in_second } = comparison;
  const [first, second] = [excerpt(comparison.first, 50), excerpt(comparison.second, 50)];
  const unshared = only_in_first + only_in_second;
  const table = [
    ['Measure', 'Value'],
    [
      'Questions in both',
      `${questions}${unshared > 0 ? ` (${unshared} more in only one, left out)` : ''}`,
    ],
    [first, `${percent(comparison.first_accuracy)}, better on ${comparison.first_better}`],
    [second, `${percent(comparison.second_accuracy)}, better on ${comparison.second_better}`],
    ['Difference', `${points(difference)} points`],
    ['95% interval', interval ? interval.map(points).join(' to ') : '–'],
    [`p, by ${TESTS[comparison.test]}`, p_value === null ? '–' : p_value.toPrecision(2)],
    ['Verdict', verdictOf(comparison, difference > 0 ? second : first)],
  ];
  return [
    { title: `${second} against ${first}`, table },
    ...listSection('Questions on which they differ', comparison.differing, maxItems, (one) => [
      `${excerpt(one.id)} (${first} ${percent(one.first)}, ${second} ${percent(one.second)}): ${excerpt(one.question ?? '', 100)}`,
    ]),
  ];
}

function verdictOf({ p_value }: ModelComparison, leader: string): string {
  return p_value !== null && p_value < SIGNIFICANCE
    ? `${leader} is better, by more than chance would explain`
    : 'chance could explain the difference';
}
