// Bundles one app. Each `import()` becomes a chunk of its own, so heavy code loads on first use.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import workspace from '../../package.json' with { type: 'json' };
import { ROOT } from '../bootstrap/processes.js';
import { precomputing } from './precompute.js';
import { writeThirdPartyNotices } from './third-party-notices.js';

/** CommonJS dependencies call `require`, which an ES module lacks. */
const REQUIRE_SHIM = [
  "import { createRequire as createBundleRequire } from 'node:module';",
  'const require = createBundleRequire(import.meta.url);',
].join('\n');

/** These find native code, WebAssembly or workers beside their own files. Apps depend on them. */
const UNBUNDLED = Object.keys(workspace.dependencies);

/** Packages of which another of their own builds is bundled. */
const BUILDS = {
  // Its main file is a UMD module, whose own `require` calls cannot be followed.
  'jsonc-parser': 'jsonc-parser/lib/esm/main.js',
  // The build for Node loads Ajv at start-up, for elicitation, which Quaestio never asks for.
  '@modelcontextprotocol/server/_shims':
    './node_modules/@modelcontextprotocol/server/dist/shimsBrowser.mjs',
};

const app = join(ROOT, process.argv[2]);
rmSync(join(app, 'dist'), { recursive: true, force: true });
const precomputedInputs = [];
const { metafile } = await build({
  absWorkingDir: ROOT,
  metafile: true,
  entryPoints: {
    main: join(app, 'src/main.ts'),
    // Started as processes of their own, by these names, from the folder of the chunks.
    'reader-process': join(ROOT, 'libs/extract/src/jobs/reader-process.ts'),
    'parser-process': join(ROOT, 'libs/sandbox/src/parsing/parser-process.ts'),
    'solver-process': join(ROOT, 'libs/runtime/src/work/solver-process.ts'),
  },
  outdir: join(app, 'dist'),
  bundle: true,
  external: UNBUNDLED,
  alias: BUILDS,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  conditions: ['@quaestio/source'],
  banner: { js: REQUIRE_SHIM },
  plugins: [precomputing(precomputedInputs)],
  // Less to parse at start-up. Names and line breaks stay, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  logLevel: 'warning',
});

writeThirdPartyNotices(join(app, 'dist'), [...Object.keys(metafile.inputs), ...precomputedInputs]);
