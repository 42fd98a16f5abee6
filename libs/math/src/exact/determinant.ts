import { fail } from '../math-error.js';
import { itemAt } from '../notation/tree.js';
import { divide, exact, isZero, multiply, negative, subtract } from './exact.js';
import type { Exact } from './normal-form.js';

/** By Gaussian elimination, one column at a time. */
export function determinant(rows: readonly (readonly Exact[])[]): Exact {
  if (rows.some((row) => row.length !== rows.length)) {
    fail('undefined', 'only a square matrix has a determinant');
  }
  if (rows.length === 0) return exact(1);
  const pivotIndex = rows.findIndex((row) => !isZero(itemAt(row, 0)));
  if (pivotIndex < 0) return exact(0);

  const pivotRow = itemAt(rows, pivotIndex);
  const pivot = itemAt(pivotRow, 0);
  const minor = rows.toSpliced(pivotIndex, 1).map((row) => {
    const scale = divide(itemAt(row, 0), pivot);
    return row
      .map((entry, column) => subtract(entry, multiply(scale, itemAt(pivotRow, column))))
      .slice(1);
  });
  const product = multiply(pivot, determinant(minor));
  return pivotIndex % 2 === 0 ? product : negative(product);
}
