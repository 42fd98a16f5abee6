import { FORM_LIMITS, FORM_QUESTION_TYPES } from '@quaestio/contracts/internal';
import {
  type Card,
  type Draft,
  has,
  inputName,
  newCard,
  newId,
  newOption,
} from '../../drafts/draft.js';

/** The proved key that a card lacks, if there is one. */
export type KeyOffer = (card: Card) => string | undefined;

interface Scene {
  draft: Draft;
  /** What the button names besides its card: a type, or an option. */
  detail: string;
  offer: KeyOffer;
}

/** Each changes the draft, and may give the id of what gets the focus. */
type Edit<Target> = (target: Target) => string | undefined;

const OF_DRAFT = {
  add({ draft, detail }) {
    const type = FORM_QUESTION_TYPES.find((each) => each === detail) ?? 'text';
    return insert(draft, draft.cards.length, newCard(type));
  },
  undo({ draft }) {
    const { removed } = draft;
    draft.removed = undefined;
    return removed && insert(draft, removed.at, removed.card);
  },
  fillKeys({ draft, offer }) {
    for (const card of draft.cards.filter(lacksKey)) setKey(card, offer(card));
    return undefined;
  },
} satisfies Record<string, Edit<Scene>>;

const OF_CARD = {
  up: ({ draft, card, at }) => move(draft, card, at - 1),
  down: ({ draft, card, at }) => move(draft, card, at + 1),
  duplicate({ draft, card, at }) {
    const options = card.options.map((option) => ({ ...option, id: newId() }));
    return insert(draft, at + 1, { ...card, id: newId(), options });
  },
  remove({ draft, card, at }) {
    draft.cards.splice(at, 1);
    draft.removed = { card, at };
    return 'undo';
  },
  addOption({ card }) {
    const option = newOption();
    if (card.options.length < FORM_LIMITS.options) card.options.push(option);
    return inputName(card, option.id);
  },
  removeOption({ card, detail }) {
    card.options = card.options.filter(({ id }) => id !== detail);
    return inputName(card, 'addOption');
  },
  unmark({ card }) {
    for (const option of card.options) option.isRight = false;
    return inputName(card, 'addOption');
  },
  useKey({ card, offer }) {
    setKey(card, offer(card));
    return inputName(card, 'points');
  },
  checked({ card }) {
    card.doubts = [];
    return inputName(card, 'question');
  },
} satisfies Record<string, Edit<Scene & { card: Card; at: number }>>;

const EDITS_OF_DRAFT = new Map<string, Edit<Scene>>(Object.entries(OF_DRAFT));
const EDITS_OF_CARD = new Map<string, Edit<Scene & { card: Card; at: number }>>(
  Object.entries(OF_CARD),
);

/** The attributes of the button that makes an edit. */
export function editing(
  name: keyof typeof OF_DRAFT | keyof typeof OF_CARD,
  card?: Card,
  detail = '',
) {
  return { name: 'edit', value: [name, card?.id, detail].join(':') };
}

/** Makes the edit that a button's value names. */
export function applyEdit(value: string, draft: Draft, offer: KeyOffer): string | undefined {
  const [name = '', cardId, detail = ''] = value.split(':');
  const at = draft.cards.findIndex(({ id }) => id === cardId);
  const card = draft.cards[at];
  const scene = { draft, detail, offer };
  return card
    ? EDITS_OF_CARD.get(name)?.({ ...scene, card, at })
    : EDITS_OF_DRAFT.get(name)?.(scene);
}

export function lacksKey(card: Card): boolean {
  return has(card, 'options') ? !card.options.some(({ isRight }) => isRight) : card.key === '';
}

function setKey(card: Card, key: string | undefined): void {
  if (key === undefined) return;
  if (has(card, 'options')) {
    for (const option of card.options) option.isRight = option.text.trim() === key;
    return;
  }
  card.key = key;
  // What has a proof is mathematics, and pupils should get the keyboard for it.
  if (card.type === 'text') card.type = 'math';
}

function insert(draft: Draft, at: number, card: Card): string {
  if (draft.cards.length < FORM_LIMITS.questions) draft.cards.splice(at, 0, card);
  return inputName(card, 'question');
}

function move(draft: Draft, card: Card, to: number): undefined {
  draft.cards = draft.cards.filter((each) => each !== card).toSpliced(Math.max(to, 0), 0, card);
}
