import { DOUBTS } from '../layer/doubts.js';
import { boxAround, centreOf, heightOf, holdsCentre } from '../page/box.js';
import type { Box } from '../page/span.js';
import { type Atom, built, withBuilt } from './atom.js';
import { atomsIn, type Phrase, phrasesOf } from './phrases.js';
import { joined, type Written, writePhrase } from './write-latex.js';

type Rows = Phrase[][];

const MATRICES: Record<string, string | undefined> = {
  '()': 'pmatrix',
  '[]': 'bmatrix',
  '||': 'vmatrix',
  '{}': 'Bmatrix',
};
/** In ems: the least gap between cells, and the widest between a system's columns. */
const CELL_GAP = 0.46;
const COLUMN_GAP = 3.2;

/** Joins tall brackets to the rows that they hold: matrices, determinants and systems. */
export function withGrids(atoms: readonly Atom[]): readonly Atom[] {
  const fences = atoms
    .filter((atom) => atom.kind === 'fence' && heightOf(atom) > atom.size * 1.15)
    .sort((one, other) => heightOf(one) - heightOf(other) || one.left - other.left);
  let result = atoms;
  const paired = new Set<Atom>();
  for (const fence of fences) {
    if (paired.has(fence) || !result.includes(fence)) continue;
    const partner = partnerOf(fence, fences, result);
    if (partner) paired.add(partner);
    const grid = partner ? matrixIn(fence, partner, result) : systemAt(fence, result);
    if (grid) result = withBuilt(result, grid);
  }
  return result;
}

/** The bracket of the same height that closes `fence`, with no wide gap on the way. */
function partnerOf(fence: Atom, fences: readonly Atom[], atoms: readonly Atom[]): Atom | undefined {
  const closer = ')]}|'['([{|'.indexOf(fence.text)];
  if (!closer) return undefined;
  const reach = boxAround(beside(fence, atoms, 1)).right;
  const level = fences
    .filter(
      (other) =>
        other.left > fence.left &&
        other.left < reach &&
        Math.abs(other.top - fence.top) + Math.abs(other.bottom - fence.bottom) < fence.size * 0.3,
    )
    .sort((one, other) => one.left - other.left);
  let depth = 0;
  return level.find(({ text }) => {
    if (text === closer) return depth-- === 0;
    if (text === fence.text) depth++;
    return false;
  });
}

/** The atoms level with a bracket on one side of it, from the nearest up to a wide gap or another column. */
function beside(fence: Atom, atoms: readonly Atom[], side: 1 | -1): Atom[] {
  const start = (box: Box) => (side > 0 ? box.left : -box.right);
  const end = (box: Box) => (side > 0 ? box.right : -box.left);
  const slack = fence.size * 0.2;
  const isLevel = ({ axis }: Atom) => axis > fence.top - slack && axis < fence.bottom + slack;
  const level = atoms
    .filter((atom) => isLevel(atom) && (centreOf(atom) - centreOf(fence)) * side > 0)
    .sort((one, other) => start(one) - start(other));
  let reach = end(fence);
  const count = level.findIndex((atom) => {
    const isApart = start(atom) - reach > fence.size * COLUMN_GAP;
    reach = Math.max(reach, end(atom));
    return isApart;
  });
  return count < 0 ? level : level.slice(0, count);
}

function matrixIn(opening: Atom, closing: Atom, atoms: readonly Atom[]): Atom | undefined {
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
  const rows = rowsOf(phrasesOf(held, CELL_GAP));
  if (rows.length < 2) return undefined;
  const name = MATRICES[opening.text + closing.text] ?? 'matrix';
  const written = binomial(rows, name, opening) ?? environment(name, rows, isRectangular(rows));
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
  const isBinomial = top.size < fence.size * 0.85 || Math.abs(step - 1.363) < 0.02;
  if (isTex && !isBinomial && step < 1.3) return undefined;
  const doubt = isTex && isBinomial ? undefined : DOUBTS.stacked;
  return joined([{ latex: '\\binom{', doubt }, over, { latex: '}{' }, under, { latex: '}' }]);
}

/** The rows after a lone "{", or before a lone "}". */
function systemAt(brace: Atom, atoms: readonly Atom[]): Atom | undefined {
  if (brace.text !== '{' && brace.text !== '}') return undefined;
  const side = brace.text === '{' ? 1 : -1;
  const level = beside(brace, atoms, side);
  const next = level.findIndex(
    (atom) => atom.text === brace.text && heightOf(atom) > heightOf(brace) * 0.6,
  );
  const own = next < 0 ? level : level.slice(0, next);
  const near = withoutSequel(brace, drawnTogether(brace, own, atoms), side);
  const phrases = phrasesOf(near, CELL_GAP);
  const isOnAxis = ({ anchor, size }: Phrase) => Math.abs(anchor.axis - brace.axis) < size * 0.2;
  const start = (box: Box) => (side > 0 ? box.left : -box.right);
  const end = (box: Box) => (side > 0 ? box.right : -box.left);
  // The line goes on along the axis, clear of the rows.
  const sorted = phrases.toSorted((one, other) => start(one) - start(other));
  const count = sorted.findIndex((phrase, index) => {
    const isClear = sorted.slice(0, index).every((earlier) => end(earlier) <= start(phrase));
    const isAlone = !sorted.some(
      (other) => other !== phrase && other.left < phrase.right && other.right > phrase.left,
    );
    const isRow =
      sorted.slice(0, index).some(isOnAxis) && sorted.slice(index).some((one) => !isOnAxis(one));
    return (
      index > 0 &&
      isOnAxis(phrase) &&
      isClear &&
      isAlone &&
      !(isRow && isSameDrawing(sorted, index))
    );
  });
  const held = count < 0 ? sorted : sorted.slice(0, count);
  const rows = rowsOf(held);
  if (rows.length < 2) return undefined;
  const isFilled = Math.abs(heightOf(boxAround(held)) - heightOf(brace)) < brace.size * 1.2;
  const isPlain = rows.every((row) => row.length === 1);
  const written =
    isPlain || isRectangular(rows)
      ? environment('cases', rows, isFilled)
      : spacedRows(rows, isFilled);
  const parts = [brace, ...held.flatMap(({ items }) => atomsIn(items))];
  return built(written.latex, parts, { ...brace, doubt: written.doubt });
}

