import type { Feedback, FormRules } from '@quaestio/contracts';
import { DEFAULT_SCALE } from '@quaestio/marking';
import { stateOf } from '../design/timetable.js';
import { flawOf } from '../store/assessment.js';
import { ranOutOfTime, type Session, statusOf } from '../store/sessions.js';
import type { MarkedAnswer, Sheet } from './marker.js';

/** Whether a respondent may see their marks. A test session does not wait for the form to close. */
export function disclosure(rules: FormRules, session: Session, now: string) {
  const isOffered = rules.show_after !== null && rules.show_after !== 'nothing';
  if (!isOffered || statusOf(session, now) === 'active') return 'withheld';
  // One who was idle or blocked, or whose questions were edited, is invited to start again.
  const hasFinished = session.outcome === 'completed' || ranOutOfTime(session, now);
  const waits = (rules.show_when === 'closed' || !hasFinished) && !session.is_test;
  return waits && stateOf(rules, now) !== 'closed' ? 'awaits_closing' : 'shown';
}

export function feedbackOf({ total, marked }: Sheet, rules: FormRules): Feedback | null {
  if (!total) return null;
  const shown = rules.show_after === 'score' ? [] : [...marked.values()];
  return {
    total,
    scale: rules.marking.scale ?? DEFAULT_SCALE,
    questions: shown.map((each) => ({
      question_id: each.question.id,
      mark: each.mark,
      ...(rules.show_after === 'answers' && solutionOf(each)),
    })),
  };
}

function solutionOf({ question: { expected_answer, annulled }, answer, mark }: MarkedAnswer) {
  return {
    ...(expected_answer !== undefined && !annulled && { expected_answer }),
    ...(!mark.by_teacher && flawOf(answer?.assessment)),
  };
}
