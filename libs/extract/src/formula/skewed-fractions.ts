import { type Atom, built, withBuilt } from './atom.js';
import { atomsIn, type Phrase, phrasesOf } from './phrases.js';
import { writeFraction } from './write-latex.js';

/** In ems of the slash. */
const REACH = 3;
const SLASH_GAP = 0.2;
const LEAST_STEP = 0.15;

/** Builds the fractions that are set like ¾: digits high before a slash and low after it. */
export function withSkewedFractions(atoms: readonly Atom[]): readonly Atom[] {
  let result = atoms;
  for (const slash of atoms.filter(({ text }) => text === '/' || text === '⁄')) {
    const { size } = slash;
    const digits = atoms.filter(
      (atom) =>
        Math.abs(atom.axis - slash.axis) < size * 0.7 &&
        Math.abs(atom.left - slash.left) < size * REACH &&
        /^[\d−]$/.test(atom.text),
    );

    const isNext = (gap: number) => gap < size * SLASH_GAP && gap > -size * 0.4;
    const first = digits.find(({ left }) => isNext(left - slash.right));
    const numbers = phrasesOf(
      digits.filter((digit) => digit.size === first?.size),
      0.15,
    );
    const above = numbers.find(({ right }) => isNext(slash.left - right));
    const below = numbers.find((one) => one !== above && isNext(one.left - slash.right));
    if (!above || !below || !areSkewed(above, below, size)) continue;
    const { latex, doubt } = writeFraction(above, below);
    const parts = [slash, ...atomsIn([...above.items, ...below.items])];
    result = withBuilt(result, built(latex, parts, { ...slash, doubt }));
  }
  return result;
}

/** MathType's export to TeX keeps the digits at full size, and then sets them well apart. */
function areSkewed(above: Phrase, below: Phrase, slashSize: number): boolean {
  const step = (below.anchor.axis - above.anchor.axis) / slashSize;
  const isSmall = above.size < slashSize * 0.9;
  return step > (isSmall ? LEAST_STEP : 0.5);
}
