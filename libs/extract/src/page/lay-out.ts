import type { Purpose } from '../documents/document.js';
import type { Line } from '../layer/line.js';
import { blockLines } from './block-lines.js';
import { blocksOf } from './columns.js';
import { withoutFurniture } from './furniture.js';
import { markGraphics } from './graphics.js';
import type { PlacedPage } from './span.js';
import { markTitles } from './titles.js';

/** Each page's lines in reading order, without what the pages repeat. */
export function layOut(pages: readonly PlacedPage[], purpose: Purpose): Line[][] {
  if (purpose === 'key')
    return pages.map((page) => blockLines(page.spans, page).map(({ line }) => line));
  return withoutFurniture(pages).map(({ page, segments, graphics }) => {
    const placed = blocksOf(segments).flatMap((block) =>
      blockLines(
        block.flatMap(({ spans }) => spans),
        page,
      ),
    );
    if (purpose === 'questions') markGraphics(placed, graphics);
    markTitles(placed);
    return placed.map(({ line }) => line);
  });
}
