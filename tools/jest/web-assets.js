// A transformer that lets jest cache the web app's assets, which each test file would otherwise build.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../bootstrap/processes.js';
import { precompute } from '../build/precompute.js';

const SOURCES = join(ROOT, 'libs/web/src');
const FOR_BROWSERS = /^assets[\\/]|\.(?:css|svg|browser\.ts)$/;

export default {
  getCacheKey() {
    const hash = createHash('sha256').update(readFileSync(join(ROOT, 'package-lock.json')));
    for (const name of readdirSync(SOURCES, { recursive: true })) {
      if (FOR_BROWSERS.test(name)) hash.update(name).update(readFileSync(join(SOURCES, name)));
    }
    return hash.digest('hex');
  },
  processAsync: async (_source, path) => ({ code: (await precompute(path)).code }),
};
