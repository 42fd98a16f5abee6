import type { Glyph } from './glyph.js';
import { rightOf, type Span } from './span.js';

/** In ems: the least gap that parts words, with and without a typed space, and the most inside a span. */
const TYPED_SPACE = 0.04;
const WORD_GAP = 0.13;
const SPAN_GAP = 0.6;

/** Joins glyphs that were drawn one after another on one baseline. */
export function spansOfGlyphs(glyphs: readonly Glyph[]): Span[] {
  const spans: Span[] = [];
  let last: Glyph | undefined;
  for (const glyph of glyphs) {
    const { text, x, y, width, size, face, doubt, order } = glyph;
    const open = spans.at(-1);
    const gap = open ? (x - rightOf(open)) / size : Infinity;
    if (open && last && isSetAlike(last, glyph) && gap > -0.2 && gap < SPAN_GAP) {
      open.text += gap > (glyph.isAfterSpace ? TYPED_SPACE : WORD_GAP) ? ` ${text}` : text;
      open.width = x + width - open.x;
    } else spans.push({ text, x, y, width, size, isMonospace: face.isMonospace, doubt, order });
    last = glyph;
  }
  return spans;
}

function isSetAlike(one: Glyph, other: Glyph): boolean {
  const slack = one.size * 0.03;
  return (
    one.face === other.face &&
    one.doubt === other.doubt &&
    Math.abs(one.size - other.size) < slack &&
    Math.abs(one.y - other.y) < slack
  );
}
