import { createHash } from 'node:crypto';
import type { InputError } from '@quaestio/contracts';
import { type Card, has, inputName } from '../../drafts/draft.js';
import { KeyField, named, PointsField } from '../../drafts/inputs.js';
import type { Finding } from '../../forms/proofs.js';
import { formWords } from '../../forms/words.js';
import { FormulaButton } from '../../maths/formula-writer.js';
import { Prose } from '../../maths/maths.js';
import { Options } from '../../maths/options.js';
import { Field, Select } from '../../shell/controls.js';
import { Icon, type IconName } from '../../shell/icons.js';
import { currentVisit } from '../../shell/visit.js';
import { cardWords } from './card-words.js';
import { editing } from './edits.js';
import { Doubts, Fault, KeyFinding } from './findings.js';
import { MoreSettings } from './more.js';
import { OptionInputs } from './options.js';

interface CardProps {
  card: Card;
  cards: readonly Card[];
  finding: Finding | undefined;
  /** Why the form was not saved, if this card is the cause. */
  refusal: InputError | undefined;
}

const HAS_LATEX = /[$\\^]/;

/** Changes with anything that the card is drawn from. */
function fingerprintOf({ card, cards, finding, refusal }: CardProps): string {
  const parent = cards.find(({ id }) => id === card.if_card);
  const order = cards.map(({ id }) => id);
  const sources = [card, parent, order, finding, refusal, currentVisit().var.language];
  return createHash('sha256').update(JSON.stringify(sources)).digest('base64url');
}

/** A card that the browser has drawn already is only named, or a long form would stall at each key. */
export function CardEditor(props: CardProps & { drawn: readonly string[] }) {
  const { card, cards, finding, refusal, drawn } = props;
  const fingerprint = fingerprintOf(props);
  if (drawn.includes(fingerprint)) return <section id={card.id} data-unchanged />;
  const say = cardWords();
  const number = cards.indexOf(card) + 1;
  return (
    <section
      id={card.id}
      class="card stack"
      aria-label={formWords().question(number)}
      data-fingerprint={fingerprint}
    >
      <input type="hidden" name="card" value={card.id} />
      <Toolbar card={card} number={number} isLast={number === cards.length} />
      {refusal && <Fault card={card} error={refusal} tone="bad" />}
      <Doubts card={card} />
      <div class="with-formulas">
        <Field label={say.wording}>
          <textarea data-prose rows={2} {...named(card, 'question')} placeholder={say.example}>
            {card.question}
          </textarea>
        </Field>
        <FormulaButton />
      </div>
      <Preview card={card} />
      {has(card, 'options') && <OptionInputs card={card} />}
      <div class="key-row">
        <KeyField card={card} />
        <PointsField card={card} />
      </div>
      <div id={inputName(card, 'finding')} class="cluster finding" aria-live="polite">
        {!refusal && <KeyFinding card={card} finding={finding} />}
      </div>
      <MoreSettings card={card} cards={cards} isOpen={refusal !== undefined} />
    </section>
  );
}

function Toolbar({ card, number, isLast }: { card: Card; number: number; isLast: boolean }) {
  const say = cardWords();
  const tool = (name: 'up' | 'down' | 'duplicate' | 'remove', icon: IconName, isOff = false) => (
    <button
      id={inputName(card, name)}
      class="button small quiet"
      title={say[name]}
      aria-label={say[name]}
      disabled={isOff}
      {...editing(name, card)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="toolbar">
      <span class="disc info">{number}</span>
      <Select
        {...named(card, 'type')}
        options={Object.entries(formWords().types)}
        chosen={card.type}
        aria-label={say.type}
      />
      <div class="tools">
        {tool('up', 'up', number === 1)}
        {tool('down', 'down', isLast)}
        {tool('duplicate', 'copy')}
        {tool('remove', 'trash')}
      </div>
    </div>
  );
}

/** Shown only when there is mathematics to set. */
function Preview({ card }: { card: Card }) {
  const options = has(card, 'options') ? card.options.flatMap(({ text }) => text || []) : [];
  if (![card.question, ...options].some((text) => HAS_LATEX.test(text))) return null;
  return (
    <div class="preview stack tight" role="group" aria-label={cardWords().preview}>
      <Prose text={card.question} />
      <Options of={options} />
    </div>
  );
}
