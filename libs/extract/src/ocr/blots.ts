import { type Box, quantile } from '../page/span.js';
import type { Bitmap } from './bitmap.js';

/** A connected patch of ink: a letter, a rule or part of a picture. */
export interface Blot extends Box {
  /** Indexes of its pixels. */
  ink: Int32Array;
}

export const INK = 150;
const MAX_SKEW_DEGREES = 8;

export const widthOf = ({ left, right }: Box) => right - left + 1;
export const heightOf = ({ top, bottom }: Box) => bottom - top + 1;

export function blotsOf({ pixels, width }: Bitmap): Blot[] {
  const unseen = pixels.map((value) => (value < INK ? 1 : 0));
  const queue = new Int32Array(pixels.length);
  const blots: Blot[] = [];
  let end = 0;
  const reach = (index: number) => {
    if (unseen[index] !== 1) return;
    unseen[index] = 0;
    queue[end++] = index;
  };
  for (let seed = unseen.indexOf(1); seed >= 0; seed = unseen.indexOf(1, seed)) {
    const start = end;
    const box = { left: width, right: 0, top: Math.floor(seed / width), bottom: 0 };
    reach(seed);
    for (let next = start; next < end; next++) {
      const index = queue[next] ?? 0;
      const x = index % width;
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x);
      box.bottom = Math.max(box.bottom, (index - x) / width);
      if (x > 0) reach(index - 1);
      if (x < width - 1) reach(index + 1);
      reach(index - width);
      reach(index + width);
    }
    if (end - start >= 6) blots.push({ ...box, ink: queue.subarray(start, end) });
  }
  return blots;
}

/** About the height of a lower-case letter. */
export function letterHeight(blots: readonly Blot[]): number {
  return quantile(
    blots.map(heightOf).filter((height) => height >= 5),
    0.5,
  );
}

/** The slope of the lines of text, in radians: the one at which letters' feet line up best. */
export function skewOf(blots: readonly Blot[]): number {
  const size = letterHeight(blots);
  const letters = blots.filter((blot) => heightOf(blot) > size * 0.6 && heightOf(blot) < size * 2);
  if (letters.length < 30) return 0;
  let best = { radians: 0, score: 0 };
  for (let tenths = 0; tenths <= MAX_SKEW_DEGREES * 10; tenths++) {
    for (const radians of [tenths, -tenths].map((step) => (step * Math.PI) / 1800)) {
      const score = alignment(letters, Math.tan(radians), size / 5);
      if (score > best.score * 1.005) best = { radians, score };
    }
  }
  return best.radians;
}

function alignment(letters: readonly Blot[], slope: number, band: number): number {
  const counts = new Map<number, number>();
  let pairs = 0;
  for (const { left, bottom } of letters) {
    const row = Math.round((bottom - left * slope) / band);
    const count = counts.get(row) ?? 0;
    pairs += count;
    counts.set(row, count + 1);
  }
  return pairs;
}

/** A letter in a circle, filled or hollow: ink all round the rim, some inside, none at the corners. */
export function isBubble(blot: Blot, { pixels, width }: Bitmap, letter: number): boolean {
  const size = heightOf(blot);
  if (size < letter * 1.4 || size > letter * 3.5 || Math.abs(widthOf(blot) - size) > size * 0.12)
    return false;
  const [x, y] = [(blot.left + blot.right) / 2, (blot.top + blot.bottom) / 2];
  const turns = Array.from({ length: 24 }, (_unused, step) => (step * Math.PI) / 12);
  const isInk = (turn: number, radius: number) => {
    const row = Math.round(y + (Math.sin(turn) * radius * size) / 2);
    return (
      (pixels[row * width + Math.round(x + (Math.cos(turn) * radius * size) / 2)] ?? 255) < INK
    );
  };
  const share = (radius: number) =>
    turns.filter((turn) => isInk(turn, radius)).length / turns.length;
  const inside = (share(0.1) + share(0.3) + share(0.45)) / 3;
  const hasRim = turns.filter((turn) => isInk(turn, 0.85) || isInk(turn, 0.94)).length >= 23;
  const hasCorner = [1, 3, 5, 7].some((eighth) => isInk((eighth * Math.PI) / 4, 1.25));
  // A capital O or Q in a word has a neighbour.
  const isInWord = [-0.3, 0, 0.3].some((turn) =>
    [1.25, 1.35, 1.45].some((radius) => isInk(turn, radius)),
  );
  return hasRim && !isInWord && !hasCorner && inside > 0.15 && inside < 0.95;
}

/** A long thin line, such as the one between two columns. */
export function isRule(blot: Blot, letter: number): boolean {
  const length = Math.max(widthOf(blot), heightOf(blot));
  const isBar = heightOf(blot) < letter * 1.5;
  return length > letter * 15 && (isBar || blot.ink.length < length * letter * 0.6);
}

/** A dark box with light print in it, as many headings have. */
export function isReversed(blot: Blot, { pixels, width }: Bitmap, letter: number): boolean {
  const [across, down] = [widthOf(blot), heightOf(blot)];
  const fill = blot.ink.length / (across * down);
  if (
    down < letter * 1.6 ||
    down > letter * 6 ||
    across < down * 0.9 ||
    fill < 0.55 ||
    fill > 0.995
  )
    return false;
  const corners = [blot.top + 2, blot.bottom - 2].flatMap((y) =>
    [blot.left + 2, blot.right - 2].map((x) => pixels[y * width + x] ?? 255),
  );
  return corners.filter((value) => value < INK).length >= 3;
}
