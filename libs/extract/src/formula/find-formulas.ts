import { DOUBTS } from '../layer/doubts.js';
import { formulaRun } from '../layer/run.js';
import { boxAround, holdsCentre, meets, widthOf } from '../page/box.js';
import type { Glyph } from '../page/glyph.js';
import { type Box, type Graphic, quantile, type Span } from '../page/span.js';
import { AXIS, isMathGlyph } from './atom.js';
import { atomsIn, type Phrase, phrasesOf } from './phrases.js';
import { isRule, withRules } from './rules.js';
import { withSigns } from './signs.js';
import { withSkewedFractions } from './skewed-fractions.js';
import { formulaStretches } from './stretches.js';
import { atomsOf } from './tall-signs.js';
import type { Token } from './tokens.js';
import { writeTokens } from './write-latex.js';

export interface Found {
  formulas: Span[];
  /** What is no part of any formula. */
  glyphs: readonly Glyph[];
  graphics: Graphic[];
}

/** More would make a page's cost grow with their square, and no worksheet has them. */
const MAX_RULES = 1_000;
const MAX_GLYPHS = 20_000;
/** In points. A longer rule parts a page's sections, unless there are signs near it. */
const LONGEST_BAR = 200;
const BAND = 12;

/** Rebuilds a page's formulas from the places of its glyphs and rules. */
export function findFormulas(glyphs: readonly Glyph[], graphics: Graphic[]): Found {
  const rules = graphics.filter(isRule);
  const nothing = { formulas: [], glyphs, graphics };
  if (rules.length > MAX_RULES || glyphs.length > MAX_GLYPHS) return nothing;
  const signs = glyphs.filter((glyph) => glyph.face.isTex || isMathGlyph(glyph));
  const near = glyphsNear(glyphs, signs, rules);
  const atoms = withRules(withSkewedFractions(atomsOf(near)), rules);
  if (signs.length === 0 && !atoms.some(({ isMath }) => isMath)) return nothing;
  const phrases = phrasesOf(withSigns(atoms));
  const found = phrases.flatMap((phrase) =>
    formulaStretches(phrase).map((tokens) => ({ phrase, tokens })),
  );
  const own = found.flatMap(({ tokens }) => atomsOfTokens(tokens));
  const taken = new Set<Glyph | Box>(own.flatMap((atom) => [...atom.glyphs, ...atom.rules]));
  const drawn = graphics.filter((graphic) => !taken.has(graphic));
  const bodySize = quantile(
    glyphs.map(({ size }) => size),
    0.6,
  );
  const formulas = found.map(({ phrase, tokens }) => {
    const span = spanOf(tokens, phrase, bodySize);
    return {
      ...span,
      doubt:
        span.doubt ?? unaccounted(tokens, Math.min(span.size, bodySize), phrase, phrases, drawn),
    };
  });
  return { formulas, glyphs: glyphs.filter((glyph) => !taken.has(glyph)), graphics: drawn };
}

/** Most of a page is prose, far from any sign or bar, and need not be sorted into formulas. */
function glyphsNear(
  glyphs: readonly Glyph[],
  signs: readonly Glyph[],
  rules: readonly Box[],
): Glyph[] {
  const bands = new Set<number>();
  const bars = rules.filter((rule) => widthOf(rule) < LONGEST_BAR);
  for (const { top, bottom } of [...signs.map(({ ink }) => ink), ...bars])
    for (
      let band = bandOf(top) - 2;
      band <= Math.min(bandOf(bottom), bandOf(top) + 100) + 2;
      band++
    )
      bands.add(band);
  return glyphs.filter(({ y }) => bands.has(bandOf(y)));
}

const bandOf = (y: number) => Math.floor(y / BAND);
const atomsOfTokens = (tokens: readonly Token[]) => atomsIn(tokens.flatMap(({ items }) => items));

function spanOf(tokens: readonly Token[], phrase: Phrase, bodySize: number): Span {
  const box = boxAround(atomsOfTokens(tokens));
  const { axis, baseline } = phrase.anchor;
  const size = baseline === undefined ? bodySize : phrase.size;
  const { latex, doubt } = writeTokens(tokens);
  return {
    text: formulaRun(latex).text,
    x: box.left,
    y: baseline ?? axis + AXIS * size,
    width: widthOf(box),
    size,
    reach: { top: box.top, bottom: box.bottom },
    doubt,
    order: tokens[0]?.items[0]?.base.glyphs[0]?.order,
  };
}

/** A doubt for a drawing in a formula, or for a glyph in or next to it that found no place. */
function unaccounted(
  tokens: readonly Token[],
  size: number,
  own: Phrase,
  phrases: readonly Phrase[],
  graphics: readonly Graphic[],
): string | undefined {
  const atoms = atomsOfTokens(tokens);
  const box = boxAround(atoms);
  const touches = (other: Box, margin: number) =>
    meets(box, other, margin) && atoms.some((atom) => meets(atom, other, margin));
  if (
    graphics.some(
      (graphic) => meets(box, graphic, isRule(graphic) ? -0.3 : 0.6) && !holds(graphic, box),
    )
  )
    return DOUBTS.figure;
  const isStray = (other: Phrase) => {
    const isSmall = other.anchor.kind === 'glyph' && other.size < size * 0.85;
    const isMark = other.items.every(
      ({ base }) => base.kind === 'glyph' && !/[\p{L}\p{N}]/u.test(base.text),
    );
    const isLevel =
      Math.abs((other.anchor.baseline ?? NaN) - (own.anchor.baseline ?? NaN)) < size * 0.05;
    const margin = isSmall || (isMark && !isLevel) ? size * 0.45 : -size * 0.15;
    return (
      other !== own &&
      meets(box, other, margin) &&
      atomsIn(other.items).some((atom) => touches(atom, margin) || holdsCentre(box, atom))
    );
  };
  return phrases.some(isStray) ? DOUBTS.stacked : undefined;
}

function holds(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left + 1 &&
    outer.right >= inner.right - 1 &&
    outer.top <= inner.top + 1 &&
    outer.bottom >= inner.bottom - 1
  );
}
