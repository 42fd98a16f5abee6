import { DOUBTS } from '../layer/doubts.js';
import { centreOf, heightOf, holdsCentre, middleOf, widthOf } from '../page/box.js';
import type { Box, Graphic } from '../page/span.js';
import { type Atom, AXIS, built, withBuilt } from './atom.js';
import { withGrids } from './grids.js';
import { withLimits } from './limits.js';
import { atomsIn, type Phrase, phrasesOf } from './phrases.js';
import { joined, writeFraction, writePhrase } from './write-latex.js';

/** In points. */
const THICKEST_RULE = 1.6;
/** In ems: how much longer than its terms a fraction's bar may be, and how far from them. */
const OVERHANG = 0.62;
const CLEARANCE = 0.95;
/** In ems: an underline is nearer than this to its text's baseline. */
const UNDERLINE = 0.165;
/** In points: a script's script is set tighter, and nothing so small is underlined. */
const SMALL_PRINT = 6.5;
/** In points: how far from its bar any of a fraction's term may lie. */
const TERM_REACH = 70;

export function isRule(graphic: Graphic): boolean {
  const [width, height] = [widthOf(graphic), heightOf(graphic)];
  return height < THICKEST_RULE && width > 1.5 && width > height * 3;
}

export const withSigns = (atoms: readonly Atom[]) => withGrids(withLimits(atoms));

/** Builds the roots, fractions and overlines that rules draw, from the innermost out. */
export function withRules(glyphs: readonly Atom[], rules: readonly Graphic[]) {
  let atoms = glyphs;

  const radicals = atoms.filter(({ kind }) => kind === 'radical');
  const sized = rules.map((rule) => {
    const sign = radicals.find((radical) => startsRule(radical, rule));
    return { rule, sign, width: sign ? rule.right - sign.left - 0.5 : widthOf(rule) };
  });
  for (const { rule, sign } of sized.sort((one, other) => one.width - other.width)) {
    const whole = sign ? rootAt(sign, rule, atoms) : barredAt(rule, atoms, rules);
    if (whole) atoms = withBuilt(atoms, whole);
  }
  return atoms;
}

function startsRule(radical: Atom, rule: Box): boolean {
  const slack = radical.size * 0.16;
  const tip = Math.max(...radical.glyphs.map(({ ink }) => ink.right));
  return Math.abs(radical.top - rule.top) < slack && Math.abs(tip - rule.left) < slack * 1.5;
}

function rootAt(sign: Atom, rule: Box, atoms: readonly Atom[]): Atom | undefined {
  const under = { ...rule, bottom: sign.bottom + sign.size * 0.1 };
  const held = atoms.filter((atom) => atom !== sign && holdsCentre(under, atom));
  const [radicand, ...others] = phrasesOf(withSigns(held));
  if (!radicand || others.length > 0) return undefined;
  const index = indexOf(sign, radicand, atoms);
  const { latex, doubt } = joined([
    { latex: '\\sqrt', doubt: isCentred(radicand, rule) ? undefined : DOUBTS.stacked },
    ...(index
      ? [{ latex: '[' }, writePhrase(index.phrase), { latex: ']', doubt: index.doubt }]
      : []),
    { latex: '{' },
    writePhrase(radicand),
    { latex: '}' },
  ]);
  const parts = [sign, ...held, ...atomsIn(index?.phrase.items ?? [])];
  const { axis, baseline } = radicand.anchor;
  return built(latex, parts, { axis, baseline, size: radicand.size, doubt }, rule);
}

/** A root's index reaches into the sign's hook, where an exponent of the factor before it does not. */
function indexOf(sign: Atom, radicand: Phrase, atoms: readonly Atom[]) {
  const corner = {
    left: sign.left - sign.size * 3,
    right: sign.right,
    top: sign.top - sign.size * 0.25,
    bottom: sign.bottom - heightOf(sign) * 0.3,
  };
  const largest = Math.max(sign.size, radicand.size) * 0.9;
  const small = atoms.filter(
    (atom) =>
      atom !== sign && atom.kind !== 'fence' && atom.size < largest && holdsCentre(corner, atom),
  );
  const last = small
    .filter(({ right }) => right > sign.left + sign.size * 0.08)
    .sort((one, other) => other.right - one.right)[0];
  if (!last) return undefined;
  const alike = small.filter(({ size }) => size < last.size * 1.05);
  const phrase = phrasesOf(alike, 0.2).find(({ items }) => atomsIn(items).includes(last));
  if (!phrase) return undefined;
  // An exponent of the same size may run on into the index.
  const isRunOn = phrase.items.length > 2 || phrase.left < sign.left - sign.size * 0.45;
  return {
    phrase,
    doubt:
      isRunOn && !/^[a-z][-−+]\d$/.test(phrase.items.map(({ base }) => base.text).join(''))
        ? DOUBTS.stacked
        : undefined,
  };
}

/** A fraction, or else an overline. */
function barredAt(rule: Box, atoms: readonly Atom[], rules: readonly Box[]): Atom | undefined {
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

function isCentred(term: Phrase, rule: Box): boolean {
  return Math.abs(centreOf(term) - centreOf(rule)) < term.size * 0.22;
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
