// The inputs of a card that the editor shares with the correction of a key.
import { ANSWER_FORMS } from '@quaestio/contracts';
import type { JSX } from 'hono/jsx';
import { formWords } from '../forms/words.js';
import { Field, Select } from '../shell/controls.js';
import { type Card, has, inputName, type Option, type TextField } from './draft.js';
import { keyWords } from './words.js';

interface OfCard {
  card: Card;
}

/** With an id, an input keeps its focus and its caret when the editor is redrawn. */
export function named(card: Card, field: string) {
  return { id: inputName(card, field), name: inputName(card, field) };
}

export function NumberField(props: OfCard & { field: TextField; label: string; usual?: string }) {
  const { card, field, label, usual } = props;
  return (
    <Field label={label}>
      <input
        type="number"
        step="any"
        {...named(card, field)}
        value={card[field]}
        placeholder={usual}
      />
    </Field>
  );
}

export function LinesField(props: OfCard & { field: TextField; label: string; hint: string }) {
  const { card, field, label, hint } = props;
  return (
    <Field label={label} hint={hint}>
      <textarea rows={2} {...named(card, field)}>
        {card[field]}
      </textarea>
    </Field>
  );
}

export function YesNo(props: OfCard & { field: TextField; neither: string }) {
  const { card, field, neither } = props;
  const { yes, no } = formWords();
  const options: [string, string][] = [
    ['', neither],
    ['true', yes],
    ['false', no],
  ];
  return <Select {...named(card, field)} options={options} chosen={card[field]} />;
}

/** The key of a question that has no options. */
export function KeyField({ card }: OfCard) {
  const say = keyWords();
  if (has(card, 'options') || card.type === 'file') return null;
  return (
    <Field label={say.key}>
      {card.type === 'yes_no' ? (
        <YesNo card={card} field="key" neither={say.noKey} />
      ) : (
        <input
          type={card.type === 'date' ? 'date' : 'text'}
          {...named(card, 'key')}
          value={card.key}
          autocapitalize="off"
        />
      )}
    </Field>
  );
}

export function PointsField({ card }: OfCard) {
  const isKeyed = card.key !== '' || card.options.some(({ isRight }) => isRight);
  const usual = isKeyed || card.type === 'working' ? '1' : '0';
  return <NumberField card={card} field="points" label={keyWords().points} usual={usual} />;
}

/** The attributes of the input that marks an option as right. */
export function rightness(card: Card, { id, isRight }: Option): JSX.IntrinsicElements['input'] {
  const type = card.type === 'single_choice' ? 'radio' : 'checkbox';
  return { type, name: inputName(card, 'right'), value: id, checked: isRight };
}

/** What the key accepts besides itself. */
export function LeewayFields({ card }: OfCard) {
  const say = keyWords();
  const forms = ['' as const, ...ANSWER_FORMS].map((form): [string, string] => [
    form,
    say.forms[form],
  ]);
  if (!has(card, 'accepted_answers')) return null;
  return (
    <div class="columns">
      <LinesField card={card} field="accepted_answers" label={say.accepted} hint={say.onePerLine} />
      {has(card, 'absolute_tolerance') && (
        <NumberField card={card} field="absolute_tolerance" label={say.tolerance} />
      )}
      {has(card, 'form') && (
        <Field label={say.form}>
          <Select {...named(card, 'form')} options={forms} chosen={card.form} />
        </Field>
      )}
    </div>
  );
}
