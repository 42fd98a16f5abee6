import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const IS_WINDOWS = process.platform === 'win32';

/**
 * The interpreter of a throwaway environment with these pip requirements. It lives in the system's
 * temporary folder, where later runs find it again.
 */
export function pythonWith(requirements: readonly string[]): string {
  const id = createHash('sha256').update(requirements.join('\n')).digest('hex').slice(0, 12);
  const folder = join(tmpdir(), `quaestio-bench-venv-${id}`);
  const python = join(folder, IS_WINDOWS ? 'Scripts/python.exe' : 'bin/python');
  const readyMark = join(folder, 'ready');
  if (existsSync(readyMark)) return python;

  console.error(`Preparing Python in ${folder}…`);
  runAside(IS_WINDOWS ? 'python' : 'python3', ['-m', 'venv', '--clear', folder]);
  if (requirements.length > 0) runAside(python, ['-m', 'pip', 'install', '-q', ...requirements]);
  writeFileSync(readyMark, '');
  return python;
}

/** Runs a script that reads JSON from stdin and prints JSON. */
export function runPython<Output>(python: string, script: string, input: unknown = null): Output {
  const output = execFileSync(python, ['-X', 'utf8', script], {
    input: JSON.stringify(input),
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  return JSON.parse(output) as Output;
}

function runAside(command: string, args: string[]): void {
  execFileSync(command, args, { stdio: ['ignore', 2, 2] });
}
