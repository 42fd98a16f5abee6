import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { createQuaestio, loadSettings } from '@quaestio/runtime';
import { createWeb } from '../web.js';
import { keysInMemory } from './keys.js';

const ORIGIN = 'http://localhost';

const endings = [];
afterAll(async () => {
  for (const end of endings.splice(0).reverse()) await end();
});

/** The web app over real stores in a folder of its own. Any failure that it reports fails the file. */
export async function createSite(settings = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'quaestio-web-'));
  const environment = {
    QUAESTIO_DISABLE_DOTENV: '1',
    QUAESTIO_FORMS_PATH: join(folder, 'forms'),
    QUAESTIO_KNOWLEDGE_BASE_PATH: join(folder, 'knowledge.db'),
    ...settings,
  };
  const quaestio = createQuaestio(loadSettings({ environment }));
  const failures = [];
  const onError = (error) => failures.push(error);
  const web = await createWeb({
    quaestio,
    keys: keysInMemory(),
    path: join(folder, 'web.db'),
    onError,
  });
  endings.push(async () => {
    await web.close();
    await quaestio.close();
    rmSync(folder, { recursive: true, force: true });
    expect(failures).toEqual([]);
  });

  return {
    web,
    /** The library as that owner, to set a scene or to see what a page did. */
    of: (name = 'ana') => quaestio.forUser({ name, mayRunCode: false }),
    visitor: () => client(web),
    async signedIn(name = 'ana') {
      const owner = client(web);
      await owner.post(await web.invite(name));
      return owner;
    },
    /** Serves it on loopback for a real browser, and gives the origin. */
    async listen() {
      const fetch = (request) => web.fetch(request);
      const server = serve({ fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
      await once(server, 'listening');
      endings.push(() => server.close().closeAllConnections());
      return `http://127.0.0.1:${server.address().port}`;
    },
  };
}

/** Keeps cookies and follows redirects, as a browser does. */
function client(web) {
  const cookies = new Map();

  async function send(path, { headers, ...init } = {}) {
    const cookie = [...cookies.values()].join('; ');
    const request = new Request(ORIGIN + path, {
      ...init,
      headers: { cookie, origin: ORIGIN, 'sec-fetch-site': 'same-origin', ...headers },
    });
    const response = await web.fetch(request);
    for (const line of response.headers.getSetCookie()) {
      cookies.set(line.split('=')[0], line.split(';')[0]);
    }
    const location = response.headers.get('location');
    if (location) return send(location);
    const bytes = Buffer.from(await response.arrayBuffer());
    const html = bytes.toString();
    return {
      path,
      status: response.status,
      headers: response.headers,
      bytes,
      html,
      text: textOf(html),
    };
  }

  return {
    send,
    get: (path, headers) => send(path, { headers }),
    /** A field may hold a text, a `File`, or a list of them. */
    post(path, fields = {}, headers = {}) {
      const body = new FormData();
      for (const [name, values] of Object.entries(fields)) {
        for (const value of [values].flat()) body.append(name, value);
      }
      return send(path, { method: 'POST', body, headers });
    },
  };
}

function textOf(html) {
  return html
    .replace(/<[^>]*>/g, ' ')
    .replaceAll('&quot;', '"')
    .replaceAll('&#39;', "'")
    .replace(/\s+/g, ' ');
}
