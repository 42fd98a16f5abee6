import type { ReviewGroup } from '@quaestio/contracts';
import { groupForReview } from '@quaestio/marking';
import { keyText } from '../scoring/answer-texts.js';
import type { ClassMarks } from './class-marks.js';
import { reviewCode } from './decisions.js';

export interface ReviewEntry extends ReviewGroup {
  /** What a decision names the group by. */
  code: string;
  /** Empty for a bare key. */
  question: string;
  key: string;
  max_points: number;
  /** Why the grader did not decide. */
  reason: string;
}

/** The undecided answers, with equal ones together. */
export function reviewOf({ questions, pupils }: ClassMarks): ReviewEntry[] {
  const marksOf = new Map(pupils.map(({ respondent, marks }) => [respondent, marks]));
  return questions.flatMap(({ id, sample, isBare, max_points, records }, index) => {
    const open = [...records]
      .filter(([respondent]) => marksOf.get(respondent)?.get(index)?.result === 'undecided')
      .map(([respondent, { answer }]) => ({ question_id: id, respondent, answer: answer ?? '' }));
    return groupForReview(open).map((group) => ({
      code: reviewCode(id, group.answer),
      ...group,
      question: isBare ? '' : sample.question,
      key: keyText(sample),
      max_points,
      reason: records.get(group.respondents[0] ?? '')?.notes.grading?.reason ?? 'It has no key.',
    }));
  });
}
