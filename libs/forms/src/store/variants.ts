import type { FormQuestion } from '@quaestio/contracts';
import type { Scope } from './scope.js';

/** What one pupil is asked in place of a question's own. */
export type Variant = Partial<Pick<FormQuestion, 'question' | 'options' | 'expected_answer'>>;

/** By what they were made from, so that they outlast an edit of anything else. */
export type Variants = ReadonlyMap<string, readonly Variant[]>;

export function variantsOf({ database }: Scope, form: number): Variants {
  const sql = 'SELECT source, variants_json FROM variants WHERE form = ?';
  const rows = database.all<{ source: string; variants_json: string }>(sql, form);
  return new Map(rows.map((row) => [row.source, JSON.parse(row.variants_json) as Variant[]]));
}

export function putVariants({ database }: Scope, form: number, variants: Variants): void {
  database.run('DELETE FROM variants WHERE form = ?', form);
  for (const [source, list] of variants) {
    const sql = 'INSERT INTO variants (form, source, variants_json) VALUES (?, ?, ?)';
    database.run(sql, form, source, JSON.stringify(list));
  }
}
