import { isIPv6 } from 'node:net';
import { InputError } from '@quaestio/contracts';

export interface Address {
  host: string;
  port: number;
}

export interface AddressFlags {
  host?: string | undefined;
  port?: string | undefined;
}

const LAST_PORT = 65_535;

export const EVERY_INTERFACE = ['0.0.0.0', '[::]'];

export function addressFrom({ host = '127.0.0.1', port = '8000' }: AddressFlags): Address {
  // To Node an empty host means every interface.
  if (host.trim() === '') throw new InputError('--host', 'must not be blank');
  if (!/^\d+$/.test(port) || Number(port) > LAST_PORT) {
    throw new InputError('--port', `must be a whole number from 0 to ${LAST_PORT}`);
  }
  return { host: host.replace(/^\[(.+)\]$/, '$1'), port: Number(port) };
}

/** As a URL writes it. */
export function hostnameOf(host: string): string {
  return isIPv6(host) ? `[${host}]` : host;
}

/** Where a browser on this machine reaches a server that listens there. */
export function originOf({ host, port }: Address): string {
  const hostname = hostnameOf(host);
  return `http://${EVERY_INTERFACE.includes(hostname) ? '127.0.0.1' : hostname}:${port}`;
}
