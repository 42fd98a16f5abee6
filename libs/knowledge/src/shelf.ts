import {
  type AddedMaterial,
  type CallOptions,
  type Embedder,
  type MaterialList,
  parseInput,
  type RemovedMaterial,
  type Retriever,
  type SearchRequest,
  SearchRequestSchema,
  type SearchResult,
} from '@quaestio/contracts';
import { LOCAL_OWNER, MaterialName } from '@quaestio/contracts/internal';
import type { Database } from '@quaestio/storage';
import { EmbeddingQueue } from './embedding/embedding-queue.js';
import { pendingWarnings, type Search, Searcher } from './search/searcher.js';
import {
  checkDocument,
  digestDocuments,
  listDocuments,
  type NewMaterial,
  recountTerms,
} from './store/documents.js';
import type { Store } from './store/store.js';
import { deleteOtherVectors } from './store/vectors.js';

export interface EmbeddingOutcome {
  /** Passages that still lack a vector; null with no embedder. */
  pending_embeddings: number | null;
  warnings: string[];
}

export interface RetrieveOptions extends CallOptions {
  choices?: readonly string[];
  /** Also embed, in the background, passages that lack a vector. That keeps the process alive. */
  catchesUp?: boolean;
}

export interface AddOptions extends CallOptions {
  /** Leave the vectors to a later `embed`, which then fills its batches from many documents. */
  embedsLater?: boolean;
}

/** How long `add` waits for its vectors before it leaves them to the background. */
const EMBEDDING_PATIENCE_MS = 10_000;
const RETRIEVED_PASSAGES = 4;

/** One owner's study materials. No call, and no score, shows anything of another owner's. */
export class Shelf implements Retriever {
  private parts: { searcher: Searcher; queue: EmbeddingQueue | undefined } | undefined;

  constructor(
    private readonly store: Store,
    private readonly owner: string,
    private readonly embedder: Embedder | undefined,
    private readonly closing: AbortSignal,
  ) {}

  /** The document is on disk before anything is sent to the embedder. */
  async add(material: NewMaterial, options: AddOptions = {}): Promise<AddedMaterial> {
    const document = checkDocument(material);
    const { document_id, title, source } = document;
    const { existed, passages } = await this.store.change(
      { owner: this.owner, document_id, document },
      options,
    );
    const database = await this.store.forWriting();
    const queue = options.embedsLater ? undefined : this.partsFor(database).queue;
    await queue?.start('add', EMBEDDING_PATIENCE_MS);
    const { warnings } = this.outcomeOf(queue);
    return { document_id, title, source, passages, replaced: existed, warnings };
  }

  async search(request: SearchRequest, options: CallOptions = {}): Promise<SearchResult> {
    const { query, top_k: count } = parseInput(SearchRequestSchema, request);
    return this.find({ query, count, catchesUp: true }, options);
  }

  /** The few passages that bear on a question, each whole. Often there are none. */
  retrieve(question: string, options: RetrieveOptions = {}): Promise<SearchResult> {
    const { choices = [], catchesUp = false } = options;
    return this.find({ query: question, count: RETRIEVED_PASSAGES, choices, catchesUp }, options);
  }

  async list(): Promise<MaterialList> {
    const database = await this.store.forReading();
    const materials = database ? listDocuments(database, this.owner) : [];
    const outcome = this.outcomeOf(database && this.partsFor(database).queue);
    return { materials, count: materials.length, ...outcome };
  }

  async remove(documentId: string, options: CallOptions = {}): Promise<RemovedMaterial> {
    const document_id = parseInput(MaterialName, documentId, 'document_id');
    const database = await this.store.forReading(options.signal);
    const change = { owner: this.owner, document_id };
    const removed = database !== undefined && (await this.store.change(change, options)).existed;
    return { document_id, removed, warnings: this.importWarnings() };
  }

  /** Tells one set of materials from another. Undefined when there are none. */
  async digest(): Promise<string | undefined> {
    const database = await this.store.forReading();
    return database && digestDocuments(database, this.owner);
  }

  /** Embeds every passage that lacks a vector. If it is stopped, what was done is kept. */
  async embed(options: CallOptions = {}): Promise<EmbeddingOutcome> {
    const database = await this.store.forReading();
    const queue = database && this.partsFor(database).queue;
    await queue?.finish(options);
    return this.outcomeOf(queue);
  }

  /** Rebuilds the lexical index and embeds what is pending. Once that is done, other models' vectors go. */
  async reindex(options: CallOptions = {}): Promise<EmbeddingOutcome & { documents: number }> {
    const database = await this.store.forReading();
    if (!database) return { documents: 0, ...this.outcomeOf(undefined) };
    const documents = await recountTerms(database, this.owner, options);
    this.partsFor(database).searcher.forget();
    const outcome = await this.embed(options);
    if (this.embedder && outcome.pending_embeddings === 0) {
      const { name } = this.embedder;
      await database.queueWrite(() => deleteOtherVectors(database, this.owner, name), {
        signal: options.signal,
      });
    }
    return { documents, ...outcome };
  }

  private async find(search: Search, options: CallOptions): Promise<SearchResult> {
    const database = await this.store.forReading(options.signal);
    if (!database) return { hits: [], warnings: [] };
    const { hits, warnings } = await this.partsFor(database).searcher.search(search, options);
    return { hits, warnings: [...this.importWarnings(), ...warnings] };
  }

  /** A legacy store is the local user's, and so is what went wrong in importing it. */
  private importWarnings(): string[] {
    return this.owner === LOCAL_OWNER ? this.store.takeWarnings() : [];
  }

  private outcomeOf(queue: EmbeddingQueue | undefined): EmbeddingOutcome {
    const pending = queue?.pending() ?? 0;
    return {
      pending_embeddings: this.embedder ? pending : null,
      warnings: [...this.importWarnings(), ...(queue ? pendingWarnings(pending, queue) : [])],
    };
  }

  private partsFor(database: Database) {
    if (this.parts) return this.parts;
    const { owner, embedder, closing } = this;
    const queue = embedder && new EmbeddingQueue(database, owner, embedder, closing);
    return (this.parts = { queue, searcher: new Searcher(database, owner, queue) });
  }
}
