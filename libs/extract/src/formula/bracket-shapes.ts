import { heightOf, middleOf, widthOf } from '../page/box.js';
import type { Glyph, Point } from '../page/glyph.js';
import type { Box } from '../page/span.js';

/** Tells a bracket by where its ends, its middle and the stretches between them lie. */
export function bracketByShape(stack: readonly Glyph[], ink: Box): string | undefined {
  const size = stack[0]?.size ?? 0;
  if (heightOf(ink) < size * 0.9 || widthOf(ink) > Math.min(size, heightOf(ink) * 0.4))
    return undefined;
  const points = stack.flatMap(({ outline, x, y, size, sizeAcross }) =>
    outline.map(([across, up]): Point => [
      (x + across * sizeAcross - ink.left) / widthOf(ink),
      (y - up * size - middleOf(ink)) / heightOf(ink),
    ]),
  );
  if (points.length === 0) return undefined;
  if (widthOf(ink) < size * 0.1) return '|';
  const mirrored = points.map(([x, y]): Point => [1 - x, y]);
  const closing = openingBracket(mirrored);
  return openingBracket(points) ?? (closing && ')]}'['([{'.indexOf(closing)]);
}

/** Points run from 0 to 1 across, and from −0.5 to 0.5 down. */
function openingBracket(points: readonly Point[]): string | undefined {
  const across = (from: number, to: number) => {
    const xs = points.filter(([, y]) => y >= from && y <= to).map(([x]) => x);
    return { left: Math.min(...xs), right: Math.max(...xs) };
  };
  const ends = [across(-0.5, -0.485), across(0.485, 0.5)];
  const flanks = [across(-0.2, -0.1), across(0.1, 0.2)];
  const middle = across(-0.04, 0.04);
  const isOpen = ends.every(({ right }) => right > 0.9) && flanks.every(({ right }) => right < 0.7);
  if (!isOpen || middle.left > 0.05) return undefined;
  if (ends.every(({ left }) => left < 0.05)) return '[';
  if (ends.some(({ left }) => left < 0.3)) return undefined;
  if (flanks.every(({ left }) => left < 0.2)) return '(';
  return flanks.every(({ left }) => left > 0.25) ? '{' : undefined;
}
