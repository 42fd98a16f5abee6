import { currentVisit } from '../shell/visit.js';

/** Where the visitor reaches the site. Behind a proxy, only the operator's setting tells. */
export function ownOrigin(): string {
  const { req, var: variables } = currentVisit();
  return variables.site.quaestio.settings.web.url ?? new URL(req.url).origin;
}

/** Where other people reach the site, as far as is known. */
export function publicOrigin(): string {
  const origin = ownOrigin();
  return isLocal(origin) ? (currentVisit().env.networkOrigin ?? origin) : origin;
}

/** Whether only the server's own machine can use it. */
export function isLocal(origin: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(new URL(origin).hostname);
}
