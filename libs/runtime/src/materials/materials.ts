import {
  type AddedMaterial,
  type AddMaterialRequest,
  AddMaterialRequestSchema,
  type CallOptions,
  parseInput,
  type Retriever,
} from '@quaestio/contracts';
import type { SourceFile } from '@quaestio/extract';
import type { AddOptions, NewMaterial, Shelf } from '@quaestio/knowledge';
import type { AllowedFiles } from '../files/allowed-files.js';
import type { MaterialStore } from './material-store.js';
import { readFileText, readMaterial } from './read-material.js';
import { storeExists, type StoreFiles } from './store-files.js';

/** One owner's study materials. A store that cannot be used rejects with a `StorageError`. */
export interface Materials
  extends Pick<Shelf, 'search' | 'list' | 'remove' | 'digest' | 'embed' | 'reindex'>, Retriever {
  add(request: AddMaterialRequest, options?: CallOptions): Promise<AddedMaterial>;
  /** Adds a file that the caller has read itself. */
  addFile(
    file: SourceFile,
    names: Omit<NewMaterial, 'content'>,
    options?: AddOptions,
  ): Promise<AddedMaterial>;
  /** Where the store is, or will be, and whether it is there yet. */
  locate(): StoreFiles & { exists: boolean };
}

interface Parts {
  store: MaterialStore;
  files: AllowedFiles;
  owner: string | undefined;
  isLongLived: boolean | undefined;
}

export function createMaterials({ store, files, owner, isLongLived }: Parts): Materials {
  const { location } = store;
  const shelf = () => store.shelf(owner);

  async function add(material: NewMaterial, warnings: string[], options: AddOptions) {
    const added = await (await shelf()).add(material, options);
    return { ...added, warnings: [...warnings, ...added.warnings] };
  }

  return {
    async add(input, options = {}) {
      const request = parseInput(AddMaterialRequestSchema, input);
      const { content, fileName, warnings } = await readMaterial(request, files, options);
      return add({ ...request, content, source: request.source || fileName }, warnings, options);
    },
    async addFile(file, names, options = {}) {
      const { content, warnings } = await readFileText(file, options);
      return add({ ...names, content }, warnings, options);
    },
    async retrieve(question, options) {
      // With no store, solving does not even load the library.
      if (!storeExists(location())) return { hits: [], warnings: [] };
      return (await shelf()).retrieve(question, { ...options, catchesUp: isLongLived });
    },
    search: async (request, options) => (await shelf()).search(request, options),
    list: async () => (await shelf()).list(),
    remove: async (documentId, options) => (await shelf()).remove(documentId, options),
    digest: async () => (storeExists(location()) ? (await shelf()).digest() : undefined),
    embed: async (options) => (await shelf()).embed(options),
    reindex: async (options) => (await shelf()).reindex(options),
    locate: () => ({ ...location(), exists: storeExists(location()) }),
  };
}
