import { headingMark } from '../exam/heading-marks.js';
import { DOUBTS } from '../layer/doubts.js';
import { addDoubt } from '../layer/line.js';
import { openingMark } from '../exam/option-marks.js';
import type { PlacedLine } from './block-lines.js';
import { withoutFrames } from './frames.js';
import type { Graphic } from './span.js';

/** Puts a doubt on each line beside, or just above, something drawn that its text cannot hold. */
export function markGraphics(lines: readonly PlacedLine[], graphics: readonly Graphic[]): void {
  for (const graphic of withoutFrames(lines, graphics)) {
    const column = lines.filter(
      ({ column }) => graphic.left < column.right + 1 && graphic.right > column.left - 1,
    );
    const isLevel = ({ y, size }: PlacedLine) =>
      graphic.top < y + size * 0.3 && graphic.bottom > y - size * 1.1;
    const isJustAbove = ({ y, size }: PlacedLine) => y < graphic.top && y > graphic.top - size * 3;
    // A grid's column is only as wide as its text, so a figure beside it may stand in none.
    const near = column.some((line) => isLevel(line) || isJustAbove(line)) ? column : lines;
    const beside = near.filter(isLevel);
    const anchor = beside[0] ?? near.findLast(({ y }) => y < graphic.top) ?? near[0];
    if (!anchor || isDecoration(graphic, anchor, beside)) continue;
    const isBar = !graphic.isImage && graphic.bottom - graphic.top < anchor.size * 0.2;
    if (isBar) markBar(graphic, beside);
    else for (const { line } of [anchor, ...beside]) addDoubt(line, DOUBTS.figure);
  }
}

/** A bar under text is an underline or a blank to fill; anywhere else it is part of a formula. */
function markBar(bar: Graphic, beside: readonly PlacedLine[]): void {
  for (const { line, y, size, left, right } of beside) {
    const isNear = bar.right > left - size * 2 && bar.left < right + size * 2;
    if (isNear && bar.top < y - size * 0.1) addDoubt(line, DOUBTS.stacked);
  }
}

function isDecoration(
  graphic: Graphic,
  anchor: PlacedLine,
  beside: readonly PlacedLine[],
): boolean {
  const { size, column, line } = anchor;
  const [width, height] = [graphic.right - graphic.left, graphic.bottom - graphic.top];
  const heading = headingMark(line.text);
  if (beside.length > 0 && heading?.style === 'word' && !heading.rest && height < size * 2.5)
    return true;
  if (graphic.isImage) return false;

  const isWide = width > Math.max((column.right - column.left) * 0.8, size * 15);
  const isRule = height < size * 0.4 ? isWide : width < size * 0.4 && height > size * 12;
  const isFrame =
    beside.length > 0 &&
    beside.every(({ left, right }) => graphic.left <= left + 1 && graphic.right >= right - 1);
  const isBubble =
    width < size * 2 && graphic.left < anchor.left + 1 && graphic.right < anchor.left + size * 1.5;
  const isBullet =
    Math.abs(width - height) < size * 0.1 &&
    width < size * 0.5 &&
    beside.length > 0 &&
    graphic.right < anchor.left &&
    /^\p{L}{2}/u.test(line.text);
  return (
    isRule ||
    isBullet ||
    (isFrame && isWide) ||
    (isBubble && Boolean(heading ?? openingMark(line.text.replace(' ', '\t'))))
  );
}
