import type { OpenFile } from '../files/source-file.js';

/** Every package of the IMS has a manifest of this name, and a ZIP's list of names is not compressed. */
export function isQtiPackage({ kind, bytes }: OpenFile): boolean {
  const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return kind === 'zip' && whole.includes('imsmanifest.xml');
}
