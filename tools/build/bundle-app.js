// Bundles one app. Each `import()` becomes a chunk of its own, so heavy code loads on first use.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../bootstrap/processes.js';
import { LEAN_SDK } from './lean-sdk.js';

/** CommonJS dependencies call `require`, which an ES module lacks. */
const REQUIRE_SHIM = [
  "import { createRequire as createBundleRequire } from 'node:module';",
  'const require = createBundleRequire(import.meta.url);',
].join('\n');

const app = join(ROOT, process.argv[2]);
rmSync(join(app, 'dist'), { recursive: true, force: true });
await build({
  entryPoints: [join(app, 'src/main.ts')],
  outdir: join(app, 'dist'),
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  conditions: ['@quaestio/source'],
  banner: { js: REQUIRE_SHIM },
  plugins: LEAN_SDK,
  // Less to parse at start-up. Names and line breaks stay, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  logLevel: 'warning',
});
