// Compiles one lib to JavaScript and declarations in its dist folder.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runPackageBin } from '../bootstrap/processes.js';
import { precompute, PRECOMPUTED } from './precompute.js';
import { writeThirdPartyNotices } from './third-party-notices.js';

const lib = join(ROOT, process.argv[2]);
const dist = join(lib, 'dist');
rmSync(dist, { recursive: true, force: true });
// Checking would double the time, and `npm run typecheck` does it.
const flags = ['--noCheck', '-p', join(lib, 'tsconfig.build.json')];
const status = runPackageBin('typescript', 'tsc', flags);
if (status !== 0) process.exit(status);

const sources = readdirSync(join(lib, 'src'), { recursive: true });
const borrowed = [];
for (const source of sources.filter((name) => PRECOMPUTED.test(name))) {
  const { code, inputs } = await precompute(join(lib, 'src', source));
  writeFileSync(join(dist, source.replace(/\.ts$/, '.js')), code);
  borrowed.push(...inputs);
}
if (borrowed.length > 0) writeThirdPartyNotices(dist, borrowed);
