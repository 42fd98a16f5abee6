import type { AskedQuestion, OwnAnswer, PublicForm } from '@quaestio/contracts';
import { Prose } from '../../maths/maths.js';
import { Icon } from '../../shell/icons.js';
import { Control } from './controls.js';
import { questionWords } from './question-words.js';
import type { Receipt } from './receipt.js';
import { shared } from './shared-html.js';
import { addressOf } from './visitor.js';

/** What a browser that runs no script sent, and why it was not taken. */
export interface Refused {
  errors: Receipt['errors'];
  typed: string;
}

interface CardProps {
  form: PublicForm;
  question: AskedQuestion;
  position: number;
  answer: OwnAnswer | null;
}

const READ_BACK: AskedQuestion['type'][] = ['number', 'math', 'working'];

/** Each question is a form of its own. */
export function QuestionCard({ refused, ...card }: CardProps & { refused: Refused | undefined }) {
  const { question_id, type } = card.question;
  const error = refused?.errors[question_id];
  const typed = error && refused.typed;
  return (
    <form
      id={`q${question_id}`}
      class="card stack question"
      method="post"
      action={addressOf(type === 'file' ? 'files' : 'answers')}
      enctype={type === 'file' ? 'multipart/form-data' : undefined}
      data-question={question_id}
      data-state={card.answer?.value != null ? 'saved' : undefined}
      data-read-as={READ_BACK.includes(type) ? addressOf('read-as') : undefined}
    >
      <Contents
        {...card}
        answer={typed ? { typed, value: null, file_name: null } : card.answer}
        error={error}
      />
    </form>
  );
}

const Contents = shared((props: CardProps & { error: string | undefined }) => {
  const { form, question, position, answer, error } = props;
  const say = questionWords();
  const { question_id, is_dynamic, points } = question;
  const id = `q${question_id}`;
  return (
    <>
      <input type="hidden" name="question" value={question_id} />
      {is_dynamic && <input type="hidden" name="follow-up" value="1" />}
      <div class="cluster apart hint">
        <span>
          <strong data-position>{is_dynamic ? say.followUp : say.position(position)}</strong>
          {points !== undefined && ` · ${say.points(points)}`}
        </span>
        <span class="state" role="status">
          <span data-when="sending">{say.saving}</span>
          <span data-when="saved">
            <Icon name="check" />
            {say.saved}
          </span>
        </span>
      </div>
      <h2 id={`${id}-stem`} class="stem" lang={form.language ?? undefined}>
        <Prose text={question.question} />
      </h2>
      <Control id={id} form={form} question={question} answer={answer} />
      <div id={`${id}-note`} class="note">
        <div class="read-as" aria-live="polite" />
        <p class="error" role="alert">
          {error}
        </p>
      </div>
      {form.is_quiz ? (
        <noscript>
          <button class="button">{say.save}</button>
        </noscript>
      ) : (
        <div class="cluster apart">
          <span class="hint">{!question.required && say.optional}</span>
          <button class="button primary">
            {say.next}
            <Icon name="right" />
          </button>
        </div>
      )}
    </>
  );
});
