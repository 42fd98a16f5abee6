import { DOUBTS } from '../layer/doubts.js';
import type { Atom } from './atom.js';
import { type Phrase, phrasesOf } from './phrases.js';
import { joined, type Written, writePhrase } from './write-latex.js';

export type Rows = Phrase[][];

/** In ems: the least gap between cells. */
const CELL_GAP = 0.46;

export const cellsOf = (atoms: readonly Atom[]) => phrasesOf(atoms, CELL_GAP);

export function rowsOf(phrases: readonly Phrase[]): Rows {
  const rows: Rows = [];
  for (const phrase of phrases.toSorted((one, other) => one.anchor.axis - other.anchor.axis)) {
    const row = rows.at(-1);
    const first = row?.[0];
    if (first && phrase.anchor.axis - first.anchor.axis < first.size * 0.2) row.push(phrase);
    else rows.push([phrase]);
  }
  return rows.map((row) => row.sort((one, other) => one.left - other.left));
}

export function isRectangular(rows: Rows): boolean {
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

export function environment(name: string, rows: Rows, isClear: boolean, between = ' & '): Written {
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
