import { centreOf, heightOf } from '../page/box.js';
import type { Box } from '../page/span.js';
import { type Atom, AXIS } from './atom.js';

/** An atom that stands in a row, with the atoms of its scripts. */
export interface Item {
  base: Atom;
  scripts: Atom[];
}

/** A row of atoms with no wide gap in it. */
export interface Phrase extends Box {
  items: Item[];
  /** The atom that tells the row's height best. */
  anchor: Atom;
  size: number;
}

/** In ems: the widest gap in a row of words. */
const ROW_GAP = 1.1;

const SCRIPT_SIZE = 0.9;
/** In points: TeX sets no script smaller, however deep it is. */
const LEAST_SIZE = 6;

export const atomsIn = (items: readonly Item[]) =>
  items.flatMap(({ base, scripts }) => [base, ...scripts]);

/**
 * Sorts atoms into rows by their places alone, since programs draw a formula in any order. Going
 * from the left, each atom joins the row that it fits best, or starts one.
 */
export function phrasesOf(atoms: readonly Atom[], widestGap = ROW_GAP): Phrase[] {
  const phrases: Phrase[] = [];
  let open: Phrase[] = [];
  for (const atom of atoms.toSorted((one, other) => one.left - other.left)) {
    let best: { phrase: Phrase; cost: number; isScript: boolean } | undefined;
    for (const phrase of open) {
      if (atom.top > phrase.bottom + phrase.size || atom.bottom < phrase.top - phrase.size)
        continue;
      const inRow = costInRow(phrase, atom, widestGap);
      const asScript = costAsScript(phrase, atom);
      const cost = Math.min(inRow, asScript);
      if (cost < (best?.cost ?? Infinity)) best = { phrase, cost, isScript: asScript < inRow };
    }
    if (best) add(best.phrase, atom, best.isScript);
    else {
      const { left, right, top, bottom, size } = atom;
      const items = [{ base: atom, scripts: [] }];
      const phrase = { left, right, top, bottom, size, items, anchor: atom };
      phrases.push(phrase);
      open = [...open.filter((one) => left - one.right < one.size * widestGap * 2), phrase];
    }
  }
  return phrases;
}

function add(phrase: Phrase, atom: Atom, isScript: boolean): void {
  phrase.right = Math.max(phrase.right, atom.right);
  phrase.top = Math.min(phrase.top, atom.top);
  phrase.bottom = Math.max(phrase.bottom, atom.bottom);
  if (isScript) {
    phrase.items.at(-1)?.scripts.push(atom);
    return;
  }
  phrase.items.push({ base: atom, scripts: [] });
  const isFirmer = slackOf(atom) < slackOf(phrase.anchor);
  if (atom.baseline !== undefined && phrase.anchor.baseline === undefined) phrase.size = atom.size;
  else if (atom.kind === 'glyph' || phrase.anchor.baseline === undefined)
    phrase.size = Math.max(phrase.size, atom.size);
  if (isFirmer) phrase.anchor = atom;
}

/** In ems: how far from a row's axis an atom may stand. Some programs centre a bracket on what it holds. */
function slackOf(atom: Atom): number {
  if (atom.baseline !== undefined) return 0.06;
  if (atom.kind === 'built') return 0.15;
  const share = atom.kind === 'fence' && !atom.glyphs[0]?.face.isTex ? 0.27 : 0.16;
  return Math.max(0.17, (heightOf(atom) / atom.size) * share);
}

