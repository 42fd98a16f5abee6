import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASIDE, ROOT, run, runNx } from './processes.js';

const STAMPS = join(ROOT, 'node_modules/.cache/quaestio');
const OLDEST_NODE = { major: 20, minor: 19 };

export function ensureInstalled() {
  requireSupportedNode();
  const npm = process.env.npm_execpath;
  const args = ['ci', '--include=dev'];
  runWhenChanged('install', [join(ROOT, 'package-lock.json')], () => {
    console.error('Installing dependencies…');
    return npm
      ? run(process.execPath, [npm, ...args], { stdio: ASIDE })
      : run('npm', args, { stdio: ASIDE, shell: process.platform === 'win32' });
  });
}

export function ensureBuilt() {
  const packages = ['apps', 'libs'].flatMap((group) =>
    readdirSync(join(ROOT, group))
      .map((name) => join(ROOT, group, name))
      .filter((folder) => existsSync(join(folder, 'package.json'))),
  );
  const inputs = [
    join(ROOT, 'package-lock.json'),
    ...filesUnder(join(ROOT, 'tools/build')),
    ...packages.flatMap((folder) => filesUnder(join(folder, 'src'))),
  ];
  const outputMissing = packages.some((folder) => !existsSync(join(folder, 'dist')));
  const build = () => {
    console.error('Building…');
    return runNx(['run-many', '-t', 'build'], { stdio: ASIDE });
  };
  runWhenChanged('build', inputs, build, outputMissing);
}

function runWhenChanged(step, inputs, action, force = false) {
  const hash = createHash('sha256');
  for (const file of inputs) hash.update(file).update(readFileSync(file));
  const fingerprint = hash.digest('hex');
  const stamp = join(STAMPS, `${step}.stamp`);
  if (!force && existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;

  if (action() !== 0) fail(`The ${step} step failed; its output is above.`);
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, fingerprint);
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
