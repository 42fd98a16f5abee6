import { randomUUID } from 'node:crypto';
import type { Database } from '@quaestio/storage';
import type { Draft } from '../drafts/draft.js';

export interface StoredDraft {
  id: string;
  /** The form that it will replace, if any. */
  slug: string | null;
  draft: Draft;
  updated_at: string;
}

type Row = Omit<StoredDraft, 'draft'> & { content: string };

const OWN = 'SELECT id, slug, content, updated_at FROM drafts WHERE user = ?';

/** One owner's unsaved work. */
export class Drafts {
  constructor(
    private readonly database: Database,
    private readonly user: string,
  ) {}

  /** The latest first. */
  list(): StoredDraft[] {
    return this.database.all<Row>(`${OWN} ORDER BY updated_at DESC`, this.user).map(parsed);
  }

  find(id: string): StoredDraft | undefined {
    const row = this.database.get<Row>(`${OWN} AND id = ?`, this.user, id);
    return row && parsed(row);
  }

  /** Gives its id. A form has one draft at most, and one that is there already is kept. */
  start(draft: Draft, slug: string | null = null): Promise<string> {
    return this.database.queueWrite(() => {
      const earlier = this.database.get<Row>(`${OWN} AND slug = ?`, this.user, slug);
      if (earlier) return earlier.id;
      const id = randomUUID();
      const row = [id, this.user, slug, JSON.stringify(draft), new Date().toISOString()];
      this.database.run('INSERT INTO drafts VALUES (?, ?, ?, ?, ?)', ...row);
      return id;
    });
  }

  update(id: string, draft: Draft): Promise<void> {
    const sql = 'UPDATE drafts SET content = ?, updated_at = ? WHERE user = ? AND id = ?';
    return this.write(sql, JSON.stringify(draft), new Date().toISOString(), this.user, id);
  }

  remove(id: string): Promise<void> {
    return this.write('DELETE FROM drafts WHERE user = ? AND id = ?', this.user, id);
  }

  /** Makes a form's draft that of a new form, when the form can no longer take it. */
  detachFrom(slug: string): Promise<void> {
    return this.write('UPDATE drafts SET slug = NULL WHERE user = ? AND slug = ?', this.user, slug);
  }

  private async write(sql: string, ...values: string[]): Promise<void> {
    await this.database.queueWrite(() => this.database.run(sql, ...values));
  }
}

function parsed({ content, ...row }: Row): StoredDraft {
  return { ...row, draft: JSON.parse(content) as Draft };
}
