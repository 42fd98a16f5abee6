import { homedir } from 'node:os';
import { posix } from 'node:path';
import type { Environment } from '@quaestio/contracts';
import type { DockerOptions } from 'dockerode';

export interface Machine {
  platform: NodeJS.Platform;
  environment: Environment;
  home: string;
  uid: number | undefined;
}

export function thisMachine(): Machine {
  const { platform, env } = process;
  return { platform, environment: env, home: homedir(), uid: process.getuid?.() };
}

/** Where engines usually listen, in the form of DOCKER_HOST. A user's own engine comes first. */
export function usualHosts({ platform, environment, home, uid }: Machine): string[] {
  if (platform === 'win32') {
    const pipes = ['docker_engine', 'dockerDesktopLinuxEngine', 'podman-machine-default'];
    return pipes.map((pipe) => `npipe:////./pipe/${pipe}`);
  }
  const runtimeFolder = environment.XDG_RUNTIME_DIR || `/run/user/${uid}`;
  // With no TMPDIR it would be in /tmp, where any user could have put it.
  const podmanOnMac =
    platform === 'darwin' && environment.TMPDIR
      ? [posix.join(environment.TMPDIR, 'podman/podman-machine-default-api.sock')]
      : [];
  return [
    posix.join(runtimeFolder, 'docker.sock'),
    posix.join(home, '.docker/run/docker.sock'),
    posix.join(home, '.docker/desktop/docker.sock'),
    '/var/run/docker.sock',
    posix.join(home, '.colima/default/docker.sock'),
    posix.join(home, '.orbstack/run/docker.sock'),
    posix.join(home, '.rd/docker.sock'),
    posix.join(runtimeFolder, 'podman/podman.sock'),
    ...podmanOnMac,
    posix.join(home, '.local/share/containers/podman/machine/podman.sock'),
    '/run/podman/podman.sock',
  ].map((path) => `unix://${path}`);
}

/**
 * dockerode's options for a host, or undefined when it is malformed. Each is given even when
 * undefined, since dockerode fills the gaps from the process's own DOCKER_HOST.
 */
export function connectionTo(host: string, environment: Environment): DockerOptions | undefined {
  const socketPath = /^(?:unix|npipe):\/\/(.+)$/.exec(host)?.[1];
  if (socketPath) return { socketPath, host: undefined, port: undefined, protocol: 'http' };

  const url = URL.parse(host.includes('://') ? host : `tcp://${host}`);
  if (!url?.hostname) return undefined;
  const address = { socketPath: undefined, host: url.hostname };
  if (url.protocol === 'ssh:') {
    return { ...address, protocol: 'ssh', port: url.port || 22, username: url.username };
  }
  if (!['tcp:', 'http:', 'https:'].includes(url.protocol)) return undefined;
  const isTls = url.protocol === 'https:' || url.port === '2376' || environment.DOCKER_TLS_VERIFY;
  const usualPort = isTls ? 2376 : 2375;
  const port = url.port || (url.protocol === 'tcp:' ? usualPort : undefined);
  return { ...address, protocol: isTls ? 'https' : 'http', port };
}

export function withoutCredentials(host: string): string {
  return /^(?:unix|npipe):/.test(host) ? host : host.replace(/(?<=^|\/\/)[^/]*@/, '');
}
