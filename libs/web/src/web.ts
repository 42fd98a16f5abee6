import { join } from 'node:path';
import { dataFolder, type Quaestio } from '@quaestio/runtime';
import type { ApiKeys } from './api-keys.js';
import { createApp } from './app.js';
import { invitationPath } from './pages/sign-in/route.js';
import type { Connection } from './connection.js';
import { createVisitorSolver } from './solving/access.js';
import { Passes } from './store/passes.js';
import { openWebDatabase } from './store/schema.js';

export interface WebOptions {
  quaestio: Quaestio;
  /** Without them there is no page of API keys. */
  keys?: ApiKeys;
  /** The store of sign-ins and unsaved work: `web.db` in the data folder, unless given. */
  path?: string;
  /** Gets each failure that is not a visitor's doing. The visitor is told nothing of its cause. */
  onError(error: unknown): void;
}

export interface Web {
  fetch(request: Request, connection?: Connection): Promise<Response>;
  /** The path of a link that signs one browser in as that owner, within a week. */
  invite(user: string): Promise<string>;
  /** Ends an owner's sign-ins and unused links, and gives how many there were. */
  signOut(user: string): Promise<number>;
  /** Leaves `quaestio` and `keys` open. */
  close(): Promise<void>;
}

export async function createWeb({ quaestio, keys, path, onError }: WebOptions): Promise<Web> {
  const database = await openWebDatabase(path ?? join(dataFolder(), 'web.db'));
  const passes = new Passes(database);
  const visitorSolver = createVisitorSolver(quaestio.settings);
  const app = createApp({ quaestio, visitorSolver, keys, passes, report: onError });
  return {
    fetch: async (request, connection = {}) => app.fetch(request, connection),
    invite: async (user) => invitationPath(await passes.invite(user)),
    signOut: (user) => passes.endAllOf(user),
    async close() {
      database.close();
      await visitorSolver?.close();
    },
  };
}
