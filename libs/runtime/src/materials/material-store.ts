import type { Embedder, Settings } from '@quaestio/contracts';
import type { Knowledge, Shelf } from '@quaestio/knowledge';
import type { Workplace } from '../work/workplace.js';
import { type StoreFiles, storeFiles } from './store-files.js';

/** The one store of a process, which holds every owner's study materials. */
export interface MaterialStore {
  location(): StoreFiles;
  shelf(owner: string | undefined): Promise<Shelf>;
  /** Stops embedding in the background, and closes the store. */
  close(): Promise<void>;
}

export function createMaterialStore(
  settings: Settings,
  workplace: Workplace,
  embedder: () => Promise<Embedder | undefined>,
): MaterialStore {
  let located: StoreFiles | undefined;
  let knowledge: Promise<Knowledge> | undefined;
  const location = () => (located ??= storeFiles(settings));

  async function load(): Promise<Knowledge> {
    const { createKnowledge } = await import('@quaestio/knowledge');
    return createKnowledge({
      ...location(),
      embedder: settings.providers.EMBEDDING && (await embedder()),
      changeApart:
        workplace.lanes === undefined
          ? undefined
          : (change, call) => workplace.run('changeShelf', [change], false, call),
    });
  }

  return {
    location,
    shelf: async (owner) => (await (knowledge ??= load())).shelf(owner),
    close: async () => (await knowledge)?.close(),
  };
}
