import { DOUBTS } from '../layer/doubts.js';
import { centreOf, heightOf, middleOf, widthOf } from '../page/box.js';
import type { Box } from '../page/span.js';
import { type Atom, AXIS, built } from './atom.js';
import { atomsIn, isCentred, type Phrase, phrasesOf } from './phrases.js';
import { withSigns } from './signs.js';
import { writeFraction, writePhrase } from './write-latex.js';

/** In ems: how much longer than its terms a fraction's bar may be, and how far from them. */
const OVERHANG = 0.62;
const CLEARANCE = 0.95;
/** In ems: an underline is nearer than this to its text's baseline. */
const UNDERLINE = 0.165;
/** In points: a script's script is set tighter, and nothing so small is underlined. */
const SMALL_PRINT = 6.5;
/** In points: how far from its bar any of a fraction's term may lie. */
const TERM_REACH = 70;

/** A fraction, or else an overline. */
export function barredAt(
  rule: Box,
  atoms: readonly Atom[],
  rules: readonly Box[],
): Atom | undefined {
  const y = middleOf(rule);
  const near = atoms.filter(
    (atom) =>
      Math.abs(atom.axis - y) < TERM_REACH &&
      atom.right > rule.left - 12 &&
      atom.left < rule.right + 12,
  );
  const isNext = (atom: Atom) => atom.top > y - 1 && atom.top < y + atom.size * CLEARANCE;
  if (!near.some(isNext)) return undefined;
  const within = near.filter(
    ({ left, right, size }) => left > rule.left - size * 0.15 && right < rule.right + size * 0.15,
  );
  const below = termOf(
    within.filter(({ top, size }) => top > y - size * 0.05),
    y,
  );
  if (!below) return undefined;
  const above = termOf(
    within.filter(({ bottom, size }) => bottom < y + size * 0.05),
    y,
  );
  const isFraction =
    above !== undefined && areTerms(above, below, rule) && !runsOn(below, rule, near, rules);
  if (isFraction) return fractionOf(above, below, rule);
  const isOverline =
    below.top - y < below.size * 0.28 &&
    isCentred(below, rule) &&
    widthOf(rule) - widthOf(below) < below.size * 0.3;
  return isOverline ? overlineOf(below, rule) : undefined;
}

/** The row of atoms that is nearest to a bar, unless another is mixed up with it. */
function termOf(side: readonly Atom[], y: number): Phrase | undefined {
  const distance = ({ top, bottom }: Box) => Math.max(top - y, y - bottom);
  const [term, next] = phrasesOf(withSigns(side)).sort(
    (one, other) => distance(one) - distance(other),
  );
  if (!term || distance(term) > Math.max(term.size, 8) * CLEARANCE) return undefined;
  const isMixed = next && distance(next) < distance(term) + heightOf(term) - term.size * 0.15;
  return isMixed ? undefined : term;
}

function areTerms(above: Phrase, below: Phrase, rule: Box): boolean {
  const size = Math.max(above.size, below.size);
  const rise = middleOf(rule) - (above.anchor.baseline ?? -Infinity);
  return (
    isCentred(above, rule) &&
    isCentred(below, rule) &&
    widthOf(rule) - Math.max(widthOf(above), widthOf(below)) < size * OVERHANG &&
    (rise > above.size * UNDERLINE || size < SMALL_PRINT)
  );
}

/** Whether a term is part of a longer line of text, as under an underline or an overline. */
function runsOn(term: Phrase, rule: Box, near: readonly Atom[], rules: readonly Box[]): boolean {
  const { size, anchor } = term;
  const own = new Set(atomsIn(term.items));
  const isUnderBar = (atom: Atom) =>
    rules.some(
      (other) =>
        other !== rule &&
        Math.abs(other.top - rule.top) < size * 0.1 &&
        centreOf(atom) > other.left &&
        centreOf(atom) < other.right,
    );
  return near.some(
    (atom) =>
      !own.has(atom) &&
      atom.kind === 'glyph' &&
      Math.abs(atom.size - size) < size * 0.05 &&
      Math.abs(atom.axis - anchor.axis) < size * 0.03 &&
      Math.max(atom.left - term.right, term.left - atom.right) < size * 0.6 &&
      !isUnderBar(atom),
  );
}

function fractionOf(above: Phrase, below: Phrase, rule: Box): Atom {
  const size = Math.max(above.size, below.size);
  // Of two bars of one length, either may be the main one.
  const isTied = [above, below].some(
    ({ items, anchor }) =>
      items.length === 1 &&
      anchor.text.startsWith('\\frac') &&
      widthOf(rule) - widthOf(anchor) < size * 0.02,
  );
  const written = writeFraction(above, below);
  const doubt = isTied ? DOUBTS.stacked : written.doubt;
  const parts = atomsIn([...above.items, ...below.items]);
  return built(written.latex, parts, { axis: middleOf(rule), size, doubt }, rule);
}

function overlineOf(term: Phrase, rule: Box): Atom {
  const { latex, doubt } = writePhrase(term);
  const { axis, baseline = axis + AXIS * term.size } = term.anchor;
  return built(
    `\\overline{${latex}}`,
    atomsIn(term.items),
    { axis, baseline, size: term.size, doubt },
    rule,
  );
}
