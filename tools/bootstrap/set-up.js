import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isInstalled } from './installed.js';
import { QUIETLY, ROOT, run, runNx } from './processes.js';

const BUILD_STAMP = join(ROOT, 'node_modules/.cache/quaestio/build.stamp');
const OLDEST_NODE = { major: 20, minor: 19 };

export function ensureInstalled() {
  requireSupportedNode();
  if (isInstalled()) return;
  console.error('Installing dependencies…');
  const npm = process.env.npm_execpath;
  // `npm start --silent` would otherwise hide why an install failed.
  const args = ['ci', '--include=dev', '--include=optional', '--loglevel=error'];
  const status = npm
    ? run(process.execPath, [npm, ...args], QUIETLY)
    : run('npm', args, { ...QUIETLY, shell: process.platform === 'win32' });
  if (status !== 0) fail('The install failed; its output is above.');
}

/** Nx would skip what is built too, but takes seconds to find that out. */
export function ensureBuilt() {
  const packages = ['apps', 'libs'].flatMap((group) =>
    readdirSync(join(ROOT, group))
      .map((name) => join(ROOT, group, name))
      .filter((folder) => existsSync(join(folder, 'package.json'))),
  );
  const sources = fingerprint([
    join(ROOT, 'package-lock.json'),
    ...filesUnder(join(ROOT, 'tools/build')),
    ...packages.map((folder) => join(folder, 'package.json')),
    ...packages.flatMap((folder) => filesUnder(join(folder, 'src'))),
  ]);
  const isCurrent = existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, 'utf8') === sources;
  if (isCurrent && packages.every((folder) => existsSync(join(folder, 'dist')))) return;

  console.error('Building…');
  const status = runNx(['run-many', '-t', 'build'], QUIETLY);
  if (status !== 0) fail('The build failed; its output is above.');
  mkdirSync(dirname(BUILD_STAMP), { recursive: true });
  writeFileSync(BUILD_STAMP, sources);
}

function fingerprint(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)],
  );
}

function requireSupportedNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > OLDEST_NODE.major || (major === OLDEST_NODE.major && minor >= OLDEST_NODE.minor)) {
    return;
  }
  fail(
    `Quaestio needs Node ${OLDEST_NODE.major}.${OLDEST_NODE.minor} or later, not ${process.version}.`,
  );
}

function fail(message) {
  console.error(message);
  process.exit(1);
}
