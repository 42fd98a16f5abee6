import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CallOptions, SearchHit, SearchResult } from '@quaestio/contracts';
import type { Database } from '@quaestio/storage';
import { type EmbeddingQueue, opening } from '../embedding/embedding-queue.js';
import { snippetOf } from '../text/snippet.js';
import { PASSAGE_CHARS } from '../text/split-passages.js';
import { queryWords } from '../text/terms.js';
import { onePerPlace, toHit } from './hits.js';
import { CANDIDATES, rank } from './rank.js';
import { relevant } from './relevance.js';
import { SearchIndex, type Space } from './search-index.js';
import type { Nearness } from './vector-index.js';

export interface Search {
  query: string;
  count: number;
  /** Makes it a question to solve: only relevant passages come back, and whole. */
  choices?: readonly string[];
  /** Whether passages that lack a vector may be embedded meanwhile. */
  catchesUp: boolean;
}

/** Long enough for a small store to be embedded again within the search that notices the need. */
const CATCH_UP_MS = 1000;
/** How many passages are read and ranked closely. */
const LEAST_READ = 30;
const READ_PER_HIT = 3;
/** How long loading the index may hold the thread at a time. */
const SLICE_MS = 10;

/** Searches one owner's passages. */
export class Searcher {
  private index: SearchIndex | undefined;
  /** Ends when other calls have had their turn after a slice of loading. */
  private pause: Promise<void> | undefined;

  constructor(
    private readonly database: Database,
    private readonly owner: string,
    private readonly queue: EmbeddingQueue | undefined,
  ) {}

  forget(): void {
    this.index = undefined;
  }

  async search(search: Search, { signal }: CallOptions): Promise<SearchResult> {
    const { queue } = this;
    const byWords = () => this.withIndex((index) => find(index, search), signal);
    if (!queue || (await this.withIndex(({ lexical }) => lexical.size, signal)) === 0)
      return { hits: await byWords(), warnings: [] };

    const text = opening([search.query, ...(search.choices ?? [])].join('\n'), PASSAGE_CHARS);
    const embedded = await queue.embed([text], 'query', signal);
    if (!embedded.ok) {
      const warning = `Searched by words alone (lexical search), since embedding failed. ${embedded.warning}`;
      return { hits: await byWords(), warnings: [warning] };
    }
    const [vector = []] = embedded.vectors;
    const space = { model: queue.space.model, dimensions: vector.length };
    const lacking = ({ lexical, vectors }: SearchIndex) => lexical.size - (vectors?.size ?? 0);
    if (search.catchesUp && (await this.withIndex(lacking, signal, space)) > 0)
      await queue.start('search', CATCH_UP_MS);
    const byBoth = (index: SearchIndex) => ({
      hits: find(index, search, index.vectors?.nearness(vector, CANDIDATES)),
      warnings: pendingWarnings(lacking(index), queue),
    });
    return this.withIndex(byBoth, signal, space);
  }

  /** Searches share the loading of the index, and what a cancelled one loaded is kept. */
  private async withIndex<Result>(
    use: (index: SearchIndex) => Result,
    signal: AbortSignal | undefined,
    space?: Space,
  ): Promise<Result> {
    for (;;) {
      while (this.pause) await this.pause;
      signal?.throwIfAborted();
      if (!this.index || this.index.isWasteful)
        this.index = new SearchIndex(this.database, this.owner);
      const { index } = this;
      const done = this.database.read(
        () => index.catchUp(performance.now() + SLICE_MS, space) && { result: use(index) },
      );
      if (done) return done.result;
      this.pause = nextTurn().then(() => (this.pause = undefined));
    }
  }
}

function find(index: SearchIndex, { query, count, choices }: Search, near?: Nearness): SearchHit[] {
  const words = queryWords([query, ...(choices ?? [])].join('\n'));
  const ranked = rank(index, words, near, Math.max(LEAST_READ, READ_PER_HIT * count));
  if (choices) {
    return relevant(ranked, index.lexical, query, choices)
      .slice(0, count)
      .map((each) => toHit(each, each.passage.text));
  }
  return onePerPlace(ranked)
    .slice(0, count)
    .map((each) => toHit(each, snippetOf(each.passage.text, each.matchAt)));
}

export function pendingWarnings(pending: number, { space, failure }: EmbeddingQueue): string[] {
  if (pending === 0) return [];
  const subject = pending === 1 ? '1 passage is' : `${pending} passages are`;
  const state = `${subject} not yet embedded with ${space.model}, and found by words alone (lexical search) until then.`;
  return [failure ? `${state} ${failure}` : state];
}
