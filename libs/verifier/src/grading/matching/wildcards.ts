/** Does a pattern match all of a text, in any case? `*` stands for any text, and `\*` for a star. */
export function fitsPattern(pattern: string, answer: string): boolean {
  const comparable = (text: string) =>
    text.trim().replace(/\s+/g, ' ').normalize('NFC').toLowerCase();
  const text = comparable(answer);
  const [first = '', ...pieces] = comparable(pattern)
    .split(/(?<!\\)\*/)
    .map((piece) => piece.replaceAll('\\*', '*'));
  const last = pieces.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const piece of pieces) {
    const found = text.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return text.slice(position).endsWith(last);
}
