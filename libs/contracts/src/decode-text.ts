/**
 * Reads a text file however it was saved: UTF-8 or UTF-16, with or without a mark, or Windows-1252.
 * chardet and jschardet cannot do it: they miss UTF-16 with no mark, and misread short texts.
 */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  const decoder = new TextDecoder(encoding);
  // Node's one-shot path reads Windows-1252 as Latin-1, which loses € and curly quotes.
  if (encoding === 'windows-1252') return decoder.decode(bytes, { stream: true });
  return decoder.decode(bytes);
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second, third] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  const isMarkedUtf8 = first === 0xef && second === 0xbb && third === 0xbf;
  return isMarkedUtf8 || isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
