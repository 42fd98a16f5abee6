import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * A CommonJS package from npm, installed in a throwaway folder. It lives in the system's temporary
 * folder, where later runs find it again.
 */
export function nodePeer<Exports>(name: string, version: string): Exports {
  const folder = join(tmpdir(), `quaestio-bench-npm-${name}-${version}`);
  const readyMark = join(folder, 'ready');
  if (!existsSync(readyMark)) {
    console.error(`Preparing ${name} in ${folder}…`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{}');
    execFileSync('npm', ['install', '--silent', '--ignore-scripts', `${name}@${version}`], {
      cwd: folder,
      stdio: ['ignore', 2, 2],
      shell: process.platform === 'win32',
    });
    writeFileSync(readyMark, '');
  }
  return createRequire(readyMark)(name) as Exports;
}
