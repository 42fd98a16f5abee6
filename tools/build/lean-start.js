// esbuild plugins that trim what every server start must load.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';

const SHIMS_FILE = /@modelcontextprotocol[\\/]server[\\/]dist[\\/]shimsNode\.mjs$/;
const SHIMS = `
export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from '@modelcontextprotocol/server/validators/cf-worker';
export const process = globalThis.process;
`;

/**
 * The SDK loads Ajv to validate elicitation replies, which Quaestio never asks for. This gives it
 * the small validator that it uses outside Node.
 */
const withoutAjv = {
  name: 'without-ajv',
  setup(bundler) {
    bundler.onLoad({ filter: SHIMS_FILE }, () => ({ contents: SHIMS }));
  },
};

/**
 * The model client keeps all of zod, locales included. With a copy of its own, the SDK loads only
 * the part that it uses, instead of a chunk shared with that client.
 */
const ownZod = {
  name: 'own-zod',
  setup(bundler) {
    const namespace = 'sdk-zod';
    async function resolveCopy({ path, kind, resolveDir }) {
      const resolved = await bundler.resolve(path, { kind, resolveDir });
      return {
        path: resolved.path,
        errors: resolved.errors,
        sideEffects: resolved.sideEffects,
        namespace,
      };
    }
    bundler.onResolve({ filter: /^zod(\/|$)/, namespace: 'file' }, (request) =>
      request.importer.includes('@modelcontextprotocol') ? resolveCopy(request) : undefined,
    );
    bundler.onResolve({ filter: /^/, namespace }, resolveCopy);
    bundler.onLoad({ filter: /^/, namespace }, ({ path }) => ({
      contents: readFileSync(path),
      resolveDir: dirname(path),
    }));
  },
};

/** dotenv loads Node's crypto for encrypted vaults. Quaestio calls only its parser. */
const dotenvWithoutCrypto = {
  name: 'dotenv-without-crypto',
  setup(bundler) {
    const namespace = 'empty';
    bundler.onResolve({ filter: /^crypto$/ }, ({ path, importer }) =>
      /[\\/]dotenv[\\/]/.test(importer) ? { path, namespace } : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace }, () => ({ contents: '' }));
  },
};

export const LEAN_START = [withoutAjv, ownZod, dotenvWithoutCrypto];
