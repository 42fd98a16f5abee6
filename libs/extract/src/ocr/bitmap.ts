import { createCanvas, type Image } from '@napi-rs/canvas';
import { type Box, quantile } from '../page/span.js';

/** One byte a pixel, from black at 0 to white at 255. */
export interface Bitmap {
  pixels: Uint8Array;
  width: number;
  height: number;
}

const TILE = 48;

/** Draws a picture scaled and turned, as dark print on evenly white paper. */
export function toBitmap(image: Image, scale: number, radians: number): Bitmap {
  const [cos, sin] = [Math.abs(Math.cos(radians)), Math.abs(Math.sin(radians))];
  const width = Math.max(1, Math.round((image.width * cos + image.height * sin) * scale));
  const height = Math.max(1, Math.round((image.width * sin + image.height * cos) * scale));
  const context = createCanvas(width, height).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.translate(width / 2, height / 2);
  context.rotate(radians);
  context.scale(scale, scale);
  context.imageSmoothingQuality = scale === 1 ? 'low' : 'high';
  context.drawImage(image, -image.width / 2, -image.height / 2);

  const { data } = context.getImageData(0, 0, width, height);
  const pixels = new Uint8Array(width * height);
  for (let index = 0, at = 0; index < pixels.length; index++, at += 4) {
    pixels[index] =
      ((data[at] ?? 0) * 77 + (data[at + 1] ?? 0) * 150 + (data[at + 2] ?? 0) * 29) >> 8;
  }
  if (isLightOnDark(pixels)) pixels.forEach((value, index) => (pixels[index] = 255 - value));
  return withEvenLight({ pixels, width, height });
}

export function cropped({ pixels, width, height }: Bitmap, box: Box): Bitmap {
  const [left, top] = [Math.max(0, Math.round(box.left)), Math.max(0, Math.round(box.top))];
  const [right, bottom] = [
    Math.min(width, Math.round(box.right)),
    Math.min(height, Math.round(box.bottom)),
  ];
  const rows = Array.from({ length: bottom - top }, (_row, y) =>
    pixels.subarray((top + y) * width + left, (top + y) * width + right),
  );
  return { pixels: Buffer.concat(rows), width: right - left, height: rows.length };
}

/** The background is the median, and print lies on one side of it. */
function isLightOnDark(pixels: Uint8Array): boolean {
  const sample: number[] = [];
  for (let index = 0; index < pixels.length; index += 61) sample.push(pixels[index] ?? 0);
  const background = quantile(sample, 0.5);
  return background < 90 && background - quantile(sample, 0.02) < 15;
}

/** Divides each pixel by the paper's brightness around it, which takes a photo's shadows away. */
function withEvenLight(bitmap: Bitmap): Bitmap {
  const { pixels, width, height } = bitmap;
  const columns = Math.ceil(width / TILE);
  const paper = new Uint8Array(columns * Math.ceil(height / TILE)).fill(64);
  for (let y = 0; y < height; y += 2) {
    const row = Math.floor(y / TILE) * columns;
    for (let x = 0; x < width; x += 2) {
      const tile = row + Math.floor(x / TILE);
      paper[tile] = Math.max(paper[tile] ?? 0, pixels[y * width + x] ?? 0);
    }
  }
  paper.forEach((brightness, tile) => {
    if (brightness < 255)
      brighten(
        bitmap,
        (tile % columns) * TILE,
        Math.floor(tile / columns) * TILE,
        255 / brightness,
      );
  });
  return bitmap;
}

function brighten(
  { pixels, width, height }: Bitmap,
  left: number,
  top: number,
  gain: number,
): void {
  for (let y = top; y < Math.min(height, top + TILE); y++) {
    const end = y * width + Math.min(width, left + TILE);
    for (let index = y * width + left; index < end; index++)
      pixels[index] = Math.min(255, (pixels[index] ?? 0) * gain);
  }
}
