// Jest loads every module anew for each test file, as does each pooled process, and these libraries
// have over a thousand with mathjs. So other packages get them bundled; their own tests read the sources.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../bootstrap/processes.js';

const FOLDER = join(ROOT, 'node_modules/.cache/quaestio/bundled');
const SOURCES = {
  // For the tests of libs/math, whose own bundle holds only what it uses.
  mathjs: 'mathjs',
  '@quaestio/math': './libs/math/src/index.ts',
  '@quaestio/prover': './libs/prover/src/index.ts',
  '@quaestio/verifier': './libs/verifier/src/index.ts',
};

/** Each package's name, with the file that stands for it. */
export const BUNDLED = Object.keys(SOURCES).map((name) => [
  name,
  join(FOLDER, `${basename(name)}.mjs`),
]);

export default async function bundleLibraries() {
  await Promise.all(BUNDLED.map(bundle));
  const paths = Object.fromEntries(BUNDLED.map(([name, file]) => [name, [file]]));
  const forProcesses = join(FOLDER, 'tsconfig.json');
  const config = {
    extends: join(ROOT, 'tsconfig.base.json'),
    include: [join(ROOT, 'libs')],
    compilerOptions: { paths },
  };
  writeWhole(forProcesses, JSON.stringify(config));
  process.env.TSX_TSCONFIG_PATH = forProcesses;
}

async function bundle([name, file]) {
  const { outputFiles } = await build({
    stdin: { contents: `export * from '${SOURCES[name]}';`, resolveDir: ROOT },
    write: false,
    bundle: true,
    external: ['@quaestio/*'],
    format: 'esm',
    platform: 'node',
  });
  writeWhole(file, outputFiles[0].contents);
}

/** Several runs may start at once, and none may see half a file. */
function writeWhole(path, contents) {
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, contents);
  renameSync(draft, path);
}
