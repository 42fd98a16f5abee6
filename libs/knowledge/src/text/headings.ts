const HEADING_CHARS = 200;
/** Shorter than the lines of a wrapped paragraph. */
const PLAIN_HEADING_CHARS = 60;

const FENCE = /^ {0,3}(```|~~~)/;
const MARKED = /^ {0,3}#{1,6}\s+(\S.*)$/;
const UNDERLINE = /^ {0,3}(={3,}|-{3,})\s*$/;
const TITLE_LIKE = /^(\d+(\.\d+)*\.?\s+)?\p{Lu}[^\t]+[\p{L}\p{N}]$/u;

/** The headings among lines, by index: Markdown's or, in a text that has none, lines that look like one. */
export function headingsOf(lines: readonly string[]): Map<number, string> {
  const marked = new Map<number, string>();
  const plain = new Map<number, string>();
  let fence: string | undefined;
  for (const [index, line] of lines.entries()) {
    const mark = FENCE.exec(line)?.[1];
    if (mark && (fence ?? mark) === mark) fence = fence ? undefined : mark;
    const text = line.trim();
    if (fence || mark || text === '' || line.length > HEADING_CHARS) continue;

    const opensBlock = !lines[index - 1]?.trim();
    const hashed = MARKED.exec(line)?.[1]?.replace(/\s#+\s*$/, '');
    if (hashed) marked.set(index, hashed.trim());
    else if (opensBlock && UNDERLINE.test(lines[index + 1] ?? '')) marked.set(index, text);
    else if (opensBlock && isTitleOver(text, lines[index + 1]?.trim() || lines[index + 2]?.trim()))
      plain.set(index, text);
  }
  return marked.size > 0 ? marked : plain;
}

/** A short line with no closing stop, over a paragraph. */
function isTitleOver(line: string, next = ''): boolean {
  return (
    line.length <= PLAIN_HEADING_CHARS &&
    TITLE_LIKE.test(line) &&
    /^[¿¡"“]?\p{Lu}/u.test(next) &&
    /[.!?:]$/.test(next)
  );
}
