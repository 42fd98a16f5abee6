import type { CallOptions, SearchHit, SearchResult } from '@quaestio/contracts';
import type { Database } from '@quaestio/storage';
import { type EmbeddingQueue, opening } from '../embedding/embedding-queue.js';
import { snippetOf } from '../text/snippet.js';
import { PASSAGE_CHARS } from '../text/split-passages.js';
import { queryWords } from '../text/terms.js';
import { onePerPlace, toHit } from './hits.js';
import { CANDIDATES, rank } from './rank.js';
import { relevant } from './relevance.js';
import { SearchIndex } from './search-index.js';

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

/** Searches one owner's passages. */
export class Searcher {
  private index: SearchIndex | undefined;

  constructor(
    private readonly database: Database,
    private readonly owner: string,
    private readonly queue: EmbeddingQueue | undefined,
  ) {}

  forget(): void {
    this.index = undefined;
  }

  async search(search: Search, { signal }: CallOptions): Promise<SearchResult> {
    signal?.throwIfAborted();
    const { database, queue } = this;
    if (!queue || database.read(() => this.current().lexical.size) === 0)
      return { hits: this.find(search), warnings: [] };

    const text = opening([search.query, ...(search.choices ?? [])].join('\n'), PASSAGE_CHARS);
    const embedded = await queue.embed([text], 'query', signal);
    if (!embedded.ok) {
      const warning = `Searched by words alone (lexical search), since embedding failed. ${embedded.warning}`;
      return { hits: this.find(search), warnings: [warning] };
    }
    const [vector = []] = embedded.vectors;
    const lacking = () =>
      database.read(() => {
        const index = this.current();
        return index.lexical.size - index.vectors(queue.space.model, vector.length).size;
      });
    if (search.catchesUp && lacking() > 0) await queue.start('search', CATCH_UP_MS);
    const pending = lacking();
    return { hits: this.find(search, vector), warnings: pendingWarnings(pending, queue) };
  }

  private find({ query, count, choices }: Search, vector?: number[]): SearchHit[] {
    const words = queryWords([query, ...(choices ?? [])].join('\n'));
    return this.database.read(() => {
      const index = this.current();
      const vectors = vector && this.queue && index.vectors(this.queue.space.model, vector.length);
      const near = vector && vectors?.nearness(vector, CANDIDATES);
      const ranked = rank(index, words, near, Math.max(LEAST_READ, READ_PER_HIT * count));
      if (choices) {
        return relevant(ranked, index.lexical, query, choices)
          .slice(0, count)
          .map((each) => toHit(each, each.passage.text));
      }
      return onePerPlace(ranked)
        .slice(0, count)
        .map((each) => toHit(each, snippetOf(each.passage.text, each.matchAt)));
    });
  }

  private current(): SearchIndex {
    if (!this.index || this.index.isWasteful)
      this.index = new SearchIndex(this.database, this.owner);
    this.index.refresh();
    return this.index;
  }
}

export function pendingWarnings(pending: number, { space, failure }: EmbeddingQueue): string[] {
  if (pending === 0) return [];
  const subject = pending === 1 ? '1 passage is' : `${pending} passages are`;
  const state = `${subject} not yet embedded with ${space.model}, and found by words alone (lexical search) until then.`;
  return [failure ? `${state} ${failure}` : state];
}
