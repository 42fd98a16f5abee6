// This folder runs before anything is installed, so it uses Node's own modules only.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a program in the workspace root and returns its exit code. */
function run(command, args, options = {}) {
  const result = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (result.error) throw result.error;
  return result.status ?? 1;
}

/**
 * Whether a program succeeded. It gets no input, and its output is shown only after a failure, on
 * stderr: stdio may belong to an MCP host.
 */
export async function runQuietly(command, args, options = {}) {
  const child = spawn(command, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const output = [];
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => output.push(chunk));
  const [status] = await once(child, 'close');
  if (status !== 0) process.stderr.write(Buffer.concat(output));
  return status === 0;
}

/** Runs a package's command through Node itself, which needs no shell on any platform. */
export function runPackageBin(packageName, binName, args, { nodeFlags = [], ...options } = {}) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const script = join(folder, typeof bin === 'string' ? bin : bin[binName]);
  return run(process.execPath, [...nodeFlags, script, ...args], options);
}

export function runNx(args) {
  const env = { ...process.env, NX_NO_CLOUD: 'true', NX_DAEMON: 'false' };
  return runPackageBin('nx', 'nx', [...args, '--output-style=static'], { env });
}
