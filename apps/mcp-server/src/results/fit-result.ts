import { PAGE_TOOL, type PageStore } from './page-store.js';
import { paginate, sizeOf } from './paginate.js';

/** Detail that a result can do without. */
export interface Shedding<Result> {
  detail: string;
  from(result: Result): Result;
}

export interface Fitted {
  result: object;
  notices: string[];
  nextCursor?: string;
}

interface Fitting {
  /** 0 for no cap. */
  maxChars: number;
  shed: readonly Shedding<object>[];
  pages: PageStore;
}

/** Left free for the notices and the cursor. */
const RESERVED_CHARS = 600;
/** Under any cap, a page must hold something. */
const LEAST_ROOM = 400;

/** Brings a result under the cap, first by shedding detail and then by paging, and says how. */
export function fitResult(whole: object, { maxChars, shed, pages }: Fitting): Fitted {
  if (maxChars === 0 || sizeOf(whole) <= maxChars) return { result: whole, notices: [] };

  const room = Math.max(maxChars - RESERVED_CHARS, LEAST_ROOM);
  const limit = `To fit QUAESTIO_MAX_RESULT_CHARS (${maxChars})`;
  const dropped: string[] = [];
  let result = whole;
  for (const shedding of shed) {
    if (sizeOf(result) <= room) break;
    result = shedding.from(result);
    dropped.push(shedding.detail);
  }
  const notices = dropped.length > 0 ? [`${limit}, left out: ${dropped.join(', ')}.`] : [];

  const paged = paginate(result, room);
  if (paged.pages.length === 0) return { result, notices };
  notices.push(
    `${limit}, ${paged.cuts.join('; ')}. Pass next_cursor to ${PAGE_TOOL} for the rest.`,
  );
  return { result: paged.first, notices, nextCursor: pages.keep(paged.pages) };
}
