import { anyPhrase } from '../lexicon/words.js';

const WORD_END = '(?![\\p{L}\\d])';
const EXPLANATION = new RegExp(`^\\s*${anyPhrase('explanation')}\\s*:`, 'iu');
const PASSAGE = new RegExp(`^\\s*(?=\\p{Lu})${anyPhrase('passage')}${WORD_END}`, 'iu');
const GIVENS = new RegExp(
  `(?<!\\p{L})${anyPhrase('givens')}${WORD_END}|[\\p{L})]\\s*[=≈]\\s*\\S`,
  'iu',
);
const HOUSEKEEPING = new RegExp(`^${anyPhrase('housekeeping')}$`, 'iu');
const WORTH = new RegExp(`\\d[\\d.,']{0,5} ?${anyPhrase('points')}${WORD_END}`, 'giu');
const DURATION = /\d ?(?:h|hours?|horas?|min|minut[eo]s)\b/giu;
const ASKS_FOR_WRONG = /\b(?:not|n[aã]o|no) (?:\S+ ){0,2}(?:corre|best|answer|res?p[ou]e?sta)/iu;
const TITLE = new RegExp(`(?<!\\p{L})${anyPhrase('title')}${WORD_END}`, 'iu');
const RANGE = new RegExp(
  `(?<!\\p{L})${anyPhrase('questions')}\\s+(?:\\p{L}{1,8}[.º°]?\\s+){0,2}(\\d{1,4})((?:\\s*(?:,|[-–]|${anyPhrase('through')}|${anyPhrase('and')})\\s*\\d{1,4}){0,12})`,
  'iu',
);

export const isExplanation = (text: string) => EXPLANATION.test(text);

export const opensPassage = (text: string) => PASSAGE.test(text) && /^\s*\p{Lu}/u.test(text);

/** "Part II" or "Maths test": a short line with a title's word, that is no sentence. */
export const namesSection = (text: string) =>
  text.length < 60 && /^\s*\p{Lu}.*[^.:?]$/u.test(text) && TITLE.test(text);

/** Whether an instruction states something that may change an answer. */
export const hasGivens = (text: string) => GIVENS.test(text);

/** "Answer all the questions. Each is worth 2 points." */
export function isHousekeeping(written: string): boolean {
  const text = written.replace(WORTH, '');
  if (/[=+×^<>%€$°]|\d\W+\d/.test(text) || ASKS_FOR_WRONG.test(text)) return false;
  const words = text.replace(DURATION, '').match(/\p{L}+/gu) ?? [];
  return words.every((word) => HOUSEKEEPING.test(word));
}

/** The questions that a sentence such as "Read the text for questions 4 to 6" names. */
export function namedRange(
  text: string,
): { first: number; last: number; index: number } | undefined {
  const match = RANGE.exec(text);
  if (!match) return undefined;
  const first = Number(match[1]);
  return { first, last: Number(/\d+$/.exec(match[2] ?? '')?.[0] ?? first), index: match.index };
}
