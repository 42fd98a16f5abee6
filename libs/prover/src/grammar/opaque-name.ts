import { type Parsed, startingWith } from './parser.js';
import type { Phrase } from './rule.js';

/** So many words at most that the grammar does not know. Before a verb, any but the first could be an adverb. */
export const opaqueName = (most: number): Phrase => ({
  parse: startingWith(
    ({ type, words }) => type === 'word' && words.length === 0,
    (input, start) => {
      const found: Parsed<true>[] = [];
      for (let end = start + 1; end <= start + most; end++) {
        const token = input.tokens[end - 1];
        if (token?.type !== 'word' || token.span > 0 || input.phrasesAt(end - 1).length > 0) break;
        found.push({ value: true, end });
      }
      return found;
    },
  ),
});
