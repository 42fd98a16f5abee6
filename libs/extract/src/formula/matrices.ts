import { DOUBTS } from '../layer/doubts.js';
import { centreOf, holdsCentre } from '../page/box.js';
import { type Atom, built } from './atom.js';
import { cellsOf, environment, isRectangular, type Rows, rowsOf } from './cells.js';
import type { Phrase } from './phrases.js';
import { tokensOf } from './tokens.js';
import { joined, WORD_GAP, type Written, writePhrase } from './write-latex.js';

const MATRICES: Record<string, string | undefined> = {
  '()': 'pmatrix',
  '[]': 'bmatrix',
  '||': 'vmatrix',
  '{}': 'Bmatrix',
};
/** In ems: the distance between the two numbers of a binomial coefficient that TeX displays. */
const BINOMIAL_STEP = 1.363;

/** The rows between two brackets, if there are several. */
export function matrixIn(opening: Atom, closing: Atom, atoms: readonly Atom[]): Atom | undefined {
  const slack = opening.size * 0.15;
  const inside = {
    left: centreOf(opening),
    right: centreOf(closing),
    top: opening.top - slack,
    bottom: opening.bottom + slack,
  };
  const held = atoms.filter(
    (atom) => atom !== opening && atom !== closing && holdsCentre(inside, atom),
  );
  const rows = rowsOf(cellsOf(held));
  if (rows.length < 2) return undefined;
  const name = MATRICES[opening.text + closing.text] ?? 'matrix';
  const isClear = name !== 'matrix' && isRectangular(rows) && !rows.flat().some(mayBeTwoCells);
  const written = binomial(rows, name, opening) ?? environment(name, rows, isClear);
  return built(written.latex, [opening, ...held, closing], { ...opening, doubt: written.doubt });
}

/** Two numbers in round brackets are a binomial coefficient or a vector. TeX alone spaces them differently. */
function binomial(rows: Rows, name: string, fence: Atom): Written | undefined {
  const [top, bottom, ...rest] = rows.flat();
  if (name !== 'pmatrix' || !top || !bottom || rest.length > 0) return undefined;
  const [over, under] = [writePhrase(top), writePhrase(bottom)];
  const isVector = /^-|[.,\\]/.test(over.latex) || /^-|[.,\\]/.test(under.latex);
  if (isVector || Number(over.latex) < Number(under.latex)) return undefined;
  const face = fence.glyphs[0]?.face;
  const isTex = face?.isTex === true;
  const step = (bottom.anchor.axis - top.anchor.axis) / top.size;
  const isBinomial = top.size < fence.size * 0.85 || Math.abs(step - BINOMIAL_STEP) < 0.02;
  if (isTex && !isBinomial && step < 1.3) return undefined;
  const doubt = isTex && isBinomial ? undefined : DOUBTS.stacked;
  return joined([{ latex: '\\binom{', doubt }, over, { latex: '}{' }, under, { latex: '}' }]);
}

/** In a tight matrix, "1 −2" may be two cells. A subtraction has as much room on either side. */
function mayBeTwoCells({ items, size }: Phrase): boolean {
  return tokensOf(items, size).some(
    ({ kind, gap }, index, tokens) =>
      index > 0 &&
      kind === 'operator' &&
      gap >= WORD_GAP &&
      (tokens[index + 1]?.gap ?? 0) < gap / 2,
  );
}
