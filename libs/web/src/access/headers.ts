import { createMiddleware } from 'hono/factory';
import { HTTPException } from 'hono/http-exception';
import type { Visit } from '../shell/visit.js';
import { ownOrigin } from './origin.js';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // Temml and MathLive place the parts of a formula with style attributes.
  "style-src-attr 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
].join('; ');

export const securityHeaders = createMiddleware<Visit>(async (visit, next) => {
  await next();
  const { headers } = visit.res;
  const framing = `frame-ancestors ${visit.var.isFramable ? '*' : "'none'"}`;
  // An upload comes with a stricter policy of its own, and a browser enforces both.
  headers.append('Content-Security-Policy', `${POLICY}; ${framing}`);
  headers.set('X-Content-Type-Options', 'nosniff');
  headers.set('Referrer-Policy', 'same-origin');
  if (!headers.has('Cache-Control')) headers.set('Cache-Control', 'no-store');
});

/** Lets other sites embed the pages that it guards. */
export const framable = createMiddleware<Visit>((visit, next) => {
  visit.set('isFramable', true);
  return next();
});

/** Refuses a change that no page of ours sends. Hono's own guard passes any that is not a form. */
export const sameOriginChanges = createMiddleware<Visit>(({ req }, next) => {
  const isReading = req.method === 'GET' || req.method === 'HEAD';
  const isOurs =
    req.header('Sec-Fetch-Site') === 'same-origin' || req.header('Origin') === ownOrigin();
  if (!isReading && !isOurs) throw new HTTPException(403);
  return next();
});
