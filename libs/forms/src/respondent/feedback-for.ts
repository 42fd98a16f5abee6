import type { Feedback, FormQuestion } from '@quaestio/contracts';
import type { Desk } from '../desk.js';
import { paperAt } from '../interview/recent-editions.js';
import { feedbackOf } from '../marks/feedback.js';
import { gradePending } from '../marks/grade-pending.js';
import { Marker } from '../marks/marker.js';
import { proveKey } from '../quiz/prove-keys.js';
import type { Content, FormRow } from '../store/forms.js';
import type { Session } from '../store/sessions.js';

const KEPT_QUESTIONS = 2000;

const known = new Map<string, Promise<string[]>>();

/** For a session whose marks may be shown. */
export async function feedbackFor(desk: Desk, form: FormRow, session: Session) {
  const graded = await gradePending(desk, () => [session]);
  const { paper, feedback } = await graded.read((scope) => ({
    paper: paperAt(scope, desk, session),
    feedback: feedbackOf(new Marker(scope, form).sheet(session), form.rules),
  }));
  return feedback && withWorkedSteps(desk, paper, feedback);
}

/** Adds the steps of each shown key that is proved. A class shares its questions, so each is proved once. */
async function withWorkedSteps(
  desk: Desk,
  { questions, language }: Content,
  feedback: Feedback,
): Promise<Feedback> {
  function stepsOf(question: FormQuestion): Promise<string[]> {
    const { question: stem, type, options, expected_answer } = question;
    const name = JSON.stringify([stem, type, options?.toSorted(), expected_answer, language]);
    const earlier = known.get(name);
    if (earlier) return earlier;
    const steps = proveKey(desk, question, language).then((proof) =>
      proof.status === 'proved' ? proof.steps : [],
    );
    if (known.size >= KEPT_QUESTIONS) known.clear();
    known.set(name, steps);
    steps.catch(() => known.delete(name));
    return steps;
  }

  const withSteps = feedback.questions.map(async (shown) => {
    const question = questions.find(({ id }) => id === shown.question_id);
    if (!desk.solver || !question || shown.expected_answer === undefined) return shown;
    const steps = await stepsOf(question);
    return steps.length > 0 ? { ...shown, steps } : shown;
  });
  return { ...feedback, questions: await Promise.all(withSteps) };
}
