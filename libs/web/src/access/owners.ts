import type { Context } from 'hono';
import { getCookie } from 'hono/cookie';
import { createMiddleware } from 'hono/factory';
import { HTTPException } from 'hono/http-exception';
import type { Visit } from '../shell/visit.js';
import { LIFETIME_MS } from '../store/passes.js';
import { keepCookie } from './cookies.js';
import { ownOrigin } from './origin.js';

/** A browser shares cookies between ports, so two servers on one machine need two names. */
function cookieName(): string {
  const { protocol, port } = new URL(ownOrigin());
  return `${protocol === 'https:' ? '__Host-' : ''}quaestio${port}`;
}

/** Says whether the invitation was still good. */
export async function signIn(visit: Context<Visit>, invitation: string): Promise<boolean> {
  const secret = await visit.var.site.passes.accept(invitation);
  if (secret !== undefined) keepCookie(visit, cookieName(), secret, LIFETIME_MS.sign_in);
  return secret !== undefined;
}

export async function signOut(visit: Context<Visit>): Promise<void> {
  await visit.var.site.passes.end(getCookie(visit, cookieName()) ?? '');
  keepCookie(visit, cookieName(), '', 0);
}

/** Sets `owner`, if the browser is signed in. No API key counts here. */
export const recogniseOwner = createMiddleware<Visit>((visit, next) => {
  const { site } = visit.var;
  const secret = getCookie(visit, cookieName());
  const name = secret && site.passes.holderOf('sign_in', secret);
  if (name) visit.set('owner', site.ownerNamed(name));
  return next();
});

export const ownersOnly = createMiddleware<Visit>((visit, next) => {
  if (!visit.var.owner) throw new HTTPException(401);
  return next();
});
