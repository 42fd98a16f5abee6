import { DOUBTS } from '../layer/doubts.js';
import { holdsCentre } from '../page/box.js';
import type { Face, Glyph } from '../page/glyph.js';
import type { Contents } from './page-contents.js';
import type { DrawnGlyph } from './drawn-glyph.js';

/** In points. Smaller print is a security pattern, not for reading. */
const LEAST_SIZE = 2.5;
/** In ems: how far apart a glyph is drawn twice for a bold or outlined look. */
const OVERPRINT = 0.12;
/** In points: the side of the cells in which glyphs are looked up. */
const CELL = 8;

export function isTurnedBy({ setting }: DrawnGlyph, degrees: number): boolean {
  return Math.cos(setting.angle + (degrees * Math.PI) / 180) > 0.995;
}

/** The level glyphs that a reader of the page sees, each once. */
export function visibleGlyphs(
  { glyphs, drawings }: Contents,
  width: number,
  height: number,
): Glyph[] {
  const grounds = drawings.filter(({ paint }) => paint === 'fill' || paint === 'image');
  const covers = drawings.filter(({ paint }) => paint === 'white');
  const overprints = new Overprints();
  const visible: DrawnGlyph[] = [];

  for (const glyph of glyphs) {
    const { x, y, size, order } = glyph;
    const isOnPage = x + glyph.width > 0 && x < width && y > 0 && y < height + size;
    if (!isOnPage || size < LEAST_SIZE || !isTurnedBy(glyph, 0)) continue;
    if (
      glyph.setting.paint === 'white' &&
      !grounds.some((ground) => holdsCentre(ground, glyph.ink))
    )
      continue;
    if (overprints.repeats(glyph)) continue;
    if (covers.some((cover) => cover.order > order && holdsCentre(cover, glyph.ink)))
      glyph.doubt = DOUBTS.covered;
    visible.push(glyph);
  }
  doubtNamelessFonts(visible);
  return visible;
}

const cellOf = (length: number) => Math.floor(length / CELL);
const keyOf = (column: number, row: number) => row * 4096 + column;

class Overprints {
  private readonly cells = new Map<number, Glyph[]>();

  /** Whether the same glyph was drawn in this place before. */
  repeats(glyph: Glyph): boolean {
    const { text, x, y, size } = glyph;
    const slack = Math.min(size * OVERPRINT, CELL);
    for (let column = cellOf(x - slack); column <= cellOf(x + slack); column++)
      for (let row = cellOf(y - slack); row <= cellOf(y + slack); row++)
        for (const one of this.cells.get(keyOf(column, row)) ?? [])
          if (one.text === text && Math.abs(one.x - x) < slack && Math.abs(one.y - y) < slack)
            return true;
    const key = keyOf(cellOf(x), cellOf(y));
    const own = this.cells.get(key);
    if (own) own.push(glyph);
    else this.cells.set(key, [glyph]);
    return false;
  }
}

/**
 * In a bitmap font of symbols "1" is ∞ and ";" is a comma. One with no name is taken for text if it
 * spells words, or if the page has its mathematics in fonts that do have names.
 */
function doubtNamelessFonts(glyphs: readonly DrawnGlyph[]): void {
  const nameless = glyphs.filter(({ design }) => design.isNameless);
  if (nameless.length === 0 || glyphs.some(({ face }) => face.role === 'math')) return;
  const spelt = new Map<Face, string>();
  for (const { face, text } of nameless) spelt.set(face, (spelt.get(face) ?? '') + text);
  const isText = (letters: string) =>
    (letters.match(/[a-z]/g)?.length ?? 0) >= 12 &&
    (letters.match(/[aeiou]/g)?.length ?? 0) > letters.length / 5;
  const trusted = new Set([...spelt].flatMap(([face, letters]) => (isText(letters) ? [face] : [])));
  for (const glyph of nameless) if (!trusted.has(glyph.face)) glyph.doubt = DOUBTS.glyphs;
}
