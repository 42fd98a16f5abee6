import { InputError } from '@quaestio/contracts';
import { Count, described } from '@quaestio/contracts/internal';
import * as v from 'valibot';

export const PAGE_TOOL = 'read_result_page';

const KEPT_MINUTES = 30;
const CHARS_PER_USER = 16_000_000;
const CHARS_IN_ALL = 128_000_000;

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

/** Holds the rest of one user's long results for a while, so that reading on repeats no work. */
export class PageStore {
  private readonly results = new Map<string, Kept>();
  private chars = 0;

  /** The stores in `neighbours`, which this one joins, share one bound on memory. */
  constructor(private readonly neighbours = new Set<PageStore>()) {
    neighbours.add(this);
  }

  /** Returns the first page's cursor. */
  keep(pages: readonly Page[]): string {
    const id = crypto.randomUUID();
    const chars = JSON.stringify(pages).length;
    this.makeRoom(chars);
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

  /** Whoever holds the most gives way, so that a heavy user cannot push out a light one. */
  private makeRoom(neededChars: number): void {
    const stores = [...this.neighbours];
    for (const store of stores) store.forgetWhile(({ expires }) => expires <= Date.now());
    this.forgetWhile(() => this.chars + neededChars > CHARS_PER_USER);

    const isCrowded = () =>
      stores.reduce((sum, { chars }) => sum + chars, neededChars) > CHARS_IN_ALL;
    for (const store of stores.toSorted((first, second) => second.chars - first.chars)) {
      if (!isCrowded()) return;
      store.forgetWhile(isCrowded);
    }
  }

  /** Oldest first. */
  private forgetWhile(mustGo: (kept: Kept) => boolean): void {
    for (const [id, kept] of this.results) {
      if (!mustGo(kept)) return;
      this.results.delete(id);
      this.chars -= kept.chars;
    }
  }
}
