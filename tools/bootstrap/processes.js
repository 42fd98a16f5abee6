// This folder runs before anything is installed, so it uses Node's own modules only.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** No input, and output only after a failure, on stderr: stdio may belong to an MCP host. */
export const QUIETLY = { stdio: ['ignore', 'pipe', 'pipe'], encoding: 'utf8', maxBuffer: Infinity };

/** Runs a program in the workspace root and returns its exit code. */
export function run(command, args, options = {}) {
  const result = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (result.error) throw result.error;
  if (result.status !== 0) process.stderr.write(`${result.stdout ?? ''}${result.stderr ?? ''}`);
  return result.status ?? 1;
}

/** Runs a package's command through Node itself, which needs no shell on any platform. */
export function runPackageBin(packageName, binName, args, { nodeFlags = [], ...options } = {}) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const script = join(folder, typeof bin === 'string' ? bin : bin[binName]);
  return run(process.execPath, [...nodeFlags, script, ...args], options);
}

export function runNx(args, options = {}) {
  const env = { ...process.env, NX_NO_CLOUD: 'true', NX_DAEMON: 'false' };
  return runPackageBin('nx', 'nx', [...args, '--output-style=static'], { env, ...options });
}
