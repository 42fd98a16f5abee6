import type { Environment } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import type Docker from 'dockerode';
import * as v from 'valibot';
import { connectionTo, withoutCredentials } from './addresses.js';
import { statusCodeOf, Unavailable } from './unavailable.js';

/** Docker Desktop takes several seconds to wake from its resource saver. */
const ANSWER_MS = 10_000;
const START_IT =
  'Start Docker Desktop, or run: sudo systemctl start docker (for Podman: systemctl --user start podman.socket)';

const InfoSchema = v.object({
  OSType: v.string(),
  CgroupDriver: v.optional(v.string()),
  MemoryLimit: v.optional(v.boolean()),
  SwapLimit: v.optional(v.boolean()),
  CpuCfsQuota: v.optional(v.boolean()),
  PidsLimit: v.optional(v.boolean()),
});

const LIMIT_NAMES = [
  ['MemoryLimit', 'memory'],
  ['SwapLimit', 'swap'],
  ['CpuCfsQuota', 'CPU'],
  ['PidsLimit', 'processes'],
] as const;

export interface Engine {
  docker: Docker;
  warnings: string[];
}

export interface EngineSearch {
  /** When it is set, no other host is tried. */
  dockerHost: string | undefined;
  usualHosts: readonly string[];
  environment: Environment;
}

class NotListening extends Unavailable {}

/** The first engine that answers and can hold a sandbox. */
export async function findEngine(search: EngineSearch): Promise<Engine> {
  const { dockerHost, usualHosts, environment } = search;
  if (dockerHost) return connect(dockerHost, environment);

  let fault: Unavailable | undefined;
  for (const host of usualHosts) {
    try {
      return await connect(host, environment);
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      if (!(error instanceof NotListening)) fault ??= error;
    }
  }
  throw (
    fault ??
    new Unavailable(
      `No Docker engine was found. Install Docker or Podman, or set DOCKER_HOST. If it is installed: ${START_IT}`,
    )
  );
}

async function connect(host: string, environment: Environment): Promise<Engine> {
  const shown = withoutCredentials(host);
  const connection = connectionTo(host, environment);
  if (!connection) {
    throw new Unavailable(
      `DOCKER_HOST must be like unix:///var/run/docker.sock or tcp://host:2376, not "${shown}".`,
    );
  }
  const { default: Dockerode } = await import('dockerode');
  let docker: Docker;
  let info: v.InferOutput<typeof InfoSchema>;
  try {
    docker = new Dockerode(connection);
    info = v.parse(InfoSchema, await ask(docker, '/info'));
  } catch (error) {
    throw connectionFault(shown, error);
  }

  if (info.OSType !== 'linux') {
    throw new Unavailable(
      `The engine at ${shown} runs ${info.OSType} containers. Run: docker desktop engine use linux`,
    );
  }
  if (info.CgroupDriver === 'none') {
    throw new Unavailable(
      `The engine at ${shown} can enforce no limit: rootless Docker needs cgroup v2 and systemd for that.`,
    );
  }
  const warnings = LIMIT_NAMES.filter(([field]) => info[field] === false).map(
    ([, name]) => `The engine reports that it cannot limit ${name}.`,
  );
  return { docker, warnings };
}

function connectionFault(host: string, error: unknown): Unavailable {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' || code === 'ECONNREFUSED' || code === 'ENOTDIR') {
    return new NotListening(`No Docker engine is listening at ${host}. ${START_IT}`);
  }
  if (code === 'EACCES' || code === 'EPERM') {
    return new Unavailable(
      `This user may not use ${host}. Run this, then log in again: sudo usermod -aG docker $USER`,
    );
  }
  const cause = v.isValiError(error) ? 'it is no Docker engine' : describeFault(error);
  return new Unavailable(`${host} cannot be used (${cause}). Check it with: docker info`);
}

export function describeFault(error: unknown): string {
  const isLate = (error as NodeJS.ErrnoException).code === 'ABORT_ERR';
  return isLate ? 'it did not answer in time' : errorMessage(error).trim().slice(0, 300);
}

/** It never pulls. */
export async function requireImage({ docker }: Engine, image: string): Promise<void> {
  try {
    await ask(docker, `/images/${encodeURI(image)}/json`);
  } catch (error) {
    if (statusCodeOf(error) !== 404) throw error;
    throw new Unavailable(`The image is missing, and is never pulled. Run: docker pull ${image}`);
  }
}

/** dockerode's own `info` and `inspect` can be given no deadline. */
function ask(docker: Docker, path: string): Promise<unknown> {
  const abortSignal = AbortSignal.timeout(ANSWER_MS);
  return new Promise((resolve, reject) => {
    docker.modem.dial(
      { path, method: 'GET', statusCodes: { 200: true }, abortSignal },
      (error, reply) => (error ? reject(error) : resolve(reply)),
    );
  });
}
