import type { Language } from '@quaestio/contracts';
import { en } from './en.js';
import { es } from './es.js';
import type { ExamWords, Field, Lexicon } from './lexicon.js';
import { pt } from './pt.js';

export const LEXICON_OF: Record<Language, Lexicon> = { en, pt, es };
const LEXICONS = Object.values(LEXICON_OF);

/** A name without its case, accents, spaces or punctuation. */
export function bareName(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]/gu, '');
}

const FIELDS = new Map(
  LEXICONS.flatMap(({ fields }) => Object.entries(fields))
    .flatMap(([field, names]) => names.map((name) => [bareName(name), field as Field] as const))
    .map(([name, field], rank) => [name, { field, rank }]),
);

/** The field that a name stands for. A note in brackets, as in "Key (letter)", is passed over. */
export function fieldNamed(name: string): { field: Field; rank: number } | undefined {
  return FIELDS.get(bareName(name.split('(', 1)[0] ?? ''));
}

/** A pattern that matches any language's word of one kind, in its bare form. */
export function anyWord(kind: Exclude<keyof Lexicon, 'fields' | 'exam'>): string {
  return `(?:${LEXICONS.flatMap((lexicon) => lexicon[kind].map(bareName)).join('|')})`;
}

/** A pattern for any language's phrase of one kind, with or without its accents. Use the flags `iu`. */
export function anyPhrase(kind: keyof ExamWords): string {
  const phrases = [...new Set(LEXICONS.flatMap(({ exam }) => exam[kind]))];
  const patterns = phrases
    .sort((one, other) => other.length - one.length)
    .map((phrase) => phrase.replace(/[^ -~]/g, (letter) => `[${letter}${bareName(letter)}]`));
  return `(?:${patterns.join('|')})`;
}

/** A pattern for a whole phrase of any of these kinds. Use the flags `iu`. */
export function wholePhrase(...kinds: (keyof ExamWords)[]): string {
  return `(?<![\\p{L}\\\\])(?:${kinds.map(anyPhrase).join('|')})(?!\\p{L})`;
}
