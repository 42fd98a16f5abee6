import type { Embedder } from '@quaestio/contracts';
import { createKnowledge, type Shelf } from '@quaestio/knowledge';
import MiniSearch from 'minisearch';
import { percent, printTable, type Row } from '../../harness/table.js';
import type { RetrievalSet } from './sets.js';

const DEPTH = 10;

export async function measureQuality(
  sets: readonly RetrievalSet[],
  embedder?: Embedder,
): Promise<void> {
  const ranking: Row[] = [];
  const relevance: Row[] = [];
  for (const set of sets) {
    const peer = new MiniSearch({ fields: ['text'] });
    peer.addAll(set.passages);
    const row: Row = { set: set.name, queries: set.queries.length };
    row.MiniSearch = await ndcg(set, async (query) =>
      peer.search(query).map(({ id }) => String(id)),
    );
    for (const [mode, model] of Object.entries({
      lexical: undefined,
      ...(embedder && { hybrid: embedder }),
    })) {
      const shelf = await shelfOf(set, model);
      row[mode] = await ndcg(set, async (query) => {
        const { hits, warnings } = await shelf.search({ query, top_k: DEPTH });
        if (warnings.length > 0) throw new Error(warnings.join(' '));
        return hits.map(({ document_id }) => document_id);
      });
      const foreign = sets.filter((other) => other !== set).flatMap(({ queries }) => queries);
      relevance.push({ set: set.name, mode, ...(await retrieval(shelf, set.queries, foreign)) });
    }
    ranking.push(row);
  }
  printTable(`nDCG@${DEPTH}`, ranking);
  printTable('What the solver is given', relevance);
}

async function shelfOf({ passages }: RetrievalSet, embedder: Embedder | undefined): Promise<Shelf> {
  const shelf = createKnowledge({ path: ':memory:', embedder }).shelf();
  for (const { id, text } of passages.filter((passage) => passage.text.trim())) {
    // The sets have no titles, and a dash adds no word.
    await shelf.add({ document_id: id, title: '-', content: text }, { embedsLater: true });
  }
  await shelf.embed();
  return shelf;
}

/** With binary gains. A document that comes twice takes two places and gains once. */
async function ndcg(
  { queries }: RetrievalSet,
  search: (query: string) => Promise<string[]>,
): Promise<string> {
  const gain = (isRelevant: boolean[]) =>
    isRelevant
      .slice(0, DEPTH)
      .reduce((sum, counts, place) => sum + Number(counts) / Math.log2(place + 2), 0);
  let sum = 0;
  for (const { text, relevant } of queries) {
    const unseen = new Set(relevant);
    sum +=
      gain((await search(text)).map((id) => unseen.delete(id))) / gain(relevant.map(() => true));
  }
  return (sum / queries.length).toFixed(4);
}

async function retrieval(
  shelf: Shelf,
  own: RetrievalSet['queries'],
  foreign: RetrievalSet['queries'],
): Promise<Row> {
  let [served, misled] = [0, 0];
  for (const { text, relevant } of own) {
    const { hits } = await shelf.retrieve(text);
    if (hits.some(({ document_id }) => relevant.includes(document_id))) served += 1;
  }
  for (const { text } of foreign) {
    if ((await shelf.retrieve(text)).hits.length > 0) misled += 1;
  }
  return {
    'own queries given a relevant passage': percent(served, own.length),
    "other sets' queries given any": percent(misled, foreign.length),
  };
}
