import { join } from 'node:path';
import { dataFolder, type Quaestio } from '@quaestio/runtime';
import type { Database } from '@quaestio/storage';
import type { ApiKeys } from './api-keys.js';
import { createApp } from './app.js';
import type { Connection } from './connection.js';
import { Proofs } from './forms/proofs.js';
import { invitationPath } from './pages/sign-in/route.js';
import type { Owner } from './shell/visit.js';
import { createVisitorSolver } from './solving/access.js';
import { Drafts } from './store/drafts.js';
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
  /** Rewrites a library's warning before it is shown, as to take the server's paths out of it. */
  censor?(warning: string): string;
}

export interface Web {
  /** What it serves, such as `GET /f/:slug`. */
  routes: readonly string[];
  fetch(request: Request, connection?: Connection): Promise<Response>;
  /** The path of a link that signs one browser in as that owner, within a week. */
  invite(user: string): Promise<string>;
  /** Ends an owner's sign-ins and unused links, and gives how many there were. */
  signOut(user: string): Promise<number>;
  /** Leaves `quaestio` and `keys` open. */
  close(): Promise<void>;
}

export async function createWeb(options: WebOptions): Promise<Web> {
  const { quaestio, keys, path, onError, censor = String } = options;
  const database = await openWebDatabase(path ?? join(dataFolder(), 'web.db'));
  const passes = new Passes(database);
  const visitorSolver = createVisitorSolver(quaestio.settings);
  const ownerNamed = ownersOf(quaestio, database);
  const app = createApp({
    quaestio,
    visitorSolver,
    keys,
    passes,
    ownerNamed,
    censor,
    report: onError,
  });
  const endpoints = app.routes.filter(({ method }) => method !== 'ALL');
  return {
    routes: [...new Set(endpoints.map(({ method, path }) => `${method} ${path}`))],
    fetch: async (request, connection = {}) => app.fetch(request, connection),
    invite: async (user) => invitationPath(await passes.invite(user)),
    signOut: (user) => passes.endAllOf(user),
    async close() {
      database.close();
      await visitorSolver?.close();
    },
  };
}

function ownersOf(shared: Quaestio, database: Database): (name: string) => Owner {
  const owners = new Map<string, Owner>();
  function create(name: string): Owner {
    const quaestio = shared.forUser({ name, mayRunCode: false });
    return {
      name,
      quaestio,
      drafts: new Drafts(database, name),
      sharesRead: new Map(),
      proofs: new Proofs(quaestio.forms),
    };
  }
  return (name) => {
    const owner = owners.get(name) ?? create(name);
    owners.set(name, owner);
    return owner;
  };
}
