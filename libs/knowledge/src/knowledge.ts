import type { Embedder } from '@quaestio/contracts';
import { LOCAL_OWNER } from '@quaestio/contracts/internal';
import { Shelf } from './shelf.js';
import type { ChangeApart } from './store/changes.js';
import { Store, type StoreFiles } from './store/store.js';

export interface KnowledgeOptions extends StoreFiles {
  /** Adds search by meaning to search by words. */
  embedder?: Embedder | undefined;
  /** Does `changeShelf` in another process. Large documents are then indexed, stored and removed there. */
  changeApart?: ChangeApart | undefined;
}

export interface Knowledge {
  /** One owner's materials: by default the local user's, which is where a legacy store goes. */
  shelf(owner?: string): Shelf;
  /** Stops embedding in the background, and closes the store. */
  close(): Promise<void>;
}

/** Touches no file until a shelf is used. A store that cannot be used rejects with a `StorageError`. */
export function createKnowledge({ embedder, changeApart, ...files }: KnowledgeOptions): Knowledge {
  const store = new Store(files, changeApart);
  const closing = new AbortController();
  const shelves = new Map<string, Shelf>();
  return {
    shelf(owner = LOCAL_OWNER) {
      const shelf = shelves.get(owner) ?? new Shelf(store, owner, embedder, closing.signal);
      shelves.set(owner, shelf);
      return shelf;
    },
    async close() {
      closing.abort();
      await store.close();
    },
  };
}
