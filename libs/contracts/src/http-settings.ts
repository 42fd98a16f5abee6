import type { Variables } from './environment.js';
import { InputError } from './errors.js';
import { LIMITS } from './limits.js';

const MIB = 1024 * 1024;

export function parseHttp(variables: Variables) {
  return {
    mayRunCode: variables.boolean('HTTP_RUN_CODE') ?? false,
    /** Host names by which the server may be reached, besides those of loopback. */
    allowedHosts: listOf(variables, 'HTTP_ALLOWED_HOSTS', hostnameOf, 'exams.example.org'),
    /** Web origins whose pages may call the server, besides those on loopback. */
    allowedOrigins: listOf(variables, 'HTTP_ALLOWED_ORIGINS', originOf, 'https://app.example.org'),
    maxBodyBytes: maxBodyBytes(variables),
    /** For each key. 0 is no limit. */
    requestsPerMinute: variables.integer('HTTP_REQUESTS_PER_MINUTE', 0) ?? 3000,
    /** What `quaestio connect` sends as its Authorization header. */
    authorization: variables.text('AUTHORIZATION'),
  };
}

export function parseWeb(variables: Variables) {
  return {
    /** The origin at which people reach the pages, when it is not the one that is listened on. */
    url: webUrl(variables),
    /** Whether the page that solves and checks needs no sign-in. */
    opensSolving: variables.boolean('WEB_OPEN_SOLVING') ?? false,
  };
}

function webUrl(variables: Variables): string | undefined {
  const address = variables.text('WEB_URL');
  if (address === undefined) return undefined;
  const origin = /^https?:/i.test(address) ? originOf(address) : undefined;
  if (origin !== undefined) return origin;
  throw new InputError('QUAESTIO_WEB_URL', 'must be like https://exams.example.org, with no path');
}

function maxBodyBytes(variables: Variables): number {
  const bytes = (variables.integer('HTTP_MAX_BODY_MB', 1) ?? 32) * MIB;
  if (bytes <= LIMITS.messageBytes) return bytes;
  throw new InputError('QUAESTIO_HTTP_MAX_BODY_MB', `must be at most ${LIMITS.messageBytes / MIB}`);
}

function listOf(
  variables: Variables,
  name: string,
  read: (item: string) => string | undefined,
  example: string,
): string[] {
  return (variables.text(name)?.match(/[^\s,]+/g) ?? []).map((item) => {
    const value = item.includes('*') ? undefined : read(item);
    if (value !== undefined) return value;
    throw new InputError(`QUAESTIO_${name}`, `must be a list like ${example}, not "${item}"`);
  });
}

function hostnameOf(host: string): string | undefined {
  const origin = originOf(`http://${host}`);
  return origin && new URL(origin).hostname;
}

/** As a browser writes it, so that the two can be compared as text. */
function originOf(address: string): string | undefined {
  if (!URL.canParse(address)) return undefined;
  const { protocol, host, pathname } = new URL(address);
  return host !== '' && pathname.length <= '/'.length ? `${protocol}//${host}` : undefined;
}
