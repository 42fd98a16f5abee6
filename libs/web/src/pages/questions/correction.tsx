import type { Form, FormQuestion, KeyCorrection } from '@quaestio/contracts';
import { type Card, has } from '../../drafts/draft.js';
import { KeyField, LeewayFields, PointsField, rightness } from '../../drafts/inputs.js';
import { readCard } from '../../drafts/read-card.js';
import { toCards } from '../../drafts/to-cards.js';
import { toQuestion } from '../../drafts/to-questions.js';
import { formPath } from '../../forms/paths.js';
import { formWords } from '../../forms/words.js';
import { Prose } from '../../maths/maths.js';
import { Choice } from '../../shell/controls.js';
import type { Posted } from '../../shell/posted.js';
import { words } from './words.js';

interface Target {
  form: Form;
  question: FormQuestion;
}

function cardOf({ form, question }: Target): Card {
  return toCards([question], form.language)[0] as Card;
}

/** What may still change about a question that has been answered. */
export function Correction({ form, question }: Target) {
  const say = words();
  const card = cardOf({ form, question });
  const to = (action: string) => formPath(form.slug, 'questions', question.id, action);
  return (
    <details class="folding correction">
      <summary>{say.correct}</summary>
      <form method="post" action={to('correct')} class="stack">
        {!card.variants && has(card, 'options') && <RightOptions card={card} />}
        <div class="columns">
          {!card.variants && <KeyField card={card} />}
          <PointsField card={card} />
        </div>
        {!card.variants && <LeewayFields card={card} />}
        <div class="cluster">
          <button class="button small primary">{say.regrade}</button>
          <button class="button small" formaction={to(question.annulled ? 'restore' : 'annul')}>
            {question.annulled ? say.restore : say.annul}
          </button>
        </div>
      </form>
    </details>
  );
}

function RightOptions({ card }: { card: Card }) {
  return (
    <fieldset>
      <legend>{formWords().key}</legend>
      {card.options.map((option) => (
        <Choice {...rightness(card, option)}>
          <Prose text={option.text} />
        </Choice>
      ))}
    </fieldset>
  );
}

export function readCorrection(target: Target, posted: Posted): KeyCorrection {
  const { form, question } = target;
  const changed = toQuestion(readCard(cardOf(target), posted));
  const points = changed.points ?? (question.points === undefined ? undefined : 1);
  const about = { slug: form.slug, question_id: question.id, points };
  if (question.variants) return about;
  // The library keeps what is not given, so what was cleared is given as nothing.
  return {
    ...about,
    expected_answer: changed.expected_answer,
    accepted_answers: changed.accepted_answers,
    absolute_tolerance: changed.absolute_tolerance ?? (question.absolute_tolerance && 0),
    form: changed.form ?? (question.form && 'any'),
  };
}
