import { createCanvas, type Image, loadImage } from '@napi-rs/canvas';
import { errorMessage } from '@quaestio/contracts/internal';
import { BUBBLE } from '../exam/option-marks.js';
import { Unreadable } from '../files/unreadable.js';
import type { PlacedPage, Span } from '../page/span.js';
import { toBitmap } from './bitmap.js';
import { blotsOf, letterHeight, skewOf, widthOf } from './blots.js';
import { cleanPage } from './clean-page.js';
import { recognise } from './engine.js';
import { missedLines } from './missed-lines.js';

const MAX_PIXELS = 12_000_000;
/** In pixels: the heights of a letter that Tesseract reads well, and what others are scaled to. */
const LETTER = { speck: 8, least: 13, best: 18, most: 36 };
const LEAST_SKEW = 0.002;
/** Below this confidence, the page may be on its side or upside down. */
const UPRIGHT_CONFIDENCE = 50;
const LEAST_WORDS = 12;

const MAX_ZOOM = 3;

/** Reads a picture of a page. Its decoder applies the EXIF rotation. */
export async function readPicture(
  bytes: Uint8Array,
  languages: string[],
  number = 1,
): Promise<PlacedPage> {
  const image = await decodePicture(bytes);
  let best = await readTurned(image, 0, languages);
  const mayBeTurned = best.confidence < UPRIGHT_CONFIDENCE && best.words >= LEAST_WORDS;
  for (const quarters of mayBeTurned ? [1, 3, 2] : []) {
    const turned = await readTurned(image, (quarters * Math.PI) / 2, languages);
    if (turned.confidence > best.confidence + 15) best = turned;
    if (best.confidence > UPRIGHT_CONFIDENCE + 20) break;
  }
  const { words, ...page } = best;
  return { ...page, number, graphics: [] };
}

export function decodePicture(bytes: Uint8Array): Promise<Image> {
  return loadImage(Buffer.from(bytes)).catch((error: unknown) => {
    throw new Unreadable(
      'invalid_image',
      `is a damaged image (${errorMessage(error)}); save it again`,
    );
  });
}

export async function readBlankPage(languages: string[]): Promise<PlacedPage> {
  return readPicture(await createCanvas(64, 64).encode('png'), languages);
}

async function readTurned(image: Image, turn: number, languages: string[]) {
  const { bitmap, blots } = straightened(image, turn);
  const letter = letterHeight(blots);
  const bubbles = cleanPage(bitmap, blots, letter);
  const { spans, confidence, words } = await recognise(bitmap, languages);
  const size = spans[0]?.size ?? letter * 2;
  const labels = bubbles.map((bubble): Span => {
    const y = (bubble.top + bubble.bottom) / 2 + letter * 0.65;
    return { text: BUBBLE, x: bubble.left, y, width: widthOf(bubble), size };
  });
  if (confidence >= UPRIGHT_CONFIDENCE)
    spans.push(...(await missedLines(bitmap, letter, spans, labels, languages)));
  const { width, height } = bitmap;
  return { width, height, spans: [...spans, ...labels], confidence, words };
}

/** The picture with its lines level and its letters at a size that reads well. */
function straightened(image: Image, turn: number) {
  const largest = Math.sqrt(MAX_PIXELS / (image.width * image.height));
  const scale = Math.min(1, largest);
  const bitmap = toBitmap(image, scale, turn);
  const blots = blotsOf(bitmap);
  const skew = skewOf(blots);
  const letter = letterHeight(blots);
  // On a whole page such marks are a halftone's dots, and enlarging them would show no text.
  const isSpecks = letter < LETTER.speck && image.width * image.height > MAX_PIXELS / 4;
  const isLegible = letter === 0 || isSpecks || (letter >= LETTER.least && letter <= LETTER.most);
  if (isLegible && Math.abs(skew) < LEAST_SKEW) return { bitmap, blots };
  const zoom = isLegible ? 1 : Math.min(MAX_ZOOM, LETTER.best / letter);
  const redrawn = toBitmap(image, Math.min(scale * zoom, largest), turn - skew);
  return { bitmap: redrawn, blots: blotsOf(redrawn) };
}
