/** An image's width and height by its header, so that a huge one is refused before it is decoded. */
export function imageSize(bytes: Uint8Array): [width: number, height: number] | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = file.toString('latin1', 0, 16);
  if (file.length < 30) return undefined;
  if (start.startsWith('\x89PNG')) return [file.readUInt32BE(16), file.readUInt32BE(20)];
  if (start.startsWith('GIF')) return [file.readUInt16LE(6), file.readUInt16LE(8)];
  if (start.startsWith('BM')) return [file.readInt32LE(18), Math.abs(file.readInt32LE(22))];
  if (start.endsWith('VP8X')) return [file.readUIntLE(24, 3) + 1, file.readUIntLE(27, 3) + 1];
  if (start.endsWith('VP8 '))
    return [file.readUInt16LE(26) & 0x3fff, file.readUInt16LE(28) & 0x3fff];
  if (start.endsWith('VP8L')) {
    const bits = file.readUInt32LE(21);
    return [(bits & 0x3fff) + 1, ((bits >> 14) & 0x3fff) + 1];
  }
  return start.startsWith('\xff\xd8') ? jpegSize(file) : undefined;
}

function jpegSize(file: Buffer): [number, number] | undefined {
  for (let at = 2; at + 9 < file.length && file[at] === 0xff;) {
    const marker = file[at + 1] ?? 0;
    const isFrame = marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (isFrame) return [file.readUInt16BE(at + 7), file.readUInt16BE(at + 5)];
    at += marker === 0xff ? 1 : 2 + file.readUInt16BE(at + 2);
  }
  return undefined;
}
