import { type QueryWord, queryWords } from '../text/terms.js';
import type { LexicalIndex } from './lexical-index.js';
import type { Ranked } from './rank.js';

/** The share of a question's weight that a passage must hold. */
const LEAST_COVERAGE = 0.4;
/** The same when it holds one word alone, which is easily chance. */
const LEAST_LONE_COVERAGE = 0.75;
/** A long question is held only to the weight of this many words, its rarest. */
const COUNTED_WORDS = 12;
const LEAST_NEARNESS = 0.5;
const LEAST_SHARE_OF_BEST = 0.6;

/** The passages that bear on a question: those that cover its words, or lie near it in meaning. */
export function relevant(
  ranked: readonly Ranked[],
  lexical: LexicalIndex,
  question: string,
  choices: readonly string[],
): Ranked[] {
  // A passage need only speak of one option: the others are there to be wrong.
  const stem = queryWords(question);
  const weigh = (words: readonly QueryWord[]) =>
    words.map((word) => ({ word, weight: lexical.weightOf(word) }));
  const asked = weigh(stem);
  const inStem = new Set(stem.map(String));
  const readings = [[], ...choices.map(queryWords)].map((choice) => [
    ...asked,
    ...weigh(choice.filter((word) => !inStem.has(String(word)))),
  ]);
  const kept = ranked.filter(
    ({ slot, nearness }) =>
      nearness >= LEAST_NEARNESS ||
      readings.some((words) => covers(words, (word) => lexical.holds(slot, word))),
  );
  const bar = LEAST_SHARE_OF_BEST * (kept[0]?.score ?? 0);
  return kept.filter(({ score }) => score >= bar);
}

function covers(
  words: readonly { word: QueryWord; weight: number }[],
  holds: (word: QueryWord) => boolean,
): boolean {
  const held = words.filter(({ word }) => holds(word));
  const rarest = words.toSorted((one, other) => other.weight - one.weight).slice(0, COUNTED_WORDS);
  return sumOf(held) / sumOf(rarest) >= (held.length > 1 ? LEAST_COVERAGE : LEAST_LONE_COVERAGE);
}

function sumOf(words: readonly { weight: number }[]): number {
  return words.reduce((sum, { weight }) => sum + weight, 0);
}
