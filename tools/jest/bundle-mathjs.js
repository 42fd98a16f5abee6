import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../bootstrap/processes.js';

/** Jest loads every module anew for each test file, and mathjs has over a thousand. */
export default async function bundleMathjs() {
  const bundle = join(ROOT, 'node_modules/.cache/quaestio/mathjs.mjs');
  // Nx runs several jest processes at once: none may see a half-written bundle.
  const draft = `${bundle}.${process.pid}`;
  await build({
    stdin: { contents: "export * from 'mathjs';", resolveDir: join(ROOT, 'libs/math') },
    outfile: draft,
    bundle: true,
    format: 'esm',
    platform: 'node',
  });
  renameSync(draft, bundle);
}
