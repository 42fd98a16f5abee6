import type { Language } from '@quaestio/contracts';
import type { Quaestio } from '@quaestio/runtime';
import type { Context } from 'hono';
import { getContext } from 'hono/context-storage';
import type { Child } from 'hono/jsx';
import type { ApiKeys } from '../api-keys.js';
import type { Connection } from '../connection.js';
import type { Proofs } from '../forms/proofs.js';
import type { Drafts } from '../store/drafts.js';
import type { Passes } from '../store/passes.js';

/** What all visits share. */
export interface Site {
  /** Acts for nobody in particular: an owner's pages use their own. */
  quaestio: Quaestio;
  /** Solves for those who are not signed in, if the operator allows it. */
  visitorSolver: Quaestio | undefined;
  keys: ApiKeys | undefined;
  passes: Passes;
  ownerNamed(name: string): Owner;
  /** Logs a failure that is not the visitor's doing. */
  report(error: unknown): void;
  censor(warning: string): string;
}

export interface Owner {
  name: string;
  quaestio: Quaestio;
  drafts: Drafts;
  proofs: Proofs;
  /** How far each upload that is being read has got, by its name. */
  sharesRead: Map<string, number>;
  /** See `tell`. */
  news?: Child;
}

/** A request by anybody. */
export interface Visit {
  Bindings: Connection;
  Variables: { site: Site; language: Language; owner: Owner | undefined; isFramable?: true };
}

/** A request that has passed `ownersOnly`. */
export interface OwnerVisit extends Visit {
  Variables: Visit['Variables'] & { owner: Owner };
}

/** The request that is being answered, for views, which are not handed it. */
export function currentVisit(): Context<Visit> {
  return getContext<Visit>();
}
