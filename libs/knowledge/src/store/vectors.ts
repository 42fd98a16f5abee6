import type { Database } from '@quaestio/storage';

export interface VectorSpace {
  model: string;
  /** Some servers change the model behind a name, which only the size of its vectors shows. */
  dimensions?: number | undefined;
}

export interface PendingPassage {
  id: number;
  title: string;
  heading: string | null;
  text: string;
}

const PENDING = `
  FROM passages CROSS JOIN documents ON documents.id = document
  WHERE owner = ?1 AND NOT EXISTS (
    SELECT 1 FROM vectors WHERE passage = passages.id AND model = ?2 AND (?3 IS NULL OR length(vector) = ?3)
  )`;

export function countPending(
  database: Database,
  owner: string,
  { model, dimensions }: VectorSpace,
  after = 0,
): number {
  const sql = `SELECT count(*) AS count ${PENDING} AND passages.id > ?4`;
  return database.get<{ count: number }>(sql, owner, model, dimensions, after)?.count ?? 0;
}

export function pendingPassages(
  database: Database,
  owner: string,
  { model, dimensions }: VectorSpace,
  { after, limit }: { after: number; limit: number },
): PendingPassage[] {
  const sql = `SELECT passages.id, title, heading, text ${PENDING} AND passages.id > ?4 ORDER BY passages.id LIMIT ?5`;
  return database.all(sql, owner, model, dimensions, after, limit);
}

/** A passage that was removed while it was being embedded is passed over. */
export function saveVectors(
  database: Database,
  model: string,
  passages: readonly PendingPassage[],
  vectors: readonly number[][],
  signal: AbortSignal | undefined,
): Promise<void> {
  const sql =
    'INSERT OR REPLACE INTO vectors (passage, model, vector) SELECT id, ?, ? FROM passages WHERE id = ?';
  return database.queueWrite(
    () => {
      for (const [index, vector] of vectors.entries()) {
        database.run(sql, model, quantize(vector), passages[index]?.id);
      }
    },
    { signal },
  );
}

export function deleteOtherVectors(database: Database, owner: string, model: string): void {
  database.run(
    `DELETE FROM vectors WHERE model != ? AND passage IN (
       SELECT passages.id FROM passages JOIN documents ON documents.id = document WHERE owner = ?
     )`,
    model,
    owner,
  );
}

/** One signed byte a dimension. Only the direction is kept, which is all that a cosine needs. */
function quantize(vector: readonly number[]): Uint8Array {
  let largest = Number.MIN_VALUE;
  for (const value of vector) largest = Math.max(largest, Math.abs(value));
  return new Uint8Array(vector.map((value) => Math.round((value / largest) * 127)));
}
