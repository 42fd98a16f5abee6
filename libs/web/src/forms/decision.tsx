import { type Mark, type Overruling, parseInput } from '@quaestio/contracts';
import { OverrulingSchema } from '@quaestio/contracts/internal';
import { Choice, Field } from '../shell/controls.js';
import { Icon } from '../shell/icons.js';
import type { Posted } from '../shell/posted.js';
import { decisionWords } from './decision-words.js';

interface DecisionProps {
  questionId: number;
  sessionId: number;
  mark: Mark;
  /** Whether it stands for all equal answers, with no choice. */
  isOfGroup?: boolean;
}

/** The teacher's word on an answer. It posts to the page that it is on. */
export function Decision({ questionId, sessionId, mark, isOfGroup }: DecisionProps) {
  const say = decisionWords();
  const about = (
    <>
      <input type="hidden" name="question" value={questionId} />
      <input type="hidden" name="session" value={sessionId} />
      {isOfGroup && <input type="hidden" name="equal" />}
    </>
  );
  if (mark.result === 'annulled') return null;
  return (
    <div class="decision">
      <form method="post" class="cluster">
        {about}
        {mark.result !== 'right' && (
          <button class="button small good" name="verdict" value="equivalent">
            <Icon name="check" />
            {say.right}
          </button>
        )}
        {mark.result !== 'wrong' && mark.result !== 'blank' && (
          <button class="button small bad" name="verdict" value="different">
            <Icon name="cross" />
            {say.wrong}
          </button>
        )}
        {(mark.by_teacher || mark.comment) && (
          <button class="button small quiet">{say.undo}</button>
        )}
      </form>
      <details class="folding">
        <summary>{say.other}</summary>
        <form method="post" class="stack">
          {about}
          <div class="points-and-comment">
            <Field label={say.points}>
              <input type="number" name="points" step="any" min={0} max={mark.max_points} />
            </Field>
            <Field label={say.comment}>
              <input name="comment" value={mark.comment} />
            </Field>
          </div>
          {!isOfGroup && <Choice name="equal">{say.toEqual}</Choice>}
          <div class="cluster">
            <button class="button small primary">{say.save}</button>
          </div>
        </form>
      </details>
    </div>
  );
}

/** The comment on an answer, and whether its mark is the teacher's own. */
export function Remarks({ mark: { by_teacher, comment } }: { mark: Mark }) {
  if (!by_teacher && !comment) return null;
  return (
    <p class="hint">
      {decisionWords().yours}
      {comment && `: “${comment}”`}
    </p>
  );
}

export function readDecision(slug: string, posted: Posted): Overruling {
  return parseInput(OverrulingSchema, {
    slug,
    question_id: posted.number('question'),
    session_id: posted.number('session'),
    verdict: posted.texts('verdict')[0],
    points: posted.number('points'),
    comment: posted.texts('comment')[0],
    apply_to_equal: posted.has('equal'),
  });
}
