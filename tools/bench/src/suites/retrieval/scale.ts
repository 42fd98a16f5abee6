import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Embedder } from '@quaestio/contracts';
import { createKnowledge, type Shelf } from '@quaestio/knowledge';
import MiniSearch from 'minisearch';
import { seededRandom } from '../../harness/random.js';
import { inScratchFolder } from '../../harness/scratch.js';
import { printTable, type Row } from '../../harness/table.js';
import { percentile, timed } from '../../harness/timing.js';
import type { RetrievalSet } from './sets.js';

const SIZES = [10_000, 100_000];
const PAGES_PER_DOCUMENT = 100;
const PASSAGE_CHARS = 700;
const QUERIES_PER_SET = 100;
/** The peer takes long over each query, so it gets every fifth. */
const PEER_STRIDE = 5;
const SINGLE_ADDS = 2000;

export async function measureScale(
  sets: readonly RetrievalSet[],
  dimensions: number,
): Promise<void> {
  const queries = sets.flatMap((set) =>
    set.queries.slice(0, QUERIES_PER_SET).map(({ text }) => text),
  );
  const rows: Row[] = [];
  for (const size of SIZES) {
    const passages = madeUpPassages(sets, size);
    await inScratchFolder(async (folder) => {
      rows.push(
        ...(await measureQuaestio(join(folder, 'store.db'), passages, queries, dimensions)),
      );
    });
    rows.push(
      await measurePeer(
        passages,
        queries.filter((_, index) => index % PEER_STRIDE === 0),
      ),
    );
  }
  printTable(`Scale, with vectors of ${dimensions} dimensions`, rows);
}

async function measureQuaestio(
  path: string,
  passages: string[],
  queries: string[],
  dimensions: number,
): Promise<Row[]> {
  const writer = createKnowledge({ path });
  const indexing = await timed(async () => {
    for (let start = 0; start < passages.length; start += PAGES_PER_DOCUMENT) {
      const content = passages
        .slice(start, start + PAGES_PER_DOCUMENT)
        .map((text, index) => ({ text, page: index + 1 }));
      await writer.shelf().add({ document_id: String(start), title: 'Notes', content });
    }
  });
  const singly = await timed(async () => {
    for (const [index, content] of passages.slice(0, SINGLE_ADDS).entries()) {
      await writer.shelf('another').add({ document_id: String(index), title: 'Note', content });
    }
  });
  await writer.close();

  const reader = createKnowledge({ path });
  const lexical = {
    passages: passages.length,
    engine: 'lexical',
    ...(await searching(reader.shelf(), queries)),
    'indexed/s': passages.length / (indexing.ms / 1000),
    'one a document/s': SINGLE_ADDS / (singly.ms / 1000),
    MB: statSync(path).size / 1e6,
  };
  await reader.close();

  const embedded = createKnowledge({ path, embedder: randomEmbedder(dimensions) });
  await embedded.shelf().embed();
  const hybrid = await searching(embedded.shelf(), queries);
  await embedded.close();
  return [
    lexical,
    { passages: passages.length, engine: 'hybrid', ...hybrid, MB: statSync(path).size / 1e6 },
  ];
}

async function searching(shelf: Shelf, queries: string[]): Promise<Row> {
  const first = await timed(() => shelf.search({ query: 'first' }));
  return {
    ...(await latencies(queries, (query) => shelf.search({ query, top_k: 10 }))),
    'first search ms': first.ms,
  };
}

async function measurePeer(passages: string[], queries: string[]): Promise<Row> {
  const peer = new MiniSearch({ fields: ['text'] });
  const { ms } = await timed(() => peer.addAll(passages.map((text, id) => ({ id, text }))));
  const times = await latencies(queries, (query) => peer.search(query));
  return {
    passages: passages.length,
    engine: 'MiniSearch',
    ...times,
    'indexed/s': passages.length / (ms / 1000),
  };
}

async function latencies(queries: string[], search: (query: string) => unknown): Promise<Row> {
  const times: number[] = [];
  for (const query of queries) times.push((await timed(() => search(query))).ms);
  return { 'p50 ms': percentile(times, 50), 'p95 ms': percentile(times, 95) };
}

/** Each passage is sentences drawn from one set, so a query's words are as common as they are there. */
function madeUpPassages(sets: readonly RetrievalSet[], count: number): string[] {
  const pools = sets.map(({ passages }) =>
    passages
      .flatMap(({ text }) => text.split(/(?<=\.) /))
      .filter((sentence) => sentence.length < PASSAGE_CHARS),
  );
  const random = seededRandom();
  return Array.from({ length: count }, (_, index) => {
    const pool = pools[index % pools.length] ?? [];
    let text = '';
    while (text.length < PASSAGE_CHARS) text += `${pool[Math.floor(random() * pool.length)]} `;
    return text;
  });
}

/** Answers at once, so that the times hold none of a provider's. */
function randomEmbedder(dimensions: number): Embedder {
  const random = seededRandom();
  const zeros = new Array<number>(dimensions).fill(0);
  const vector = () => zeros.map(() => random() - 0.5);
  return { name: 'random', embed: async (texts) => ({ ok: true, vectors: texts.map(vector) }) };
}
