import { boxAround, heightOf } from '../page/box.js';
import { type Atom, built } from './atom.js';
import { cellsOf, environment, isRectangular, type Rows, rowsOf } from './cells.js';
import { atomsIn, type Phrase } from './phrases.js';
import { along, beside, type Side } from './sides.js';
import type { Written } from './write-latex.js';

/** The rows after a lone "{", or before a lone "}". */
export function systemAt(brace: Atom, atoms: readonly Atom[]): Atom | undefined {
  if (brace.text !== '{' && brace.text !== '}') return undefined;
  const side = brace.text === '{' ? 1 : -1;
  const level = beforeNextBrace(brace, beside(brace, atoms, side));
  const near = withoutSequel(brace, drawnTogether(brace, level, atoms), side);
  const cells = beforeSentence(brace, cellsOf(near), side);
  const rows = rowsOf(cells);
  if (rows.length < 2) return undefined;
  const isFilled = Math.abs(heightOf(boxAround(cells)) - heightOf(brace)) < brace.size * 1.2;
  const { latex, doubt } = isRectangular(rows)
    ? environment('cases', rows, isFilled)
    : spacedRows(rows, isFilled);
  const parts = [brace, ...cells.flatMap(({ items }) => atomsIn(items))];
  return built(latex, parts, { ...brace, doubt });
}

const orderOf = (atom: Atom) => atom.glyphs[0]?.order ?? 0;
const isOnAxis = (brace: Atom, { axis }: Atom) => Math.abs(axis - brace.axis) < brace.size * 0.25;

function beforeNextBrace(brace: Atom, level: Atom[]): Atom[] {
  const next = level.findIndex(
    (atom) => atom.text === brace.text && heightOf(atom) > heightOf(brace) * 0.6,
  );
  return next < 0 ? level : level.slice(0, next);
}

/** The sentence goes on along the axis, where no row has a cell over or under it. */
function beforeSentence(brace: Atom, cells: readonly Phrase[], side: Side): Phrase[] {
  const { start } = along(side);
  const sorted = cells.toSorted((one, other) => start(one) - start(other));
  const isAlone = (cell: Phrase) =>
    !cells.some((other) => other !== cell && other.left < cell.right && other.right > cell.left);
  const isMiddleRow = (index: number) =>
    sorted.slice(0, index).some(({ anchor }) => isOnAxis(brace, anchor));
  const count = sorted.findIndex(
    (cell, index) =>
      index > 0 && isOnAxis(brace, cell.anchor) && isAlone(cell) && !isMiddleRow(index),
  );
  return count < 0 ? sorted : sorted.slice(0, count);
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
function withoutSequel(brace: Atom, near: readonly Atom[], side: Side): Atom[] {
  const orders = near.filter((atom) => !isOnAxis(brace, atom)).map((atom) => orderOf(atom) * side);
  const last = Math.max(...orders);
  return near.filter((atom) => orderOf(atom) * side <= last);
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
