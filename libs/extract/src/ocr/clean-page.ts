import { quantile } from '../page/span.js';
import type { Bitmap } from './bitmap.js';
import { type Blot, heightOf, INK, isBubble, isReversed, isRule, widthOf } from './blots.js';

/**
 * Takes off a page what makes Tesseract pass over its text: rules, the dark ground of headings, and
 * labels in circles, which it returns.
 */
export function cleanPage(bitmap: Bitmap, blots: readonly Blot[], letter: number): Blot[] {
  const round = blots.filter((blot) => isBubble(blot, bitmap, letter));
  const bubbles = round.filter(
    (one) => round.filter((other) => isInLine(one, other, letter)).length >= 3,
  );
  for (const blot of blots) {
    if (isRule(blot, letter)) eraseRule(bitmap, blot, letter);
    else if (isReversed(blot, bitmap, letter)) invert(bitmap, blot);
  }
  for (const bubble of bubbles) eraseBox(bitmap, bubble);
  return bubbles;
}

function isInLine(one: Blot, other: Blot, letter: number): boolean {
  const isAlike = Math.abs(heightOf(one) - heightOf(other)) < letter / 4;
  return (
    isAlike &&
    (Math.abs(one.left - other.left) < letter || Math.abs(one.top - other.top) < letter / 2)
  );
}

function eraseBox({ pixels, width }: Bitmap, { left, right, top, bottom }: Blot): void {
  for (let y = Math.max(0, top - 1); y <= bottom + 1; y++) {
    pixels.fill(255, y * width + Math.max(0, left - 1), y * width + right + 2);
  }
}

/** Only long straight runs go, with their grey edges, so a letter that touches a rule stays. */
function eraseRule({ pixels, width }: Bitmap, { ink }: Blot, letter: number): void {
  const isInk = (index: number) => (pixels[index] ?? 255) < INK;
  const straight: number[] = [];
  for (const step of [1, width]) {
    for (const start of ink.filter((index) => !isInk(index - step))) {
      let end = start;
      while (isInk(end)) end += step;
      if ((end - start) / step < letter * 3) continue;
      for (let index = start; index < end; index += step) straight.push(index);
    }
  }
  for (const index of straight)
    for (const step of [0, -1, 1, -width, width]) pixels[index + step] = 255;
}

/** Only what the box encloses is inverted, or its edge would become a frame. */
function invert(bitmap: Bitmap, box: Blot): void {
  const { pixels, width } = bitmap;
  const ground = quantile(
    Array.from(box.ink, (index) => pixels[index] ?? 0),
    0.5,
  );
  const rows = Array.from({ length: heightOf(box) - 4 }, (_row, step) => {
    const start = (box.top + 2 + step) * width + box.left;
    return { start, values: pixels.slice(start, start + widthOf(box)) };
  });
  eraseBox(bitmap, box);
  for (const { start, values } of rows) {
    const end = values.findLastIndex((value) => value < INK);
    for (let x = values.findIndex((value) => value < INK) + 1; x < end; x++) {
      pixels[start + x] = 255 - Math.max(0, (((values[x] ?? 0) - ground) * 255) / (255 - ground));
    }
  }
}
