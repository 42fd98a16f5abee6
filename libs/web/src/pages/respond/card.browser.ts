import { all, one } from '../../shell/dom.browser.js';
import { recall, remember } from './storage.browser.js';

/** A question's form. */
export type Card = HTMLFormElement;
type Drafts = Record<string, string[]>;

const FIELDS = '[name=answer], [name=choices]';

export const allCards = (within?: ParentNode) => all<Card>('[data-question]', within);
export const cardOf = (inside: Element) => inside.closest('[data-question]') as Card;
export const idOf = (card: Card) => Number(card.dataset.question);

/** All but a file. */
export function fieldsOf(card: Card): URLSearchParams {
  const texts = [...new FormData(card)].filter(([, value]) => typeof value === 'string');
  return new URLSearchParams(texts as [string, string][]);
}

export function showError(card: Card, message = ''): void {
  one('.error', card).textContent = message;
  for (const field of all(FIELDS, card)) field.ariaInvalid = message ? 'true' : null;
}

function valuesOf(card: Card): string[] {
  const fields = fieldsOf(card);
  return [...fields.getAll('answer'), ...fields.getAll('choices')];
}

const storeName = () => one('[data-drafts]').dataset.drafts ?? '';
const draftName = (card: Card) => card.id + (fieldsOf(card).has('follow-up') ? ' follow-up' : '');
const drafts = () => JSON.parse(recall(storeName()) ?? '{}') as Drafts;

/** Keeps what the card holds on this device, until the server has it. */
export function keepDraft(card: Card): void {
  if (!card.querySelector(FIELDS)) return;
  remember(storeName(), JSON.stringify({ ...drafts(), [draftName(card)]: valuesOf(card) }));
}

export function dropDraft(card: Card): void {
  const { [draftName(card)]: dropped, ...others } = drafts();
  remember(storeName(), JSON.stringify(others));
}

export function dropAllDrafts(): void {
  remember(storeName(), null);
}

/** Tells whether the card had one. */
export function restoreDraft(card: Card): boolean {
  const values = drafts()[draftName(card)];
  if (!values) return false;
  for (const field of all<HTMLInputElement>(FIELDS, card)) {
    if (field.matches('[type=radio], [type=checkbox]'))
      field.checked = values.includes(field.value);
    else field.value = values[0] ?? '';
  }
  return true;
}
