import type { Database } from '@quaestio/storage';
import { type PlacedPassage, readPassage } from '../store/documents.js';
import type { VectorSpace } from '../store/vectors.js';
import { LexicalIndex } from './lexical-index.js';
import { VectorIndex } from './vector-index.js';

interface Placement {
  firstSlot: number;
  firstPassage: number;
  passages: number;
}

interface DocumentRow {
  id: number;
  first_passage: number;
  terms: string;
  counts: ArrayBuffer;
}

interface VectorRow {
  id: number;
  document: number;
  passage: number;
  vector: ArrayBuffer;
}

export type Space = VectorSpace & { dimensions: number };

/** How many passages, or vectors, are read in one step. A document is read whole. */
const ROWS_PER_READ = 500;
const SPARE_SLOTS = 2000;

/**
 * One owner's passages in memory, kept in step with the store by reading only what is new. Call
 * it inside `database.read`, so that its slots name passages that exist.
 */
export class SearchIndex {
  readonly lexical = new LexicalIndex();
  /** Each slot's passage id. */
  private readonly passageIds: number[] = [];
  private readonly placements = new Map<number, Placement>();
  private lastDocument = 0;
  private revision = '';
  /** Documents that were read, and are not yet all in the index. */
  private adding: Generator<void> | undefined;
  private embedded: { index: VectorIndex; lastVector: number } | undefined;

  constructor(
    private readonly database: Database,
    private readonly owner: string,
  ) {}

  /** Removed passages keep their slots, so an index that is mostly those is better made anew. */
  get isWasteful(): boolean {
    return this.lexical.slots > 2 * this.lexical.size + SPARE_SLOTS;
  }

  /** The vectors of the space that was last caught up with. */
  get vectors(): VectorIndex | undefined {
    return this.embedded?.index;
  }

  /** Reads what is new until `end`, by `performance.now()`. Tells whether the index is now whole. */
  catchUp(end: number, space?: Space): boolean {
    while (this.stepDocuments() || (space && this.stepVectors(space))) {
      if (performance.now() > end) return false;
    }
    return true;
  }

  passageAt(slot: number): PlacedPassage {
    return readPassage(this.database, this.passageIds[slot] as number);
  }

  /** Tells whether there may be more to do. */
  private stepDocuments(): boolean {
    if (this.adding?.next().done === false) return true;
    this.adding = undefined;
    const revision = this.database.revision();
    if (revision === this.revision) return false;
    const rows = this.database.all<DocumentRow>(
      `SELECT id, first_passage, terms, counts FROM (
         SELECT id, sum(passages) OVER (ORDER BY id) - passages AS before
         FROM (SELECT id, passages FROM documents WHERE owner = ?1 AND id > ?2 ORDER BY id LIMIT ?3)
       ) CROSS JOIN term_counts ON document = id WHERE before < ?3`,
      ...[this.owner, this.lastDocument, ROWS_PER_READ],
    );
    if (rows.length > 0) {
      this.adding = this.add(rows.sort((one, other) => one.id - other.id));
      return true;
    }
    this.dropRemoved();
    this.revision = revision;
    return false;
  }

  private *add(rows: readonly DocumentRow[]): Generator<void> {
    for (const { id, first_passage: firstPassage, terms, counts } of rows) {
      const firstSlot = this.lexical.slots;
      yield* this.lexical.add({ terms, counts: new Uint32Array(counts) });
      const passages = this.lexical.slots - firstSlot;
      for (let offset = 0; offset < passages; offset++) this.passageIds.push(firstPassage + offset);
      this.placements.set(id, { firstSlot, firstPassage, passages });
      this.lastDocument = id;
    }
  }

  /** Tells whether there may be more to do. */
  private stepVectors({ model, dimensions }: Space): boolean {
    if (this.embedded?.index.dimensions !== dimensions) {
      this.embedded = { index: new VectorIndex(dimensions), lastVector: 0 };
    }
    const { embedded } = this;
    const rows = this.database.all<VectorRow>(
      `SELECT vectors.id, document, passage, vector
       FROM vectors CROSS JOIN passages ON passages.id = passage CROSS JOIN documents ON documents.id = document
       WHERE vectors.id > ? AND owner = ? AND model = ? AND length(vector) = ? ORDER BY vectors.id LIMIT ?`,
      ...[embedded.lastVector, this.owner, model, dimensions, ROWS_PER_READ],
    );
    for (const { id, document, passage, vector } of rows) {
      const place = this.placements.get(document);
      if (place)
        embedded.index.set(place.firstSlot + passage - place.firstPassage, new Int8Array(vector));
      embedded.lastVector = id;
    }
    if (rows.length === ROWS_PER_READ) return true;
    // Other owners' vectors need not be passed over again.
    embedded.lastVector =
      this.database.get<{ id: number | null }>('SELECT max(id) AS id FROM vectors')?.id ?? 0;
    return false;
  }

  private dropRemoved(): void {
    const { database, owner } = this;
    const stored = database.get<{ count: number }>(
      'SELECT count(*) AS count FROM documents WHERE owner = ?',
      owner,
    );
    if (stored?.count === this.placements.size) return;
    // As one JSON text: libsql is slow to make a row.
    const row = database.get<{ ids: string }>(
      'SELECT json_group_array(id) AS ids FROM documents WHERE owner = ?',
      owner,
    );
    const kept = new Set(JSON.parse(row?.ids ?? '[]') as number[]);
    for (const [id, { firstSlot, passages }] of this.placements) {
      if (kept.has(id)) continue;
      this.placements.delete(id);
      for (let slot = firstSlot; slot < firstSlot + passages; slot++) {
        this.lexical.remove(slot);
        this.embedded?.index.remove(slot);
      }
    }
  }
}
