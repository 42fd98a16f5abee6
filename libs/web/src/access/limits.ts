import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { createMiddleware } from 'hono/factory';
import { HTTPException } from 'hono/http-exception';
import type { Visit } from '../shell/visit.js';

const MINUTE_MS = 60_000;

export const KIB = 1024;
export const MIB = 1024 * KIB;

/** Refuses with 429 past so many requests in a minute: from one address, unless told what to count by. */
export function limitRate(
  perMinute: number,
  countedBy: (visit: Context<Visit>) => string | undefined = (visit) => visit.env.address,
) {
  const counts = new Map<string | undefined, number>();
  let endsAt = 0;
  return createMiddleware<Visit>((visit, next) => {
    const now = Date.now();
    if (now >= endsAt) {
      counts.clear();
      endsAt = now + MINUTE_MS;
    }
    const name = countedBy(visit);
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    if (count <= perMinute) return next();
    visit.header('Retry-After', String(Math.ceil((endsAt - now) / 1000)));
    throw new HTTPException(429);
  });
}

/** Refuses a larger body with 413. */
export function limitSize(bytes: number) {
  const limit = bodyLimit({ maxSize: bytes });
  return createMiddleware((visit, next) => {
    // Hono's own check makes a stream of every body, which costs more than a short answer does.
    const fits =
      Number(visit.req.header('Content-Length')) <= bytes && !visit.req.header('Transfer-Encoding');
    return fits ? next() : limit(visit, next);
  });
}

/** Refuses with 429 while so many requests, from anywhere, are under way. */
export function limitAtOnce(most: number) {
  let underWay = 0;
  return createMiddleware<Visit>(async (_visit, next) => {
    if (underWay >= most) throw new HTTPException(429);
    underWay += 1;
    await next().finally(() => (underWay -= 1));
  });
}
