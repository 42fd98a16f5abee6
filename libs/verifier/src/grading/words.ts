import { fold } from '@quaestio/contracts/internal';
import type { AnswerWords } from '../lexicon/answer-words.js';
import { ANSWER_WORDS } from '../lexicon/lexicons.js';

type WordList = Exclude<
  keyof AnswerWords,
  'units' | 'scales' | 'decimalMark' | 'asksForm' | 'nearest' | 'asksDimension' | 'comparisons'
>;

export const LEXICONS = Object.values(ANSWER_WORDS);

/** A pattern for any word of these lists, in any language. */
export function anyOf(...lists: WordList[]): string {
  return `(?:${lists.flatMap((name) => LEXICONS.map((lexicon) => lexicon[name])).join('|')})`;
}

/** For folded text, where letters are ASCII. */
export const asWord = (pattern: string): string => `(?<![a-z\\d\\\\])(?:${pattern})(?![a-z\\d])`;

export const containing = (...lists: WordList[]): RegExp => new RegExp(asWord(anyOf(...lists)));
export const exactly = (...lists: WordList[]): RegExp => new RegExp(`^${anyOf(...lists)}$`);

/** Lower case and no accents, with every character left at its index. */
export function foldInPlace(text: string): string {
  return text.replace(/[À-ž]/g, (letter) => fold(letter).charAt(0)).toLowerCase();
}

export const wordsIn = (text: string): string[] => foldInPlace(text).match(/[a-z]+/g) ?? [];
