import { Count, described, InputError } from '@quaestio/contracts';
import * as v from 'valibot';

export const PAGE_TOOL = 'read_result_page';

const KEPT_MINUTES = 30;
const KEPT_CHARS = 16_000_000;

export const PageSchema = v.object({
  field: described(v.string(), 'The part of the first result that this page continues.'),
  offset: described(Count, 'How many items, or characters, of that part came before.'),
  items: described(v.optional(v.array(v.unknown())), 'The next items of a list.'),
  text: described(v.optional(v.string()), 'The next characters of a text.'),
  json: described(v.optional(v.string()), 'The next characters of one very long item, as JSON.'),
  next_cursor: described(v.optional(v.string()), 'Absent from the last page.'),
});
export type Page = v.InferOutput<typeof PageSchema>;

interface Kept {
  pages: readonly Page[];
  chars: number;
  expires: number;
}

/** Holds the rest of long results for a while, so that reading on repeats no work. */
export class PageStore {
  private readonly results = new Map<string, Kept>();
  private chars = 0;

  /** Returns the first page's cursor. It cannot be guessed, so only its caller can read on. */
  keep(pages: readonly Page[]): string {
    const id = crypto.randomUUID();
    const chars = JSON.stringify(pages).length;
    this.forgetOld(chars);
    this.results.set(id, { pages, chars, expires: Date.now() + KEPT_MINUTES * 60_000 });
    this.chars += chars;
    return `${id}:0`;
  }

  read(cursor: string): Page {
    const [id = '', position] = cursor.split(':');
    const kept = this.results.get(id);
    const index = Number(position);
    const page = kept && kept.expires > Date.now() ? kept.pages[index] : undefined;
    if (!kept || !page) {
      const remedy = `is unknown or has expired (pages last up to ${KEPT_MINUTES} minutes): repeat the first call`;
      throw new InputError('cursor', remedy);
    }
    return index + 1 < kept.pages.length ? { ...page, next_cursor: `${id}:${index + 1}` } : page;
  }

  private forgetOld(neededChars: number): void {
    for (const [id, { chars, expires }] of this.results) {
      if (expires > Date.now() && this.chars + neededChars <= KEPT_CHARS) return;
      this.results.delete(id);
      this.chars -= chars;
    }
  }
}
