import type { PlacedLine } from './block-lines.js';
import { quantile } from './span.js';

const TITLE_SIZE = 1.15;
const LONGEST_TITLE = 80;

/** Gives its role to each short line of words in larger type than the page's. */
export function markTitles(lines: readonly PlacedLine[]): void {
  const usual = quantile(
    lines.map(({ size }) => size),
    0.5,
  );
  for (const { line, size } of lines) {
    const isWords =
      line.text.length < LONGEST_TITLE && /^[\d.\s]*\p{Lu}\p{L}{2}[^$=]*$/u.test(line.text);
    if (isWords && !line.isOcr && size > usual * TITLE_SIZE) line.role ??= 'title';
  }
}
