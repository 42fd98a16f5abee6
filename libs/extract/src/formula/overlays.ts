import { DOUBTS, UNDERLINED_SIGN } from '../layer/doubts.js';
import { boxAround, centreOf, middleOf, widthOf } from '../page/box.js';
import type { Glyph } from '../page/glyph.js';
import type { Box } from '../page/span.js';

const NEGATION = '\u0338';
const MARKS: Record<string, string | undefined> = {
  '´': '\u0301',
  '`': '\u0300',
  ˆ: '\u0302',
  '˜': '\u0303',
  '¯': '\u0304',
  ˉ: '\u0304',
  '˙': '\u0307',
  '¨': '\u0308',
  '¸': '\u0327',
};
const COMBINING = /^[\u0300-\u036f\u20d7]$/;
/** How many places apart a mark and its letter may be drawn. */
const NEAR = [1, -1, 2, -2];

/** Joins an accent or a stroke of negation to the glyph that it is drawn on. */
export function withOverlays(glyphs: readonly Glyph[]): Glyph[] {
  const joined = new Set<Glyph>();
  glyphs.forEach((glyph, index) => {
    if (glyph.text >= 'a' && glyph.text <= 'zz') return;
    const mark =
      glyph.text === '/' ? NEGATION : (MARKS[glyph.text] ?? COMBINING.exec(glyph.text)?.[0]);
    if (!mark) return;
    const base = NEAR.map((step) => glyphs[index + step]).find(
      (other) => other && (mark === NEGATION ? isStruck(other, glyph) : isAccented(other, glyph)),
    );
    if (!base) return;
    base.text = (base.text.replace('ı', 'i') + mark).normalize('NFC');
    base.ink = boxAround([base.ink, glyph.ink]);
    if (base.order > glyph.order) base.isAfterSpace ||= glyph.isAfterSpace;
    joined.add(glyph);
  });
  return glyphs.filter((glyph) => !joined.has(glyph));
}

function isStruck({ text, ink, size }: Glyph, stroke: Glyph): boolean {
  return (
    /^[=≡∈⊂<>]$/.test(text) &&
    Math.abs(centreOf(ink) - centreOf(stroke.ink)) < size * 0.2 &&
    Math.abs(middleOf(ink) - middleOf(stroke.ink)) < size * 0.2
  );
}

/** A mark that is wider than its letter covers others too, and is left for a doubt. */
function isAccented({ text, x, width, y, size }: Glyph, { ink }: Glyph): boolean {
  const centre = centreOf(ink);
  return (
    /^[\p{L}\d]$/u.test(text) &&
    !(text in MARKS) &&
    centre > x + width * 0.15 &&
    centre < x + width * (/\d/.test(text) ? 0.85 : 1.1) &&
    ink.right - ink.left < width + size * 0.3 &&
    Math.abs(middleOf(ink) - y + size * 0.4) < size * 0.7
  );
}

/** A teacher with no "≥" on the keyboard underlines ">". */
export function doubtUnderlinedSigns(glyphs: readonly Glyph[], rules: readonly Box[]): void {
  if (rules.length === 0) return;
  for (const glyph of glyphs.filter(({ text }) => UNDERLINED_SIGN.test(text))) {
    const { x, y, width, size } = glyph;
    const isUnder = (rule: Box) =>
      Math.abs(rule.top - y - size * 0.1) < size * 0.2 &&
      Math.abs(centreOf(rule) - x - width / 2) < size * 0.3 &&
      widthOf(rule) < width + size * 0.7;
    if (rules.some(isUnder)) glyph.doubt ??= DOUBTS.underlinedSign;
  }
}
