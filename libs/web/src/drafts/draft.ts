import { randomBytes } from 'node:crypto';
import type { AcceptedAnswer, FormQuestion, Language } from '@quaestio/contracts';
import { TYPES_BY_FIELD } from '@quaestio/contracts/internal';

export type QuestionType = FormQuestion['type'];

/** A card's inputs that hold text. A list has an item on each line. */
export const TEXT_FIELDS = [
  'question',
  'key',
  'points',
  'form',
  'absolute_tolerance',
  'accepted_answers',
  'min',
  'max',
  'allowed_extensions',
  'if_card',
  'if_equals',
  'if_min',
  'if_max',
] as const;
export type TextField = (typeof TEXT_FIELDS)[number];

export interface Option {
  id: string;
  text: string;
  isRight: boolean;
}

/** A question as it stands in the editor, where it may be unfinished or wrong. */
export interface Card extends Record<TextField, string> {
  id: string;
  type: QuestionType;
  required: boolean;
  variants: boolean;
  options: Option[];
  /** The ids of those options of `if_card` that show this card. */
  if_options: string[];
  doubts: string[];
  /** What came with the question and has no input, so that saving loses none of it. */
  kept: {
    /** Each with the text that shows it, which could be read as another number. */
    numbers: [text: string, value: number][];
    accepted: AcceptedAnswer[];
    sources: string[];
  };
}

export interface Chat {
  /** The library's own draft. */
  draft_id: string | null;
  turns: { message: string; reply: string }[];
}

/** A form that is being written. */
export interface Draft {
  title: string;
  description: string;
  language: Language | null;
  cards: Card[];
  /** Of the file that it was read from, as a whole. */
  doubts: string[];
  /** The last card that was removed, until it is put back. */
  removed?: { card: Card; at: number } | undefined;
  /** Only while a model is writing it. */
  chat?: Chat | undefined;
}

export const newId = () => `n${randomBytes(6).toString('hex')}`;

export const newOption = (): Option => ({ id: newId(), text: '', isRight: false });

export function newCard(type: QuestionType): Card {
  const texts = Object.fromEntries(TEXT_FIELDS.map((field) => [field, '']));
  return {
    ...(texts as Record<TextField, string>),
    id: newId(),
    type,
    required: true,
    variants: false,
    options: [],
    if_options: [],
    doubts: [],
    kept: { numbers: [], accepted: [], sources: [] },
  };
}

export function newDraft(parts: Partial<Draft>): Draft {
  return { title: '', description: '', language: null, cards: [], doubts: [], ...parts };
}

export function has({ type }: Pick<Card, 'type'>, field: keyof typeof TYPES_BY_FIELD): boolean {
  return TYPES_BY_FIELD[field].some((each) => each === type);
}

/** The name of a card's input. */
export const inputName = (card: Card, field: string) => `${card.id}.${field}`;
