import { anyWord, bareName } from '../lexicon/words.js';

/** How a key names its option: by letter, by its text, or by position from 0 or from 1. */
export const KEY_STYLES = ['letter', 'text', 'index0', 'index1'] as const;
export type KeyStyle = (typeof KEY_STYLES)[number];

/** The option that a key names in each style that fits it. */
export type Readings = Partial<Record<KeyStyle, number>>;

const LETTER = /^(?:(\p{L}+)\s+)?[([]?([a-z])[)\].]?$/iu;
const LETTER_AND_TEXT = /^\(?([a-z])\s*[-–).:]\s*(.+)$/is;
const OPTION_WORD = new RegExp(`^${anyWord('option')}?$`);

export function readingsOf(key: string, options: readonly string[]): Readings {
  const plain = key.normalize('NFKC');
  const number = /^\d{1,3}(?:\.0+)?$/.test(plain) && !/[²³¹]/.test(key) ? Number(plain) : NaN;
  const candidates: Required<Readings> = {
    letter: letterPosition(plain, key, options),
    text: textPosition(key, options),
    index0: number,
    index1: number - 1,
  };
  const fitting = Object.entries(candidates).filter(([, index]) => options[index] !== undefined);
  return Object.fromEntries(fitting);
}

/** "B", "(b)", "Letra B", or "B) Paris" where option B is Paris. */
function letterPosition(plain: string, key: string, options: readonly string[]): number {
  const [, word = '', letter] = LETTER.exec(plain) ?? [];
  if (letter && OPTION_WORD.test(bareName(word))) return positionOf(letter);
  const [, label, text] = LETTER_AND_TEXT.exec(key) ?? [];
  if (!label || !text) return -1;
  return textPosition(text, options) === positionOf(label) ? positionOf(label) : -1;
}

function positionOf(letter: string): number {
  return letter.toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0);
}

/** Case is passed over only where it tells no options apart: `AA` and `Aa` are two genotypes. */
function textPosition(key: string, options: readonly string[]): number {
  const exact = options.indexOf(key);
  if (exact >= 0) return exact;
  const loose = options.map(looseText);
  const position = loose.indexOf(looseText(key));
  return position === loose.lastIndexOf(looseText(key)) ? position : -1;
}

function looseText(text: string): string {
  return text.toLowerCase().replace(/\s+/g, ' ').replace(/\.0?$/, '');
}
