import { LANGUAGES } from '@quaestio/contracts';
import { type QueryWord, termOf } from './terms.js';
import { wordsOf } from './words.js';

/** Where in a passage the words of a query crowd together. */
export interface Cluster {
  start: number;
  /** The share of the query's weight that lies there. */
  share: number;
}

/** About one long sentence. */
const CLUSTER_CHARS = 200;

/** Makes a function that finds a passage's heaviest cluster. */
export function clusterFinder(weights: ReadonlyMap<QueryWord, number>): (text: string) => Cluster {
  const query = [...weights.keys()];
  const total = weightOf(query);
  const byTerm = new Map(query.flatMap((word) => word.map((term) => [term, word] as const)));
  // A stem keeps its word's first letter, which spares stemming most words.
  const initials = new Set(query.flat().map((term) => term[term.indexOf(':') + 1]));
  const known = new Map<string, QueryWord | undefined>();

  function weightOf(words: Iterable<QueryWord>): number {
    let sum = 0;
    for (const word of words) sum += weights.get(word) ?? 0;
    return sum;
  }

  function queryWordOf(folded: string): QueryWord | undefined {
    if (!initials.has(folded[0])) return undefined;
    if (!known.has(folded)) {
      known.set(
        folded,
        LANGUAGES.map((language) => byTerm.get(termOf(folded, language))).find(Boolean),
      );
    }
    return known.get(folded);
  }

  return (text) => {
    const matches: { word: QueryWord; start: number }[] = [];
    for (const { folded, start } of wordsOf(text)) {
      const word = queryWordOf(folded);
      if (word) matches.push({ word, start });
    }
    let best: Cluster = { start: 0, share: 0 };
    for (const { start } of matches) {
      const near = matches.filter(
        (match) => match.start >= start && match.start < start + CLUSTER_CHARS,
      );
      const share = weightOf(new Set(near.map(({ word }) => word))) / total;
      if (share > best.share) best = { start, share };
    }
    return best;
  };
}