function costInRow(phrase: Phrase, atom: Atom, widestGap: number): number {
  const { anchor, items } = phrase;
  const size = Math.max(phrase.size, atom.size);
  const gap = (atom.left - phrase.right) / size;
  const last = items.at(-1) as Item;
  if (gap > widestGap || (gap < -0.35 && last.base.kind !== 'large')) return Infinity;
  const isFirm = atom.baseline !== undefined && anchor.baseline !== undefined;
  const shift = isFirm ? (atom.baseline ?? 0) - (anchor.baseline ?? 0) : atom.axis - anchor.axis;
  const offset = Math.abs(shift) / size;
  if (offset > Math.max(slackOf(atom), slackOf(anchor))) return Infinity;
  const isOtherSize = Math.min(phrase.size, atom.size) < size * 0.8;
  const isSmaller = atom.size < phrase.size;
  const sizeCounts =
    isFirm || (isSmaller && atom.baseline !== undefined && anchor.kind === 'built');
  if (isOtherSize && sizeCounts) return Infinity;
  // Beside a tall sign, a small glyph near the axis is more likely its script.
  return (
    Math.max(0, gap) * 0.2 + offset + (isOtherSize && isSmaller && atom.kind === 'glyph' ? 1 : 0)
  );
}

function costAsScript(phrase: Phrase, atom: Atom): number {
  const { base, scripts } = phrase.items.at(-1) as Item;
  const size = base.kind === 'large' ? Math.max(phrase.size, base.size) : phrase.size;
  const isSized = atom.kind === 'fence' || atom.kind === 'large';
  // TeX's sized signs have one font size at every level.
  const isSmaller = atom.size <= Math.max(size * SCRIPT_SIZE, Math.min(size, LEAST_SIZE) * 1.01);
  if (!isSmaller && !(isSized && scripts.length > 0)) return Infinity;
  if (atom.kind === 'fence' && closesInRow(phrase, atom)) return Infinity;
  const overhang = base.kind === 'large' ? 0.8 : 0.3;
  if (atom.left < base.right - size * overhang) return Infinity;
  const isOverOrUnder = atom.bottom < base.top || atom.top > base.bottom;
  if (
    base.kind === 'large' &&
    isOverOrUnder &&
    atom.left < base.right - size * 0.1 &&
    scripts.length === 0
  )
    return Infinity;

  const axis = base.baseline === undefined ? base.axis : base.baseline - AXIS * base.size;
  const isOffRow =
    atom.baseline !== undefined && base.baseline !== undefined
      ? Math.abs(atom.baseline - base.baseline) > size * 0.08
      : Math.abs(atom.axis - axis) > size * (isSized ? 0.24 : 0.15);
  const costs = scripts.map((script) => costBeside(script, script.axis, script.size, atom, 0.7));
  if (isOffRow) costs.push(costBeside(base, axis, size, atom, scriptGapAfter(base)));
  return Math.min(...costs);
}

/** In ems. A slanted sign keeps its superscript further off. */
function scriptGapAfter({ kind, isMath, isItalic }: Atom): number {
  if (kind === 'large') return 0.6;
  return isMath || isItalic ? 0.36 : 0.22;
}

function closesInRow({ items }: Phrase, fence: Atom): boolean {
  const isPartner = ({ kind, top, bottom }: Atom) =>
    kind === 'fence' &&
    Math.abs(top - fence.top) + Math.abs(bottom - fence.bottom) < fence.size * 0.1;
  return items.some(({ base }) => isPartner(base));
}

/** The cost of taking `atom` for what follows `before`, or for its script. */
function costBeside(before: Atom, axis: number, size: number, atom: Atom, widestGap: number) {
  const gap = (atom.left - before.right) / size;
  const highest = Math.min(before.top, axis - size * 0.45) - size * 0.35;
  const lowest = Math.max(before.bottom, axis + size * AXIS) + size * 0.26;
  if (gap > widestGap || atom.axis < highest || atom.axis > lowest) return Infinity;
  const distance = Math.max(0, before.top - atom.axis, atom.axis - before.bottom) / size;
  return 0.05 + Math.max(0, gap) * 0.2 + distance;
}

export function isCentred(term: Phrase, rule: Box): boolean {
  return Math.abs(centreOf(term) - centreOf(rule)) < term.size * 0.22;
}
