import { type Decision, InputError, type Overruling } from '@quaestio/contracts';
import { whatIsSet } from '../design/configure-form.js';
import { addCorrection } from '../store/corrections.js';
import { requireForm } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { requireSession } from '../store/sessions.js';
import { Marker } from './marker.js';
import { signatureOf, textOf } from './signature.js';

/** Gives its warnings. */
export function overrule(scope: Scope, request: Overruling): string[] {
  const { slug, question_id, points } = request;
  const form = requireForm(scope, slug);
  const session = requireSession(scope, request);
  if (session.slug !== slug) throw new InputError('slug', `is not the form of that session`);
  const marked = new Marker(scope, form).sheet(session).marked.get(question_id);
  if (!marked) {
    throw new InputError('question_id', `the session has no question ${question_id} to mark`);
  }
  const { question, answer, decision } = marked;
  const most = question.points ?? 1;
  if (points != null && points > most) {
    throw new InputError('points', `must be at most the question's ${most}`);
  }
  addCorrection(scope, form.id, {
    kind: 'overruled',
    question_id,
    session: request.apply_to_equal ? undefined : session.id,
    signature: signatureOf(question, answer),
    answer: textOf(question, answer),
    before: decision ?? { verdict: marked.verdict },
    after: decisionOf(request, decision),
  });
  const unused = `Question ${question_id} is annulled, so the decision counts once it is restored.`;
  return question.annulled ? [unused] : [];
}

/** A mark keeps the earlier comment, and a comment the earlier mark. */
function decisionOf({ verdict, points, comment }: Decision, earlier: Decision = {}): Decision {
  const givesMark = verdict != null || points != null;
  if (!givesMark && comment == null) return {};
  const mark = givesMark ? { verdict, points } : earlier;
  return whatIsSet({ ...mark, comment: (comment ?? earlier.comment)?.trim() || null });
}
