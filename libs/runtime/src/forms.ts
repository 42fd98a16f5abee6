import type { ChatModel, Settings } from '@quaestio/contracts';
import type { Solver } from '@quaestio/solver';
import type { Materials } from './materials/materials.js';

export interface Forms {
  readonly owner: string | undefined;
}

interface OwnerParts {
  /** The local user, unless given. */
  owner: string | undefined;
  model(): Promise<ChatModel | undefined>;
  solver(): Promise<Solver>;
  materials: Materials;
}

/** The one store of a process, which holds every owner's forms. */
export function createFormStore(settings: Settings) {
  return {
    settings,
    formsOf: ({ owner }: OwnerParts): Forms => ({ owner }),
    close: () => Promise.resolve(),
  };
}
