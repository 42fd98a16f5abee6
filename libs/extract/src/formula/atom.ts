import { boxAround, heightOf, middleOf } from '../page/box.js';
import type { Glyph } from '../page/glyph.js';
import type { Box } from '../page/span.js';
import { isBracket, isStyled, LARGE_OPERATORS, plainCharacter } from './symbols.js';

/** In ems: the height of a fraction's bar over the baseline, in the usual fonts. */
export const AXIS = 0.27;

/**
 * A glyph, or a part of a formula that has been put together. Its box has the width that it takes
 * in a row, and the height of its ink.
 */
export interface Atom extends Box {
  /** A `fence` is a sized bracket, and `large` is a sum's or an integral's sign. */
  kind: 'glyph' | 'fence' | 'large' | 'radical' | 'built';
  /** Its character, or the LaTeX of what was built. */
  text: string;
  size: number;
  /** The height at which it lines up with its neighbours. */
  axis: number;
  /** Fractions, fences and large signs hang from the axis, and have none. */
  baseline?: number;
  /** Only a formula would hold it. */
  isMath: boolean;
  isItalic: boolean;
  glyphs: Glyph[];
  rules: Box[];
  doubt?: string;
}

export function atomOf(glyph: Glyph): Atom {
  const { x, y, width, ink, face, doubt } = glyph;
  const text = plainCharacter(glyph.text);
  const kind = kindOf(glyph);
  const isGlyph = kind === 'glyph';
  const size = isGlyph ? glyph.size : Math.min(glyph.size, glyph.sizeAcross);
  // LibreOffice sets a stretched bar closer than its glyph's width.
  const isTight = face.stretches && !face.isTex && text === '|';
  return {
    left: isTight ? ink.left - size * 0.05 : x,
    right: isTight ? ink.right + size * 0.05 : x + width,
    top: ink.top,
    bottom: ink.bottom,
    kind,
    text,
    size,
    axis: isGlyph ? y - AXIS * size : middleOf(ink),
    baseline: isGlyph ? y : undefined,
    isMath: !isGlyph || isMathGlyph(glyph),
    isItalic: face.isItalic || isStyled(glyph.text),
    glyphs: [glyph],
    rules: [],
    doubt,
  };
}

/** Word and LibreOffice set bullets and a formula's upright words in their fonts of symbols too. */
export function isMathGlyph({ text, face }: Glyph): boolean {
  if (face.role === 'text' && text.length === 1 && text < 'α') return face.isItalic && text === '×';
  if (/\d\p{M}|[√∑∫∏⎛-⎮]/u.test(text)) return true;
  if (face.role === 'shared') return /^[=+×≤≥≠]$/.test(text);
  if (face.role === 'text') return face.isItalic && /^[−×⋅≤≥≠→∞α-ω]$/.test(text);
  return (
    face.isItalic ||
    isStyled(text) ||
    !/^[•●▪◦□\p{Script=Latin}]$/u.test(text) ||
    /[ℕℤℚℝℂ]/.test(text)
  );
}

function kindOf({ text, ink, size, sizeAcross, face }: Glyph): Atom['kind'] {
  if (text === '√') return 'radical';
  if (text in LARGE_OPERATORS) return 'large';
  if (!isBracket(text)) return 'glyph';
  const isSized = face.stretches || heightOf(ink) > size * 1.12 || size > sizeAcross * 1.25;
  return isSized ? 'fence' : 'glyph';
}

type Placing = Pick<Atom, 'axis' | 'size' | 'baseline' | 'doubt'>;

/** One atom in the place of several, and of the rules among them. */
export function built(text: string, parts: readonly Atom[], placing: Placing, rule?: Box): Atom {
  return {
    ...boxAround(rule ? [...parts, rule] : parts),
    kind: 'built',
    text,
    size: placing.size,
    axis: placing.axis,
    baseline: placing.baseline,
    isMath: true,
    isItalic: false,
    glyphs: parts.flatMap(({ glyphs }) => glyphs),
    rules: parts.flatMap(({ rules }) => rules).concat(rule ?? []),
    doubt: placing.doubt ?? parts.find(({ doubt }) => doubt)?.doubt,
  };
}

/** Puts a built atom in the place of all the atoms whose glyphs it holds. */
export function withBuilt(atoms: readonly Atom[], whole: Atom): Atom[] {
  const taken = new Set(whole.glyphs);
  return [...atoms.filter(({ glyphs }) => !taken.has(glyphs[0] as Glyph)), whole];
}
