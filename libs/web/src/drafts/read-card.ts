import { FORM_QUESTION_TYPES } from '@quaestio/contracts/internal';
import type { Posted } from '../shell/posted.js';
import { type Card, inputName, TEXT_FIELDS } from './draft.js';

/** The card as its inputs now have it. A text input that the page did not show keeps its value. */
export function readCard(card: Card, posted: Posted): Card {
  const sent = (field: string) => posted.texts(inputName(card, field));
  const texts = TEXT_FIELDS.map((field) => [field, sent(field)[0] ?? card[field]] as const);
  return {
    ...card,
    ...Object.fromEntries(texts),
    type: FORM_QUESTION_TYPES.find((type) => type === sent('type')[0]) ?? card.type,
    required: sent('required').length > 0,
    variants: sent('variants').length > 0,
    options: card.options.map(({ id, text }) => ({
      id,
      text: sent(id)[0] ?? text,
      isRight: sent('right').includes(id),
    })),
    if_options: sent('if_options'),
  };
}
