import { setImmediate as endOfTurn } from 'node:timers/promises';
import type { Settings } from '@quaestio/contracts';
import type { KeyRecord, KeyStore, KeyType } from '../keys/key-store.js';
import { Allowance } from './allowance.js';
import type { Exchange } from './exchange.js';
import { Refusal } from './refusal.js';

/** Whoever showed a key that is in force. */
export interface Caller {
  key: KeyRecord;
  allowance: Allowance;
  /** Throws if the key has been revoked since. */
  confirm(): void;
}

const CHALLENGE = 'Bearer realm="quaestio"';

/** Decides who is calling, and whether they may. */
export class Admission {
  private readonly allowances = new Map<string, Allowance>();
  private readonly admitted = new WeakMap<Exchange, Caller>();
  private readonly lookups = new Map<string, Promise<KeyRecord>>();

  constructor(
    private readonly keys: KeyStore,
    private readonly limits: Settings['http'],
  ) {}

  async admit(exchange: Exchange, type: KeyType): Promise<Caller> {
    const secret = /^Bearer +(\S+)$/i.exec(exchange.request.headers.authorization ?? '')?.[1];
    if (secret === undefined) {
      const headers = { 'WWW-Authenticate': CHALLENGE };
      throw new Refusal(401, 'A key is needed: send "Authorization: Bearer KEY".', { headers });
    }
    const key = await this.identifyTogether(secret);
    const allowance = this.allowances.get(key.id) ?? new Allowance(this.limits);
    this.allowances.set(key.id, allowance);
    allowance.spend(1);
    if (key.type !== type) {
      throw new Refusal(403, `This is an ${key.type} key, and this route takes an ${type} key.`);
    }
    const caller = { key, allowance, confirm: () => void this.identify(secret) };
    this.admitted.set(exchange, caller);
    return caller;
  }

  /** Revoking a key also stops what it has under way. */
  endRevoked(exchanges: Iterable<Exchange>): void {
    const confirmed = new Set<string>();
    for (const exchange of exchanges) {
      const caller = this.admitted.get(exchange);
      if (!caller || confirmed.has(caller.key.id)) continue;
      try {
        caller.confirm();
        confirmed.add(caller.key.id);
      } catch (error) {
        exchange.fail(error);
      }
    }
  }

  /** Requests that arrive together share one lookup. It follows them all, so it misses no revocation. */
  private identifyTogether(secret: string): Promise<KeyRecord> {
    const lookup =
      this.lookups.get(secret) ??
      endOfTurn().then(() => {
        this.lookups.delete(secret);
        return this.identify(secret);
      });
    this.lookups.set(secret, lookup);
    return lookup;
  }

  private identify(secret: string): KeyRecord {
    const key = this.keys.find(secret);
    if (key) return key;
    const headers = { 'WWW-Authenticate': `${CHALLENGE}, error="invalid_token"` };
    throw new Refusal(401, 'The key is unknown, or has been revoked.', { headers });
  }
}
