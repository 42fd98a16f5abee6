import { findFormulas } from '../formula/find-formulas.js';
import { doubtUnderlinedSigns, withOverlays } from '../formula/overlays.js';
import { isRule } from '../formula/rules.js';
import { UNMAPPED } from '../layer/doubts.js';
import { spansOfGlyphs } from '../page/glyph-spans.js';
import type { Graphic, PlacedPage, Span } from '../page/span.js';
import type { PdfPage } from './open-pdf.js';
import { contentsOf, type Drawing } from './page-contents.js';
import { isTurnedBy, visibleGlyphs } from './visible-glyphs.js';

const QUARTER_TURNS = [0, 90, 180, 270];
const MAX_GRAPHICS = 5_000;

/**
 * A page's text, formulas and figures with their places, turned so that most of the text is level.
 * Slanted text is left out. A searchable scan has hidden text.
 */
export async function textLayer(page: PdfPage) {
  const contentsIn = await contentsOf(page);
  const upright = contentsIn(page.getViewport({ scale: 1, rotation: 0 }).transform);
  const sample = upright.glyphs.filter(({ order }) => order % 5 === 0);
  const letters = QUARTER_TURNS.map(
    (turn) => sample.filter((glyph) => isTurnedBy(glyph, turn)).length,
  );
  const rotation = QUARTER_TURNS[letters.indexOf(Math.max(...letters))] ?? 0;
  const { width, height, transform } = page.getViewport({ scale: 1, rotation });
  const contents = rotation === 0 ? upright : contentsIn(transform);

  const visible = withOverlays(visibleGlyphs(contents, width, height));
  const drawn = graphicsOf(contents.drawings);
  doubtUnderlinedSigns(visible, drawn.filter(isRule));
  const { formulas, glyphs, graphics } = findFormulas(visible, drawn);
  const spans = [...spansOfGlyphs(glyphs), ...formulas];
  const placed: PlacedPage = { number: page.pageNumber, width, height, spans, graphics };
  return { placed, hasHiddenText: contents.glyphs.some(({ setting }) => setting.paint === 'none') };
}

function graphicsOf(drawings: readonly Drawing[]): Graphic[] {
  const seen = drawings.filter(({ paint }) => paint !== 'white');
  // A map has a path for every coast, and an even sample of them marks the same lines.
  const stride = Math.ceil(seen.length / MAX_GRAPHICS);
  return seen.flatMap(({ paint, order, ...box }, index) =>
    paint === 'image' || index % stride === 0 ? { ...box, isImage: paint === 'image' } : [],
  );
}

/** Whether a font's codes were taken for letters, so that whole words came out wrong. */
export function isGarbled(spans: readonly Span[]): boolean {
  let [total, broken] = [0, 0];
  const prose = spans.filter(({ reach }) => !reach);
  for (const { text } of prose) {
    total += text.length;
    const unmapped = text.match(UNMAPPED)?.length ?? 0;
    if (unmapped >= 3 && text.length >= 6) broken += text.length;
  }
  if (broken >= 20 && broken > total * 0.015) return true;
  const words = prose.flatMap(({ text }) => text.match(/\p{Script=Latin}{4,}/gu) ?? []).join('');
  const vowels = words.normalize('NFD').match(/[aeiouy]/gi)?.length ?? 0;
  return words.length > 150 && vowels < words.length * 0.24;
}
