import { createCanvas } from '@napi-rs/canvas';
import { decodePicture } from './read-picture.js';

export async function pngOf(bytes: Uint8Array): Promise<Uint8Array> {
  const image = await decodePicture(bytes);
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return canvas.encode('png');
}
