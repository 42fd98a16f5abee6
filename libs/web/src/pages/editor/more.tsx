import { FORM_DEFAULTS } from '@quaestio/contracts/internal';
import { type Card, has, inputName } from '../../drafts/draft.js';
import { LeewayFields, LinesField, named, NumberField, YesNo } from '../../drafts/inputs.js';
import { Prose } from '../../maths/maths.js';
import { Choice, Field, Select } from '../../shell/controls.js';
import { Badge } from '../../shell/parts.js';
import { cardWords } from './card-words.js';

interface Placed {
  card: Card;
  cards: readonly Card[];
}

/** The settings that most questions leave alone. */
export function MoreSettings({ card, cards, isOpen }: Placed & { isOpen: boolean }) {
  const say = cardWords();
  const parentAt = cards.findIndex(({ id }) => id === card.if_card);
  return (
    <details id={inputName(card, 'more')} class="folding more" open={isOpen}>
      <summary>
        {say.more} {parentAt >= 0 && <Badge tone="info">{say.after(parentAt + 1)}</Badge>}
      </summary>
      <div class="stack">
        <div>
          <Choice {...named(card, 'required')} checked={card.required}>
            {say.required}
          </Choice>
          {has(card, 'variants') && (
            <Choice {...named(card, 'variants')} checked={card.variants}>
              {say.variants}
            </Choice>
          )}
        </div>
        <LeewayFields card={card} />
        {has(card, 'min') && <Range card={card} prefix="" />}
        {has(card, 'allowed_extensions') && (
          <Field label={say.extensions}>
            <input
              {...named(card, 'allowed_extensions')}
              value={card.allowed_extensions}
              placeholder={FORM_DEFAULTS.extensions.join(', ')}
            />
          </Field>
        )}
        <Condition card={card} cards={cards} />
      </div>
    </details>
  );
}

function Range({ card, prefix }: { card: Card; prefix: '' | 'if_' }) {
  const say = cardWords();
  return (
    <div class="columns">
      <NumberField card={card} field={`${prefix}min`} label={say.min} />
      <NumberField card={card} field={`${prefix}max`} label={say.max} />
    </div>
  );
}

function Condition({ card, cards }: Placed) {
  const say = cardWords();
  const at = cards.indexOf(card);
  const parent = cards.find(({ id }) => id === card.if_card);
  // A parent that was moved below stays listed, so that saving can say what is wrong.
  const parents = cards.flatMap((each, index): [string, string][] =>
    index < at || each === parent ? [[each.id, say.after(index + 1)]] : [],
  );
  if (parents.length === 0) return null;
  return (
    <>
      <Field label={say.ask}>
        <Select
          {...named(card, 'if_card')}
          options={[['', say.always], ...parents]}
          chosen={card.if_card}
        />
      </Field>
      {parent && <WantedAnswer card={card} parent={parent} />}
      {parent && has(parent, 'min') && <Range card={card} prefix="if_" />}
    </>
  );
}

function WantedAnswer({ card, parent }: { card: Card; parent: Card }) {
  const say = cardWords();
  if (parent.type === 'yes_no') {
    return (
      <Field label={say.answerIs}>
        <YesNo card={card} field="if_equals" neither={say.anyAnswer} />
      </Field>
    );
  }
  if (!has(parent, 'options')) {
    return <LinesField card={card} field="if_equals" label={say.answerIs} hint={say.anyIfEmpty} />;
  }
  return (
    <fieldset>
      <legend>{say.answerIs}</legend>
      {parent.options
        .filter(({ text }) => text !== '')
        .map(({ id, text }) => (
          <Choice
            name={inputName(card, 'if_options')}
            value={id}
            checked={card.if_options.includes(id)}
          >
            <Prose text={text} />
          </Choice>
        ))}
    </fieldset>
  );
}
