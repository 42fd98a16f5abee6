import { optionLabel } from '@quaestio/contracts/internal';
import type { Card, Option } from '../../drafts/draft.js';
import { named, rightness } from '../../drafts/inputs.js';
import { Icon } from '../../shell/icons.js';
import { cardWords } from './card-words.js';
import { editing, lacksKey } from './edits.js';

export function OptionInputs({ card }: { card: Card }) {
  const say = cardWords();
  return (
    <fieldset class="stack tight">
      <legend>{say.options}</legend>
      {card.options.map((option, index) => (
        <OptionRow card={card} option={option} letter={optionLabel(index)} />
      ))}
      <div class="cluster">
        <button
          id={named(card, 'addOption').id}
          class="button small quiet add-option"
          {...editing('addOption', card)}
        >
          <Icon name="plus" />
          {say.addOption}
        </button>
        {card.type === 'single_choice' && !lacksKey(card) && (
          <button class="button small quiet" {...editing('unmark', card)}>
            {say.unmark}
          </button>
        )}
      </div>
    </fieldset>
  );
}

function OptionRow({ card, option, letter }: { card: Card; option: Option; letter: string }) {
  const say = cardWords();
  return (
    <div class="option">
      <input id={option.id} {...rightness(card, option)} aria-label={say.isRight(letter)} />
      <input
        {...named(card, option.id)}
        data-prose
        value={option.text}
        aria-label={say.option(letter)}
        placeholder={say.option(letter)}
      />
      <button
        class="button small quiet"
        aria-label={say.removeOption(letter)}
        {...editing('removeOption', card, option.id)}
      >
        <Icon name="cross" />
      </button>
    </div>
  );
}
