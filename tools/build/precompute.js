// A `*.precomputed.ts` module is run when building, and only its default export is shipped, as JSON.
// If that holds other people's work, the module also exports `inputs`, the files that it came from.
import { execFile } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ROOT } from '../bootstrap/processes.js';

export const PRECOMPUTED = /\.precomputed\.ts$/;

const ON_SOURCES = ['--import=tsx', '--conditions=@quaestio/source', '--input-type=module'];
const PRINT_EXPORTS = 'console.log(JSON.stringify({ ...(await import(process.argv[1])) }));';

export async function precompute(path) {
  const args = [...ON_SOURCES, '--eval', PRINT_EXPORTS, pathToFileURL(path).href];
  const options = { cwd: ROOT, maxBuffer: Infinity };
  const { stdout } = await promisify(execFile)(process.execPath, args, options);
  const { default: value, inputs = [] } = JSON.parse(stdout);
  // V8 reads JSON faster than the same object as code.
  return { code: `export default JSON.parse(${JSON.stringify(JSON.stringify(value))});`, inputs };
}

/** An esbuild plugin, which adds each module's `inputs` to the list. */
export function precomputing(allInputs) {
  return {
    name: 'precompute',
    setup(bundler) {
      bundler.onLoad({ filter: PRECOMPUTED }, async ({ path }) => {
        const { code, inputs } = await precompute(path);
        allInputs.push(...inputs);
        return { contents: code };
      });
    },
  };
}
