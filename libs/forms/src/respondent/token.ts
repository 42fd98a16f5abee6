import { createHash, randomBytes } from 'node:crypto';

const TOKEN_BYTES = 24;
const STORED_CHARS = 32;

export function newToken(): string {
  return randomBytes(TOKEN_BYTES).toString('base64url');
}

/**
 * The `session_token` of an anonymous session. Nobody who reads it in an export can answer with it,
 * and no respondent can name a session that an agent started.
 */
export function sessionTokenOf(token: string): string {
  return createHash('sha256').update(token).digest('hex').slice(0, STORED_CHARS);
}
