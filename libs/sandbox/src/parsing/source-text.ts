export interface Position {
  line: number;
  column: number;
}

/** Source with its lines ended alike, however it was saved. */
export function cleanSource(code: string): string {
  return code.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

export function countLines(source: string): number {
  let lines = source === '' || source.endsWith('\n') ? 0 : 1;
  for (let at = source.indexOf('\n'); at >= 0; at = source.indexOf('\n', at + 1)) lines++;
  return lines;
}

/** From 1, with a column for each character, whatever its size in UTF-16. */
export function positionAt(source: string, offset: number): Position {
  const lineStart = source.slice(0, offset).lastIndexOf('\n') + 1;
  const before = source.slice(lineStart, offset).replace(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g, ' ');
  return { line: countLines(source.slice(0, lineStart)) + 1, column: before.length + 1 };
}
