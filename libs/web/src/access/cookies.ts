import type { Context } from 'hono';
import { setCookie } from 'hono/cookie';
import { ownOrigin } from './origin.js';

/** Sets a cookie that no script reads and no other site's request carries. A lifetime of 0 ends it. */
export function keepCookie(
  visit: Context,
  name: string,
  value: string,
  lifetimeMs: number,
  path = '/',
): void {
  setCookie(visit, name, value, {
    path,
    httpOnly: true,
    sameSite: 'Lax',
    secure: ownOrigin().startsWith('https:'),
    maxAge: lifetimeMs / 1000,
  });
}
