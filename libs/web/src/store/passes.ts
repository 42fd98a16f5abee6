import { createHash, randomBytes } from 'node:crypto';
import type { Database } from '@quaestio/storage';

const DAY_MS = 24 * 60 * 60 * 1000;
const SECRET_BYTES = 32;

/** An invitation is a link that works once. It is exchanged for a sign-in, which a browser keeps. */
export const LIFETIME_MS = { invitation: 7 * DAY_MS, sign_in: 90 * DAY_MS };
type Kind = keyof typeof LIFETIME_MS;

/** The secrets that let an owner into the panel. Only their hashes are stored. */
export class Passes {
  constructor(private readonly database: Database) {}

  invite(user: string): Promise<string> {
    return this.database.queueWrite(() => this.issue('invitation', user));
  }

  holderOf(kind: Kind, secret: string): string | undefined {
    const sql = 'SELECT user FROM passes WHERE sha256 = ? AND kind = ? AND expires_at > ?';
    return this.database.get<{ user: string }>(sql, digest(secret), kind, Date.now())?.user;
  }

  /** Uses up an invitation, and gives the sign-in. */
  accept(invitation: string): Promise<string | undefined> {
    return this.database.queueWrite(() => {
      const user = this.holderOf('invitation', invitation);
      if (user === undefined) return undefined;
      this.remove(invitation);
      return this.issue('sign_in', user);
    });
  }

  end(secret: string): Promise<void> {
    return this.database.queueWrite(() => this.remove(secret));
  }

  /** Gives how many there were. */
  endAllOf(user: string): Promise<number> {
    const sql = 'DELETE FROM passes WHERE user = ? RETURNING kind';
    return this.database.queueWrite(() => this.database.all(sql, user).length);
  }

  private issue(kind: Kind, user: string): string {
    const secret = randomBytes(SECRET_BYTES).toString('base64url');
    const now = Date.now();
    this.database.run('DELETE FROM passes WHERE expires_at <= ?', now);
    this.database.run(
      'INSERT INTO passes VALUES (?, ?, ?, ?)',
      ...[digest(secret), kind, user, now + LIFETIME_MS[kind]],
    );
    return secret;
  }

  private remove(secret: string): void {
    this.database.run('DELETE FROM passes WHERE sha256 = ?', digest(secret));
  }
}

function digest(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}