const orderOf = (atom: Atom) => atom.glyphs[0]?.order ?? 0;

/** Whether a phrase was drawn before some of those that are nearer to the brace, as a row's cell is. */
function isSameDrawing(phrases: readonly Phrase[], index: number): boolean {
  const orders = phrases.slice(0, index).map(({ anchor }) => orderOf(anchor));
  const own = orderOf((phrases[index] as Phrase).anchor);
  return own > Math.min(...orders) && own < Math.max(...orders);
}

/** A formula is drawn in one go, so what is drawn after some other line belongs to another column. */
function drawnTogether(brace: Atom, near: readonly Atom[], atoms: readonly Atom[]): Atom[] {
  const own = orderOf(brace);
  const others = atoms
    .filter(
      ({ top, bottom }) =>
        top > brace.bottom + brace.size * 0.3 || bottom < brace.top - brace.size * 0.3,
    )
    .map(orderOf);
  const first = others.reduce((last, order) => (order < own ? Math.max(last, order) : last), -1);
  const last = others.reduce(
    (next, order) => (order > own ? Math.min(next, order) : next),
    Infinity,
  );
  return near.filter((atom) => orderOf(atom) > first && orderOf(atom) < last);
}

/** The middle one of three rows is level with the sentence, which is drawn after the last row. */
function withoutSequel(brace: Atom, near: readonly Atom[], side: 1 | -1): Atom[] {
  const isOnAxis = ({ axis }: Atom) => Math.abs(axis - brace.axis) < brace.size * 0.25;
  const orders = near.filter((atom) => !isOnAxis(atom)).map((atom) => orderOf(atom) * side);
  const last = Math.max(...orders);
  return near.filter((atom) => orderOf(atom) * side <= last);
}

function rowsOf(phrases: readonly Phrase[]): Rows {
  const rows: Rows = [];
  for (const phrase of phrases.toSorted((one, other) => one.anchor.axis - other.anchor.axis)) {
    const row = rows.at(-1);
    const first = row?.[0];
    if (first && phrase.anchor.axis - first.anchor.axis < first.size * 0.2) row.push(phrase);
    else rows.push([phrase]);
  }
  return rows.map((row) => row.sort((one, other) => one.left - other.left));
}

function isRectangular(rows: Rows): boolean {
  const [first = []] = rows;
  return rows.every(
    (row) =>
      row.length === first.length &&
      row.every(
        (cell, column) =>
          cell.left < (first[column + 1]?.left ?? Infinity) &&
          cell.right > (first[column - 1]?.right ?? -Infinity),
      ),
  );
}

/** An equation with terms missing leaves gaps, which part no cells. */
function spacedRows(rows: Rows, isFilled: boolean): Written {
  const relations = (row: Phrase[]) =>
    row.flatMap(({ items }) => items.filter(({ base }) => /^[=<>≤≥≠]$/.test(base.text))).length;
  const startsTerm = (cell: Phrase) => /^[-−+=<>≤≥]$/.test(cell.items[0]?.base.text ?? '');
  const endsOpen = (cell: Phrase) => /^[-−+=<>≤≥]$/.test(cell.items.at(-1)?.base.text ?? '');
  const isEquation = (row: Phrase[]) =>
    relations(row) === 1 &&
    row.every(
      (cell, index) => index === 0 || startsTerm(cell) || endsOpen(row[index - 1] as Phrase),
    );
  const areEquations = rows.every(isEquation);
  return environment('cases', rows, isFilled && areEquations, areEquations ? ' ' : ' & ');
}

function environment(name: string, rows: Rows, isClear: boolean, between = ' & '): Written {
  const overlaps = rows.some((row, index) => {
    const above = rows[index - 1]?.[0];
    return above && (row[0] as Phrase).anchor.axis - above.anchor.axis < above.size * 0.8;
  });
  const cells = rows.flatMap((row, down) =>
    row.flatMap((cell, across) => [
      { latex: across > 0 ? between : down > 0 ? ' \\\\ ' : '' },
      writePhrase(cell),
    ]),
  );
  const doubt = isClear && !overlaps ? undefined : DOUBTS.stacked;
  return joined([{ latex: `\\begin{${name}} `, doubt }, ...cells, { latex: ` \\end{${name}}` }]);
}
