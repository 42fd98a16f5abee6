import type { PlacedPassage } from '../store/documents.js';
import { clusterFinder } from '../text/clusters.js';
import type { QueryWord } from '../text/terms.js';
import { bestSlots } from './best-slots.js';
import type { SearchIndex } from './search-index.js';
import type { Nearness } from './vector-index.js';

export interface Ranked {
  slot: number;
  passage: PlacedPassage;
  score: number;
  /** 0 without a vector. */
  nearness: number;
  /** Where in the passage the query's words crowd together. */
  matchAt: number;
}

/** How many passages each ranking puts forward. */
export const CANDIDATES = 200;
/** Beside BM25, the part of a lexical score that goes to having the words close together. */
const CLUSTER_WEIGHT = 0.2;
/** Meaning's part in a fused score. Scores are mixed, not ranks, so a clear match stays ahead. */
const NEARNESS_WEIGHT = 0.35;

/** Ranks by BM25 and nearness, then reads the best `count` passages and ranks them more closely. */
export function rank(
  index: SearchIndex,
  query: readonly QueryWord[],
  near: Nearness | undefined,
  count: number,
): Ranked[] {
  const weights = new Map(query.map((word) => [word, index.lexical.weightOf(word)]));
  const bm25 = index.lexical.score(weights);
  const clusterOf = clusterFinder(weights);
  return [...new Set([...bestSlots(bm25, CANDIDATES), ...(near?.best ?? [])])]
    .map((slot) => {
      const nearness = near?.of(slot);
      return { slot, nearness, score: fuse(bm25[slot] ?? 0, nearness) };
    })
    .filter(({ score }) => score > 0)
    .sort(byScore)
    .slice(0, count)
    .map(({ slot, nearness }) => {
      const passage = index.passageAt(slot);
      const { start, share } = clusterOf(passage.text);
      const score = fuse(mix(bm25[slot] ?? 0, share, CLUSTER_WEIGHT), nearness);
      return { slot, passage, score, nearness: nearness ?? 0, matchAt: start };
    })
    .sort(byScore);
}

/** A passage that still waits for its vector is not ranked lower for that. */
function fuse(byWords: number, nearness: number | undefined): number {
  return mix(byWords, nearness ?? byWords, NEARNESS_WEIGHT);
}

function mix(one: number, other: number, weightOfOther: number): number {
  return one + weightOfOther * (other - one);
}

function byScore(one: { score: number }, other: { score: number }): number {
  return other.score - one.score;
}
