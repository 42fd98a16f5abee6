import type { MarkingScheme } from '@quaestio/contracts';
import { DEFAULT_SCALE } from '@quaestio/marking';
import { explainAnalysis } from '@quaestio/marking/report';
import type { ClassReport } from '../../report/report.js';
import { excerpt, percent } from '../plain-text.js';
import { listSection, type Section, tableSection } from '../section.js';

const figure = (value: number | null) => (value === null ? '–' : String(Number(value.toFixed(2))));

/** What a teacher reads first: the marks, what is left to decide, and how the test worked. */
export function classSections(report: ClassReport, maxItems: number): Section[] {
  const { item_analysis: analysis, marking, review } = report;
  const { summary, findings } = explainAnalysis(analysis, marking.analysis_language);
  const sentences = [...summary, ...findings.map(({ text }) => text)];
  return [
    marksTable(report),
    ...listSection('Item analysis', sentences, maxItems, (sentence) => [excerpt(sentence, 400)]),
    ...listSection('How it was marked', rulesOf(report), maxItems, (rule) => [rule]),
    ...listSection(
      'To review (--review FILE lists these, and --decisions FILE takes them back)',
      review,
      maxItems,
      (group) => [
        `Question ${excerpt(group.question_id, 50)}, ${group.respondents.length} × "${excerpt(group.answer, 80)}"${group.key && `; the key is ${excerpt(group.key, 60)}`}`,
        excerpt(group.reason),
      ],
    ),
    tableSection(
      'By question',
      ['Question', 'Points earned', 'Item-rest', 'Likely key'],
      analysis.items,
      (item) => [
        excerpt(item.question_id, 50),
        percent(item.difficulty),
        analysis.too_small ? '–' : (item.item_rest?.toFixed(2) ?? '–'),
        excerpt(item.likely_key ?? ''),
      ],
    ),
  ];
}

function marksTable({ marks, marking, review }: ClassReport): Section {
  const grade = `Grade (of ${marking.scheme.scale ?? DEFAULT_SCALE})`;
  const ifPending = (cell: string) => (review.length > 0 ? [cell] : []);
  return tableSection(
    'Marks',
    ['Pupil', 'Points', grade, ...ifPending('To review')],
    marks.pupils,
    ({ name, total }) => [
      excerpt(name, 50),
      `${figure(total.points)}/${figure(total.max_points)}`,
      figure(total.grade),
      ...ifPending(total.pending_points > 0 ? figure(total.pending_points) : ''),
    ],
  );
}

function rulesOf({ marks, marking, records }: ClassReport): string[] {
  const annulled = marks.questions.filter((question) => question.annulled).map(({ id }) => id);
  const fate =
    marking.scheme.annulled === 'give'
      ? 'given to all'
      : 'dropped (--annulled give gives the points to all)';
  const decided = records.filter(({ decision }) => decision).length;
  return [
    ...schemeRules(marking.scheme),
    annulled.length > 0 && `Annulled, and ${fate}: ${excerpt(annulled.join(', '))}.`,
    decided > 0 && `Answers that the teacher decided or commented on: ${decided}.`,
  ].filter((rule) => typeof rule === 'string');
}

function schemeRules({ penalty, partial_choices, wrong_form_credit }: MarkingScheme) {
  return [
    penalty &&
      `A wrong choice loses ${percent(penalty)} of its question's points. No total is below 0.`,
    partial_choices &&
      'Where several options are right, each earns a share and each wrong one cancels a share.',
    wrong_form_credit &&
      `A right value in the wrong form, unit or rounding earns ${percent(wrong_form_credit)}.`,
  ];
}
