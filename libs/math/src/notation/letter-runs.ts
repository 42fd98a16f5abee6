import { FUNCTION_NAMES } from './spellings.js';
import type { Token } from './token.js';

const LONGEST_RUN = 12;
const MOST_LETTERS = 4;
const PIECE = new RegExp(
  [...FUNCTION_NAMES.keys(), 'pi'].sort((a, b) => b.length - a.length).join('|') + '|[a-zA-Zα-ω]',
  'g',
);

export function isNotationWord(word: string): boolean {
  const name = word.toLowerCase();
  return FUNCTION_NAMES.has(name) || ['lim', 'mod', 'bmod'].includes(name);
}

/** Splits runs such as `xy` and `xsinx` into letters and function names, where `isProduct` agrees. */
export function splitLetterRuns(
  tokens: Token[],
  isProduct: (letters: string[], index: number) => boolean,
): Token[] {
  return tokens.flatMap((token, index) => {
    const { type, text, start } = token;
    if (type !== 'word' || text.length > LONGEST_RUN || isNotationWord(text)) return token;
    const pieces = [...text.matchAll(PIECE)];
    const letters = pieces.map(([piece]) => piece).filter((piece) => piece.length === 1);
    const isWhole = pieces.map(([piece]) => piece).join('') === text;
    if (!isWhole || letters.length > MOST_LETTERS || !isProduct(letters, index)) return token;
    return pieces.map(({ 0: piece, index: offset }): Token => {
      const place = { start: start + offset, end: start + offset + piece.length };
      const part = { ...token, ...place, text: piece, spaced: offset === 0 && token.spaced };
      if (piece === 'pi') return { ...part, type: 'sign', text: 'π' };
      return { ...part, type: piece.length === 1 ? 'letter' : 'word' };
    });
  });
}

/** Turns the `x` of `3 x 4` into a product sign, provided that no `x` is used any other way. */
export function withTimesLetters(tokens: Token[]): Token[] {
  const isX = (token: Token) => token.type === 'letter' && token.text.toLowerCase() === 'x';
  const count = tokens.filter(isX).length;
  const standsBetweenNumbers = (token: Token, index: number) => {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (!before || !after || after.spaced !== token.spaced) return false;
    if (before.type !== 'number' && !/^[)\]}%!]$/.test(before.text)) return false;
    if (token.spaced) return after.type === 'number' || /^(?:[([√]|\\frac)$/.test(after.text);
    // `2x2 + 3x2` is likelier to be squares that lost their superscripts.
    return after.type === 'number' && (count === 1 || after.text.length > 1);
  };
  if (count === 0 || !tokens.every((token, at) => !isX(token) || standsBetweenNumbers(token, at))) {
    return tokens;
  }
  return tokens.map((token) => (isX(token) ? { ...token, type: 'sign', text: '*' } : token));
}
