export interface Span {
  start: number;
  text: string;
  isClosed: boolean;
}

/** A brace and a key. Prose and LaTeX have braces too, as in `\frac{1}{2}` or `{x : x > 0}`. */
const OBJECT_START = /\{\s*(?:["'“][^"'”\n]{1,60}["'”]|[A-Za-z_]{3,40})\s*:/g;

/** The outermost JSON-like objects in a text, in order. */
export function jsonSpans(text: string): Span[] {
  const spans: Span[] = [];
  const starts = new RegExp(OBJECT_START);
  for (let found = starts.exec(text); found; found = starts.exec(text)) {
    const end = closingOf(text, found.index);
    spans.push({
      start: found.index,
      text: text.slice(found.index, end),
      isClosed: end !== undefined,
    });
    starts.lastIndex = end ?? text.length;
  }
  return spans;
}

function closingOf(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let position = start; position < text.length; position++) {
    const char = text[position];
    if (char === '\\') position += 1;
    else if (char === '"') inString = !inString;
    else if (!inString && char === '{') depth += 1;
    else if (!inString && char === '}' && --depth === 0) return position + 1;
  }
  return undefined;
}
