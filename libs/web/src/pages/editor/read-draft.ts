import { LANGUAGES } from '@quaestio/contracts';
import { type Card, type Draft, has, newOption } from '../../drafts/draft.js';
import { readCard } from '../../drafts/read-card.js';
import type { Posted } from '../../shell/posted.js';

const FEWEST_OPTIONS = 2;

/** The draft as the editor's inputs now have it. A card that another tab has added is left alone. */
export function readDraft(draft: Draft, posted: Posted): Draft {
  const shown = new Set(posted.texts('card'));
  return {
    ...draft,
    title: posted.text('title'),
    description: posted.text('description'),
    language: LANGUAGES.find((language) => language === posted.text('language')) ?? null,
    cards: draft.cards.map((card) => (shown.has(card.id) ? readCard(card, posted) : card)),
  };
}

/** Gives a question of choice the blank options that it is short of. */
export function offerOptions(card: Card): void {
  while (has(card, 'options') && card.options.length < FEWEST_OPTIONS) {
    card.options.push(newOption());
  }
}
