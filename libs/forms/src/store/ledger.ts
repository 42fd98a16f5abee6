import type { Ledger, LedgerEntry } from '@quaestio/contracts';
import { minutesAfter, type Scope } from './scope.js';

/** A process that dies in a model call never releases its hold. */
const HOLD_MINUTES = 5;

export const TEST_CONCEPT = 'Prueba de formulario';

export function balanceOf({ database, owner }: Scope): number | null {
  const sql = 'SELECT balance FROM owners WHERE name = ?';
  return database.get<{ balance: number | null }>(sql, owner)?.balance ?? null;
}

export function putBalance({ database, owner }: Scope, tokens: number | null): void {
  database.run(
    'INSERT INTO owners (name, balance) VALUES (?, ?) ON CONFLICT DO UPDATE SET balance = excluded.balance',
    owner,
    tokens,
  );
}

export function ledgerOf(scope: Scope): Ledger {
  const rows = scope.database.all<Omit<LedgerEntry, 'estimated'> & { is_estimate: number }>(
    `SELECT at, concept, model, input_tokens, output_tokens, is_estimate
     FROM ledger WHERE owner = ? ORDER BY id`,
    scope.owner,
  );
  return {
    balance: balanceOf(scope),
    total_tokens: rows.reduce((sum, row) => sum + row.input_tokens + row.output_tokens, 0),
    entries: rows.map(({ is_estimate, ...row }) => ({
      ...row,
      estimated: Boolean(is_estimate),
      ...(row.concept.startsWith(TEST_CONCEPT) && { es_prueba: true }),
    })),
  };
}

export function debit({ database, owner, now }: Scope, entry: Omit<LedgerEntry, 'at'>): void {
  const { concept, model, input_tokens, output_tokens, estimated } = entry;
  database.run(
    `INSERT INTO ledger (owner, at, concept, model, input_tokens, output_tokens, is_estimate)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
    ...[owner, now, concept, model, input_tokens, output_tokens, estimated],
  );
  const sql = 'UPDATE owners SET balance = balance - ? WHERE name = ?';
  database.run(sql, input_tokens + output_tokens, owner);
}

/** The tokens set aside for calls in flight, in any process. */
export function heldTokens({ database, owner, now }: Scope): number {
  const sql = 'SELECT total(tokens) AS held FROM holds WHERE owner = ? AND lapses_at > ?';
  return database.get<{ held: number }>(sql, owner, now)?.held ?? 0;
}

export function placeHold({ database, owner, now }: Scope, tokens: number): number {
  const sql = 'INSERT INTO holds (owner, tokens, lapses_at) VALUES (?, ?, ?)';
  return database.run(sql, owner, tokens, minutesAfter(now, HOLD_MINUTES)).id;
}

export function releaseHold({ database, now }: Scope, hold: number): void {
  database.run('DELETE FROM holds WHERE id = ? OR lapses_at <= ?', hold, now);
}
