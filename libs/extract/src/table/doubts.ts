import { placeOf, type Row } from './sheet.js';

/** What is doubtful about the cells of a row that are in use. */
export function doubtsIn(row: Row, isUsed: (column: number) => boolean = () => true): string[] {
  return [...(row.doubts ?? [])]
    .filter(([column]) => isUsed(column))
    .map(([column, doubt]) => `In ${placeOf(row)}, column ${columnName(column)} ${doubt}.`);
}

function columnName(column: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}
