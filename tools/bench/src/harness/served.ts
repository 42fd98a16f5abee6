import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { WORKSPACE } from './suite.js';

export const QUAESTIO = join(WORKSPACE, 'apps/mcp-server/bin/quaestio.js');

export type Environment = Record<string, string>;

export interface Served {
  url: string;
  kill(): Promise<void>;
}

/** Keeps a server's stores in `folder`, and away from any `.env` and any Docker engine. */
export function confinedTo(folder: string): Environment {
  return {
    QUAESTIO_DISABLE_DOTENV: '1',
    XDG_DATA_HOME: folder,
    DOCKER_HOST: `unix://${folder}/no-docker.sock`,
  };
}

export function createKey(env: Environment, user = 'bench'): string {
  const args = [QUAESTIO, 'keys', 'create', user];
  return execFileSync(process.execPath, args, { env, stdio: 'pipe', encoding: 'utf8' }).trim();
}

export function serveQuaestio(env: Environment, flags: string[] = []): Promise<Served> {
  return serve([QUAESTIO, 'serve', '--http', '--port', '0', ...flags], env);
}

/** Starts a Node program that ends a line of its stderr with its URL. */
export async function serve(args: string[], env: Environment): Promise<Served> {
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'inherit', 'pipe'] });
  const closed = once(child, 'close');
  const url = await new Promise<string>((resolve, reject) => {
    createInterface({ input: child.stderr }).on('line', (line) => {
      const address = /http:\S+$/.exec(line)?.[0];
      if (address) resolve(address);
      else console.error(line);
    });
    child.once('close', () => reject(new Error(`${args.join(' ')} ended before it listened.`)));
  });
  return {
    url,
    async kill() {
      child.kill('SIGKILL');
      await closed;
    },
  };
}
