import type { SearchHit } from '@quaestio/contracts';
import type { Ranked } from './rank.js';

/** Passages of one page and heading that lie this close together are one place in the document. */
const NEIGHBOURHOOD = 2;

/** Keeps the best passage of each place, so that one place does not crowd out the others. */
export function onePerPlace(ranked: readonly Ranked[]): Ranked[] {
  const kept: Ranked[] = [];
  for (const each of ranked) {
    if (!kept.some((other) => isSamePlace(each, other))) kept.push(each);
  }
  return kept;
}

function isSamePlace(one: Ranked, other: Ranked): boolean {
  const labels = ['document_id', 'page', 'heading'] as const;
  return (
    Math.abs(one.slot - other.slot) <= NEIGHBOURHOOD &&
    labels.every((label) => one.passage[label] === other.passage[label])
  );
}

export function toHit({ passage, score }: Ranked, snippet: string): SearchHit {
  const { document_id, title, source, page, heading } = passage;
  const citation = page === null ? source : `${source}, p. ${page}`;
  return {
    document_id,
    title,
    source,
    snippet,
    score: Number(score.toPrecision(4)),
    citation,
    page,
    heading,
  };
}
