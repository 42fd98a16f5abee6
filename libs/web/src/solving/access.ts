import type { Settings } from '@quaestio/contracts';
import { createQuaestio, type Quaestio } from '@quaestio/runtime';
import type { Context } from 'hono';
import { every } from 'hono/combine';
import { createMiddleware } from 'hono/factory';
import { HTTPException } from 'hono/http-exception';
import { limitAtOnce, limitRate, limitSize, MIB } from '../access/limits.js';
import type { Visit } from '../shell/visit.js';

/** Thirty pupils behind one address, each asking or typing every few seconds. */
const VISITOR_REQUESTS_A_MINUTE = 1200;
/** Each may hold a file in memory while it waits for its turn. */
const VISITORS_AT_ONCE = 40;
/** A phone's photo. */
const VISITOR_BYTES = 12 * MIB;
/** No user can be given this name, so it has no materials. */
const VISITOR = '(visitor)';

/** Serves those who are not signed in, if the operator lets them in: with no model, it costs nothing. */
export function createVisitorSolver(settings: Settings): Quaestio | undefined {
  if (!settings.web.opensSolving) return undefined;
  const off = Object.keys(settings.providers).map((name) => [name, undefined] as const);
  const providers = { ...settings.providers, ...Object.fromEntries(off) };
  const quaestio = createQuaestio({ ...settings, providers }, { jobs: 1 });
  return quaestio.forUser({ name: VISITOR, mayRunCode: false });
}

export function solverOf({ var: { owner, site } }: Context<Visit>): Quaestio {
  const quaestio = owner?.quaestio ?? site.visitorSolver;
  if (!quaestio) throw new HTTPException(401);
  return quaestio;
}

export function limitSolving(settings: Settings) {
  const ofOwners = limitSize(settings.http.maxBodyBytes);
  const ofVisitors = every(
    limitRate(VISITOR_REQUESTS_A_MINUTE),
    limitAtOnce(VISITORS_AT_ONCE),
    limitSize(VISITOR_BYTES),
  );
  return createMiddleware<Visit>((visit, next) => {
    if (visit.var.owner) return ofOwners(visit, next);
    if (visit.var.site.visitorSolver) return ofVisitors(visit, next);
    throw new HTTPException(401);
  });
}
