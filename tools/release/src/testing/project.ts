import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from '../workspace.js';

/** Runs a program, and gives its stdout. A failure throws with all that it printed. */
export async function run(command, args, options) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (code !== 0)
    throw new Error(`${[command, ...args].join(' ')} exited ${code}\n${stdout}${stderr}`);
  return stdout;
}

/** A folder outside the checkout, which lasts as long as the test file. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'quaestio-release-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Someone's empty npm project, which sees nothing of the checkout or of the user's data. */
export function emptyProject(folder) {
  mkdirSync(folder);
  const write = (name, content) => writeFileSync(join(folder, name), content);
  write('package.json', JSON.stringify({ private: true, type: 'module' }));
  const options = { cwd: folder, env: environmentIn(folder) };
  const npm = (...args) => run(process.execPath, [process.env.npm_execpath, ...args], options);
  return {
    folder,
    write,
    npm,
    install: (...specs) => npm('install', '--prefer-offline', '--no-audit', '--no-fund', ...specs),
    node: (...args) => run(process.execPath, args, options),
    shell: (commandLine) => run(commandLine, [], { ...options, shell: true }),
    env: options.env,
  };
}

function environmentIn(folder) {
  const isOurs = (name) => /^(?:QUAESTIO_|NODE_|PATH$|npm_config_local_prefix$)/i.test(name);
  const inherited = Object.entries(process.env).filter(
    ([name]) => !isOurs(name) || name === 'NODE_EXTRA_CA_CERTS',
  );
  const path = process.env.PATH.split(delimiter).filter((entry) => !entry.startsWith(ROOT));
  return {
    ...Object.fromEntries(inherited),
    PATH: [join(folder, 'node_modules/.bin'), ...path].join(delimiter),
    XDG_DATA_HOME: join(folder, 'data'),
    XDG_CACHE_HOME: join(folder, 'cache'),
    DOCKER_HOST: `unix://${join(folder, 'no-engine.sock')}`,
  };
}
