import { type Box, rightOf, type Span } from '../page/span.js';
import { type Bitmap, cropped } from './bitmap.js';
import { blotsOf, heightOf } from './blots.js';
import { recognise } from './engine.js';

const MAX_LINES = 30;
const LEAST_LETTERS = 4;
const LEAST_CONFIDENCE = 65;

interface Strip extends Box {
  letters: number;
}

/** Tesseract takes a short option, or a heading beside an ornament, for a picture, unless shown it alone. */
export async function missedLines(
  bitmap: Bitmap,
  letter: number,
  read: readonly Span[],
  labels: readonly Span[],
  languages: string[],
): Promise<Span[]> {
  const labelOf = ({ left, bottom }: Box) =>
    labels.find(
      ({ x, y, width }) => Math.abs(y - bottom) < letter && left > x && left < x + width * 3,
    );
  const strips = unreadStrips(bitmap, letter, read)
    .filter((strip) => strip.letters >= LEAST_LETTERS || labelOf(strip))
    .sort((one, other) => Number(!labelOf(one)) - Number(!labelOf(other)));
  const spans: Span[] = [];
  for (const strip of strips.slice(0, MAX_LINES)) {
    const margin = letter / 2;
    const box = {
      left: strip.left - margin,
      right: strip.right + margin,
      top: strip.top - margin,
      bottom: strip.bottom + margin,
    };
    const line = await recognise(cropped(bitmap, box), languages, true);
    const label = labelOf(strip);
    if (!label && line.confidence < LEAST_CONFIDENCE) continue;
    for (const span of line.spans) {
      spans.push({
        ...span,
        x: span.x + box.left,
        y: label?.y ?? span.y + box.top,
        size: read[0]?.size ?? span.size,
      });
    }
  }
  return spans;
}

/** Rows of letter-sized marks that no word covers. */
function unreadStrips(bitmap: Bitmap, letter: number, read: readonly Span[]): Strip[] {
  const isRead = ({ left, right, top, bottom }: Box) =>
    read.some(
      (span) =>
        right >= span.x &&
        left <= rightOf(span) &&
        top < span.y + letter / 2 &&
        bottom > span.y - letter,
    );
  const marks = blotsOf(bitmap).filter(
    (blot) => heightOf(blot) > letter * 0.7 && heightOf(blot) < letter * 2.4 && !isRead(blot),
  );
  const strips: Strip[] = [];
  for (const { left, right, top, bottom } of marks.sort((one, other) => one.left - other.left)) {
    const strip = strips.findLast(
      (one) => left - one.right < letter * 1.5 && Math.abs(one.bottom - bottom) < letter * 0.6,
    );
    if (right - left > letter * 6) continue;
    if (!strip) strips.push({ left, right, top, bottom, letters: 1 });
    else
      Object.assign(strip, {
        right,
        top: Math.min(top, strip.top),
        bottom: Math.max(bottom, strip.bottom),
        letters: strip.letters + 1,
      });
  }
  return strips;
}
