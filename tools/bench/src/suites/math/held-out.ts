/**
 * The third of a set that is kept unread while the prover is developed: every third chapter in
 * sorted order, or every third question where a set has no chapters.
 */
export function heldOut<Row extends { category?: string | null }>(rows: readonly Row[]): Set<Row> {
  const chapters = [...new Set(rows.map(({ category }) => category))].sort();
  const placeOf = (row: Row, index: number) =>
    chapters.length > 2 ? chapters.indexOf(row.category) : index;
  return new Set(rows.filter((row, index) => placeOf(row, index) % 3 === 2));
}
