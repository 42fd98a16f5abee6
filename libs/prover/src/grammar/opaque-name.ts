import type { Parsed, Parser } from './parser.js';

const MOST_NAME_WORDS = 3;

/** Words that the grammar does not know, which can only name a thing. */
export const opaqueName: Parser<true> = (input, start) => {
  const found: Parsed<true>[] = [];
  for (let end = start + 1; end <= start + MOST_NAME_WORDS; end++) {
    const token = input.tokens[end - 1];
    if (token?.type !== 'word' || token.span > 0 || input.phrasesAt(end - 1).length > 0) break;
    found.push({ value: true, end });
  }
  return found;
};
