import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isInstalled } from './installed.js';
import { ROOT, runQuietly } from './processes.js';
import { withProgress } from './progress.js';

const BUILD_STAMP = join(ROOT, 'node_modules/.cache/quaestio/build.stamp');
const OLDEST_NODE = { major: 20, minor: 19 };

const INSTALL = [
  'ci',
  '--include=dev',
  '--include=optional',
  // Every native part comes ready built, and the caller builds only what it needs.
  '--ignore-scripts',
  // `npm start --silent` would otherwise hide why an install failed.
  '--loglevel=error',
];

export async function ensureInstalled() {
  requireSupportedNode();
  if (isInstalled()) return;
  const npm = process.env.npm_execpath;
  const isDone = await withProgress('Installing dependencies', () =>
    npm
      ? runQuietly(process.execPath, [npm, ...INSTALL])
      : runQuietly('npm', INSTALL, { shell: process.platform === 'win32' }),
  );
  if (!isDone) fail('The install failed; its output is above.');
}

/** The commands are bundled from the libraries' sources, so no library needs compiling for them. */
export async function ensureCommandsBuilt() {
  const apps = packagesIn('apps');
  const packages = [...apps, ...packagesIn('libs')];
  const sources = fingerprint([
    'package-lock.json',
    ...filesUnder('tools/build'),
    ...packages.map((folder) => join(folder, 'package.json')),
    ...packages.flatMap((folder) => filesUnder(join(folder, 'src'))),
  ]);
  const isCurrent = existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, 'utf8') === sources;
  if (isCurrent && apps.every((app) => existsSync(join(ROOT, app, 'dist')))) return;

  const bundle = (app) => runQuietly(process.execPath, ['tools/build/bundle-app.js', app]);
  const built = await withProgress('Building the commands', () => Promise.all(apps.map(bundle)));
  if (built.includes(false)) fail('The build failed; its output is above.');
  mkdirSync(dirname(BUILD_STAMP), { recursive: true });
  writeFileSync(BUILD_STAMP, sources);
}

function packagesIn(group) {
  return readdirSync(join(ROOT, group))
    .map((name) => join(group, name))
    .filter((folder) => existsSync(join(ROOT, folder, 'package.json')));
}

function fingerprint(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

function filesUnder(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) =>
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
