import { createHash, randomBytes } from 'node:crypto';
import type { PublicVisit } from '@quaestio/contracts';
import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { keepCookie } from '../../access/cookies.js';
import { currentVisit } from '../../shell/visit.js';

const COOKIE = 'quaestio-respondent';
const FRAME_COOKIE = 'quaestio-framed-respondent';
const TOKEN = /^[\w-]{32}$/;
/** Long enough to come back for the marks. */
const LIFETIME_MS = 90 * 24 * 60 * 60 * 1000;

export const newToken = () => randomBytes(24).toString('base64url');

const wellFormed = (token: string | undefined) => (TOKEN.test(token ?? '') ? token : undefined);

/** Some browsers keep no cookie for a frame, and a test must leave the cookie alone. */
export const tokenInAddress = (visit: Context) => wellFormed(visit.req.query('t'));

export const tokenInCookie = (visit: Context) =>
  wellFormed(getCookie(visit, FRAME_COOKIE) ?? getCookie(visit, COOKIE));

export const tokenOf = (visit: Context) => tokenInAddress(visit) ?? tokenInCookie(visit);

/** A browser that holds no token gets one that names no session. */
export function visitorOf(visit: Context, token = tokenOf(visit) ?? newToken()): PublicVisit {
  return { public_slug: visit.req.param('slug') ?? '', token };
}

/** Each form has a cookie of its own. */
export function keepToken(visit: Context, token: string): void {
  const path = pathOf(visit);
  if (!isFramedElsewhere(visit)) return keepCookie(visit, COOKIE, token, LIFETIME_MS, path);
  // No SameSite cookie reaches such a frame. A partitioned one reaches it on that site alone.
  setCookie(visit, FRAME_COOKIE, token, {
    path,
    httpOnly: true,
    secure: true,
    sameSite: 'None',
    partitioned: true,
    maxAge: LIFETIME_MS / 1000,
  });
}

function isFramedElsewhere(visit: Context): boolean {
  const { req } = visit;
  const isEntering =
    req.header('Sec-Fetch-Dest') === 'iframe' && req.header('Sec-Fetch-Site') === 'cross-site';
  return isEntering || getCookie(visit, FRAME_COOKIE) !== undefined;
}

export function pathOf(visit: Context): string {
  return `/f/${encodeURIComponent(visit.req.param('slug') ?? '')}`;
}

/** The address of the page or of one of its actions, with the token if this one came with it. */
export function addressOf(action = ''): string {
  const visit = currentVisit();
  const token = tokenInAddress(visit);
  return pathOf(visit) + (action && `/${action}`) + (token ? `?t=${token}` : '');
}

/** Names a session's unsent answers in the browser's storage, without giving scripts its token. */
export function draftsName(): string {
  const digest = createHash('sha256').update(`drafts ${tokenOf(currentVisit())}`);
  return `quaestio ${digest.digest('base64url').slice(0, 16)}`;
}
