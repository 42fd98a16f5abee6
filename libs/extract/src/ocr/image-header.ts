import { imageSize } from 'image-size';

interface Header {
  width: number;
  height: number;
  type?: string;
}

/** An image's size and format, so that a huge one is refused before it is decoded. */
export function imageHeader(bytes: Uint8Array): Header | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  // The library would read past the end of a file that is shorter than a header.
  if (file.length < 30) return undefined;
  try {
    return file[0] === 0xff ? jpegHeader(file) : imageSize(file);
  } catch {
    return undefined;
  }
}

/** The library loses its way at the fill bytes that may stand before a marker. */
function jpegHeader(file: Buffer): Header | undefined {
  for (let at = 2; at + 9 < file.length && file[at] === 0xff;) {
    const marker = file[at + 1] ?? 0;
    if (marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker)) {
      return { width: file.readUInt16BE(at + 7), height: file.readUInt16BE(at + 5), type: 'jpeg' };
    }
    at += marker === 0xff ? 1 : 2 + file.readUInt16BE(at + 2);
  }
  return undefined;
}
