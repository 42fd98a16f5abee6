import { createHash } from 'node:crypto';
import {
  type CallOptions,
  InputError,
  LIMITS,
  type Material,
  parseInput,
  type StoredMaterial,
} from '@quaestio/contracts';
import { MaterialName } from '@quaestio/contracts/internal';
import { type Database, StorageError } from '@quaestio/storage';
import { type Page, type Passage, splitPassages } from '../text/split-passages.js';
import { countTerms, type TermCounts } from './term-counts.js';

export interface NewMaterial {
  document_id: string;
  title: string;
  /** Plain text or Markdown, whole or by page. */
  content: string | readonly Page[];
  /** What a hit cites: the title, unless given. */
  source?: string | null | undefined;
}

/** A document that is ready to store. The slow work is done, so the write lock is held briefly. */
export interface PreparedDocument extends Material {
  passages: Passage[];
  characters: number;
  termCounts: TermCounts;
}

/** A document whose names and size are in order. */
export interface CheckedDocument extends Material {
  pages: readonly Page[];
  characters: number;
}

export function checkDocument(material: NewMaterial): CheckedDocument {
  const document_id = parseInput(MaterialName, material.document_id, 'document_id');
  const title = parseInput(MaterialName, material.title, 'title');
  const source = parseInput(
    MaterialName,
    material.source?.trim() ? material.source : title,
    'source',
  );
  const { content } = material;
  if (typeof content !== 'string' && !Array.isArray(content))
    throw new InputError('content', 'is required');
  const pages: readonly Page[] = typeof content === 'string' ? [{ text: content }] : content;
  const characters = pages.reduce((sum, { text }) => sum + text.length, 0);
  if (characters > LIMITS.materialChars) {
    const remedy = `has ${characters} characters, over the limit of ${LIMITS.materialChars}; add it in parts`;
    throw new InputError('content', remedy);
  }
  return { document_id, title, source, pages, characters };
}

export async function prepareDocument(
  { pages, ...document }: CheckedDocument,
  options?: CallOptions,
): Promise<PreparedDocument> {
  const passages = splitPassages(pages);
  if (passages.length === 0) throw new InputError('content', 'must not be blank');
  const termCounts = await countTerms(document.title, passages, options);
  return { ...document, passages, termCounts };
}

/** Stores a document in place of any with its id, and tells whether there was one. */
export function saveDocument(
  database: Database,
  owner: string,
  document: PreparedDocument,
): boolean {
  const { document_id, title, source, passages, characters, termCounts } = document;
  return database.write(() => {
    const replaced = deleteDocument(database, owner, document_id);
    const { id } = database.run(
      `INSERT INTO documents (owner, document_id, title, source, passages, characters, added_at)
       VALUES (?, ?, ?, ?, ?, ?, ?)`,
      ...[owner, document_id, title, source, passages.length, characters, new Date().toISOString()],
    );
    // Under the write lock these ids are consecutive.
    const insert = 'INSERT INTO passages (document, page, heading, text) VALUES (?, ?, ?, ?)';
    const ids = passages.map(
      ({ page, heading, text }) => database.run(insert, id, page, heading, text).id,
    );
    saveTermCounts(database, id, ids[0], termCounts);
    return replaced;
  });
}

function saveTermCounts(
  database: Database,
  document: number,
  firstPassage: number | undefined,
  { terms, counts }: TermCounts,
): void {
  const sql = 'INSERT OR REPLACE INTO term_counts SELECT id, ?, ?, ? FROM documents WHERE id = ?';
  database.run(sql, firstPassage, terms, new Uint8Array(counts.buffer), document);
}

export function deleteDocument(database: Database, owner: string, documentId: string): boolean {
  const sql = 'DELETE FROM documents WHERE owner = ? AND document_id = ?';
  return database.run(sql, owner, documentId).changes > 0;
}

/** 0 for a document that is not there. */
export function storedCharacters(database: Database, owner: string, documentId: string): number {
  const sql = 'SELECT characters FROM documents WHERE owner = ? AND document_id = ?';
  return database.get<{ characters: number }>(sql, owner, documentId)?.characters ?? 0;
}

export function listDocuments(database: Database, owner: string): StoredMaterial[] {
  return database.all(
    `SELECT document_id, title, source, passages, characters, added_at
     FROM documents WHERE owner = ? ORDER BY document_id`,
    owner,
  );
}

/** Equal for equal contents, in whatever order and whenever they were added. Undefined for none. */
export function digestDocuments(database: Database, owner: string): string | undefined {
  return database.read(() => {
    const documents = database.all<{ id: number; title: string; source: string }>(
      'SELECT id, title, source FROM documents WHERE owner = ?',
      owner,
    );
    const digests = documents.map(({ id, title, source }) => {
      const passages = database.all(
        'SELECT page, text FROM passages WHERE document = ? ORDER BY id',
        id,
      );
      return sha256(JSON.stringify([title, source, passages]));
    });
    return digests.length === 0 ? undefined : sha256(digests.sort().join());
  });
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export type PlacedPassage = Material & Passage;

export function readPassage(database: Database, id: number): PlacedPassage {
  const sql = `SELECT document_id, title, source, page, heading, text
    FROM passages JOIN documents ON documents.id = document WHERE passages.id = ?`;
  const passage = database.get<PlacedPassage>(sql, id);
  if (!passage) throw new StorageError(database.path, 'damaged', `passage ${id} is missing`);
  return passage;
}

/** Counts each document's terms again, from its passages. Resolves to the number of documents. */
export async function recountTerms(
  database: Database,
  owner: string,
  { signal, onProgress }: CallOptions,
): Promise<number> {
  const documents = database.all<{ id: number; title: string }>(
    'SELECT id, title FROM documents WHERE owner = ?',
    owner,
  );
  for (const [index, { id, title }] of documents.entries()) {
    const sql = 'SELECT id, page, heading, text FROM passages WHERE document = ? ORDER BY id';
    const passages = database.all<Passage & { id: number }>(sql, id);
    const counts = await countTerms(title, passages, { signal });
    await database.queueWrite(() => saveTermCounts(database, id, passages[0]?.id, counts), {
      signal,
    });
    onProgress?.({ done: index + 1, total: documents.length, message: 'Indexing' });
  }
  return documents.length;
}
