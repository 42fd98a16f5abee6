import type { CallOptions } from '@quaestio/contracts';
import { type Database, openDatabase } from '@quaestio/storage';
import {
  type CheckedDocument,
  deleteDocument,
  prepareDocument,
  saveDocument,
  storedCharacters,
} from './documents.js';
import { SCHEMA } from './schema.js';

export interface Change {
  owner: string;
  document_id: string;
  /** What takes the id's place. With none, its document is removed. */
  document?: CheckedDocument;
}

export interface Changed {
  /** Whether the id had a document before. */
  existed: boolean;
  passages: number;
}

/** A change to a store that the asking process has open. It survives a structured clone. */
export type ShelfChange = Change & { path: string };
export type ChangeApart = (change: ShelfChange, call: CallOptions) => Promise<Changed>;

/** Less text than this is indexed and stored in a few tens of milliseconds. */
const LARGE_CHARS = 50_000;
/** Deleting text costs about this share of adding it. */
const REMOVAL_SHARE = 0.05;

export function isLarge(
  database: Database | undefined,
  { owner, document_id, document }: Change,
): boolean {
  const removed = database ? storedCharacters(database, owner, document_id) : 0;
  return (document?.characters ?? 0) + REMOVAL_SHARE * removed > LARGE_CHARS;
}

/** The store is opened last, so that a document which is refused makes no file. */
export async function applyChange(
  open: () => Promise<Database>,
  { owner, document_id, document }: Change,
  call: CallOptions,
): Promise<Changed> {
  const prepared = document && (await prepareDocument(document, call));
  const database = await open();
  const existed = await database.queueWrite(
    () =>
      prepared
        ? saveDocument(database, owner, prepared)
        : deleteDocument(database, owner, document_id),
    { signal: call.signal },
  );
  return { existed, passages: prepared?.passages.length ?? 0 };
}

/** Makes a change on a connection of its own. If its process is killed, nothing is changed. */
export async function changeShelf({ path, ...change }: ShelfChange): Promise<Changed> {
  const database = await openDatabase(path, SCHEMA, { isChecked: true });
  try {
    return await applyChange(() => Promise.resolve(database), change, {});
  } finally {
    database.close();
  }
}
