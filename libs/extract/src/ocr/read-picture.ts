import { type Image, loadImage } from '@napi-rs/canvas';
import { errorMessage } from '@quaestio/contracts';
import { BUBBLE } from '../exam/option-marks.js';
import { Unreadable } from '../files/unreadable.js';
import type { PlacedPage, Span } from '../page/span.js';
import { type Bitmap, toBitmap } from './bitmap.js';
import { type Blot, blotsOf, isBubble, isRule, letterHeight, skewOf, widthOf } from './blots.js';
import { recognise } from './engine.js';

const MAX_PIXELS = 12_000_000;
/** In pixels: the heights of a letter that Tesseract reads well, and what others are scaled to. */
const LETTER = { least: 13, best: 18, most: 36 };
const LEAST_SKEW = 0.002;
/** Below this confidence, the page may be on its side or upside down. */
const UPRIGHT_CONFIDENCE = 50;

/** Reads a picture of a page. Its decoder applies the EXIF rotation. */
export async function readPicture(
  bytes: Uint8Array,
  languages: string[],
  number = 1,
): Promise<PlacedPage> {
  const image = await loadImage(Buffer.from(bytes)).catch((error: unknown) => {
    throw new Unreadable(
      'invalid_image',
      `is a damaged image (${errorMessage(error)}); save it again`,
    );
  });
  let best = await readTurned(image, 0, languages);
  const mayBeTurned = best.confidence < UPRIGHT_CONFIDENCE && best.letters > 40;
  for (const quarters of mayBeTurned ? [1, 3, 2] : []) {
    const turned = await readTurned(image, (quarters * Math.PI) / 2, languages);
    if (turned.confidence > best.confidence + 15) best = turned;
    if (best.confidence > UPRIGHT_CONFIDENCE + 20) break;
  }
  const { letters, ...page } = best;
  return { ...page, number, graphics: [] };
}

async function readTurned(image: Image, turn: number, languages: string[]) {
  const { bitmap, blots } = straightened(image, turn);
  const letter = letterHeight(blots);
  const found = blots.filter((blot) => isBubble(blot, bitmap, letter));
  const bubbles = found.filter(
    (one) => found.filter((other) => isInLine(one, other, letter)).length >= 3,
  );
  for (const bubble of bubbles) eraseBox(bitmap, bubble);
  for (const rule of blots.filter((blot) => isRule(blot, letter))) eraseInk(bitmap, rule);

  const { spans, confidence } = await recognise(bitmap, languages);
  const size = spans[0]?.size ?? letter * 2;
  const labels = bubbles.map((bubble): Span => {
    const y = (bubble.top + bubble.bottom) / 2 + letter * 0.65;
    return { text: BUBBLE, x: bubble.left, y, width: widthOf(bubble), size };
  });
  const { width, height } = bitmap;
  return { width, height, spans: [...spans, ...labels], confidence, letters: blots.length };
}

/** The picture with its lines level and its letters at a size that reads well. */
function straightened(image: Image, turn: number) {
  const largest = Math.sqrt(MAX_PIXELS / (image.width * image.height));
  const scale = Math.min(1, largest);
  const bitmap = toBitmap(image, scale, turn);
  const blots = blotsOf(bitmap);
  const skew = skewOf(blots);
  const letter = letterHeight(blots) || LETTER.best;
  const isLegible = letter >= LETTER.least && letter <= LETTER.most;
  if (isLegible && Math.abs(skew) < LEAST_SKEW) return { bitmap, blots };
  const zoom = isLegible ? 1 : LETTER.best / letter;
  const redrawn = toBitmap(image, Math.min(scale * zoom, largest), turn - skew);
  return { bitmap: redrawn, blots: blotsOf(redrawn) };
}

function isInLine(one: Blot, other: Blot, letter: number): boolean {
  return Math.abs(one.left - other.left) < letter || Math.abs(one.top - other.top) < letter / 2;
}

function eraseBox({ pixels, width }: Bitmap, { left, right, top, bottom }: Blot): void {
  for (let y = Math.max(0, top - 1); y <= bottom + 1; y++) {
    pixels.fill(255, y * width + Math.max(0, left - 1), y * width + right + 2);
  }
}

/** The grey edge of a line goes with it. */
function eraseInk({ pixels, width }: Bitmap, { ink }: Blot): void {
  for (const index of ink) for (const step of [0, -1, 1, -width, width]) pixels[index + step] = 255;
}
