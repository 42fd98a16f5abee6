import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Machine } from './addresses.js';
import { Unavailable } from './unavailable.js';

const ConfigSchema = v.object({ currentContext: v.string() });
const ContextSchema = v.object({ Endpoints: v.object({ docker: v.object({ Host: v.string() }) }) });

/** The engine of the context that DOCKER_CONTEXT names, wherever it is. */
export function namedContextHost(machine: Machine): string | undefined {
  const name = machine.environment.DOCKER_CONTEXT;
  if (!name || name === 'default') return undefined;
  const host = hostOf(machine, name);
  if (host === undefined) {
    throw new Unavailable(`DOCKER_CONTEXT names no context ("${name}"). See: docker context ls`);
  }
  if (!existsSync(contextFolder(machine, 'tls', name))) return host;
  throw new Unavailable(
    `The certificates of the context "${name}" are not read. Set DOCKER_HOST, DOCKER_TLS_VERIFY and DOCKER_CERT_PATH instead.`,
  );
}

/** The engine of `docker context use`, if it is on this machine: no code leaves it without a setting. */
export function currentContextHosts(machine: Machine): string[] {
  if (machine.environment.DOCKER_CONTEXT) return [];
  const name = readJson(join(configFolder(machine), 'config.json'), ConfigSchema)?.currentContext;
  const host = name && hostOf(machine, name);
  return host && /^(?:unix:|npipe:\/+\.\/)/.test(host) ? [host] : [];
}

function hostOf(machine: Machine, name: string): string | undefined {
  const path = join(contextFolder(machine, 'meta', name), 'meta.json');
  return readJson(path, ContextSchema)?.Endpoints.docker.Host;
}

function contextFolder(machine: Machine, part: 'meta' | 'tls', name: string): string {
  return join(
    configFolder(machine),
    'contexts',
    part,
    createHash('sha256').update(name).digest('hex'),
  );
}

function configFolder({ environment, home }: Machine): string {
  return environment.DOCKER_CONFIG || join(home, '.docker');
}

function readJson<Value>(path: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}
