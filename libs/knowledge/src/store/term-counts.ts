import { setImmediate as breathe } from 'node:timers/promises';
import type { CallOptions, Language } from '@quaestio/contracts';
import type { Passage } from '../text/split-passages.js';
import { likelyLanguages, passageTerms } from '../text/terms.js';
import { wordsOf } from '../text/words.js';

/** A document's part of the lexical index. It stands alone, so writers share nothing. */
export interface TermCounts {
  /** Each term once, parted by spaces. */
  terms: string;
  /** For each passage: how many terms it has, and for each its place in `terms` and its count. */
  counts: Uint32Array;
}

const PASSAGES_PER_BREATH = 200;
const SAMPLED_PASSAGES = 5;

/** A passage is also found by its document's title and by the heading that it stands under. */
export async function countTerms(
  title: string,
  passages: readonly Passage[],
  { signal, onProgress }: CallOptions = {},
): Promise<TermCounts> {
  const places = new Map<string, number>();
  const counts: number[] = [];
  let language: Language | undefined;
  for (const [index, passage] of passages.entries()) {
    if (index > 0 && index % PASSAGES_PER_BREATH === 0) {
      onProgress?.({ done: index, total: passages.length, message: 'Indexing' });
      await breathe();
    }
    signal?.throwIfAborted();
    const words = wordsOf(withLabels(title, passage));
    // A passage that could be in several languages goes with the text around it.
    const likely = likelyLanguages(words);
    if (likely.length > 1) language ??= openingLanguage(passages);
    if (!language || !likely.includes(language)) language = likely[0] as Language;

    const found = new Map<string, number>();
    for (const term of passageTerms(words, language)) found.set(term, (found.get(term) ?? 0) + 1);
    counts.push(found.size);
    for (const [term, count] of found) {
      const place = places.get(term) ?? places.size;
      if (place === places.size) places.set(term, place);
      counts.push(place, count);
    }
  }
  return { terms: [...places.keys()].join(' '), counts: Uint32Array.from(counts) };
}

export function withLabels(title: string, { heading, text }: Omit<Passage, 'page'>): string {
  return [title, heading, text].filter(Boolean).join('\n');
}

function openingLanguage(passages: readonly Passage[]): Language | undefined {
  const opening = passages.slice(0, SAMPLED_PASSAGES).flatMap(({ text }) => wordsOf(text));
  return likelyLanguages(opening)[0];
}
