import { en } from './en.js';
import { es } from './es.js';
import type { Field, Lexicon } from './lexicon.js';
import { pt } from './pt.js';

const LEXICONS = [en, pt, es];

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
export function anyWord(kind: Exclude<keyof Lexicon, 'fields'>): string {
  return `(?:${LEXICONS.flatMap((lexicon) => lexicon[kind].map(bareName)).join('|')})`;
}
