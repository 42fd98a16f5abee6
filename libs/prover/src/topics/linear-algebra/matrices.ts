import {
  add,
  call,
  divide,
  exact,
  type Exact,
  fail,
  isZero,
  itemAt,
  multiply,
  signOf,
  subtract,
  toExpression,
} from '@quaestio/math';
import { defineWritten, inWords } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { valueOfKind, wholeNumber } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { checked, exactly } from '../../values/evaluation.js';
import {
  type Matrix,
  refuseKind,
  type Scalar,
  scalarOf,
  type Written,
} from '../../values/value.js';
import { inNotation, type Worded } from '../../words/word.js';
import { shownOf } from '../features/named-parts.js';
import { real } from '../lines/plane.js';
import { sizeOf } from '../trigonometry/waves.js';
import { dot, doubles, isClose } from './vectors.js';

export type Rows = Exact[][];

const LARGEST_POWER = 64n;

export const aMatrix: Taker<Rows> = (term, context) =>
  valueOfKind('matrix')(term, context).rows.map((row) =>
    row.map((entry) =>
      entry.kind === 'real' ? checked(entry.plain, context) : refuseKind(entry, 'a real entry'),
    ),
  );

export const squareMatrix: Taker<Rows> = (term, context) => {
  const rows = aMatrix(term, context);
  return rows.length === rows[0]?.length ? rows : fail('undefined', 'the matrix is not square');
};

export const matrixOf = (rows: Rows): Matrix => ({
  kind: 'matrix',
  rows: rows.map((row) => row.map(scalarOf)),
});
export const columnsOf = <Entry>(rows: Entry[][]): Entry[][] =>
  itemAt(rows, 0).map((_, column) => rows.map((row) => itemAt(row, column)));
export const productOfMatrices = (a: Rows, b: Rows): Rows =>
  a.map((row) => columnsOf(b).map((column) => dot(row, column)));
export const identity = (size: number): Rows =>
  Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => exact(Number(row === column))),
  );

/** What a matrix does to a vector, in doubles. A result is checked by what it does to one with unrelated coordinates. */
const acting = (rows: (Exact | Scalar)[][], vector: number[]) =>
  rows.map((row) =>
    doubles(row).reduce((sum, entry, column) => sum + entry * itemAt(vector, column), 0),
  );
const probeFor = (rows: unknown[][]) =>
  itemAt(rows, 0).map((_, index) => Math.sqrt(index * 3 + 2.37));
const actsAs = (a: number[], b: number[]): Check =>
  a.length === b.length && a.every((part, index) => isClose(part, itemAt(b, index))) && ON_A_VECTOR;

const ON_A_VECTOR: Worded = {
  en: 'Applied to a test vector, the result acts as the given matrices do.',
  pt: 'Aplicado a um vetor de teste, o resultado age como as matrizes dadas.',
  es: 'Aplicado a un vector de prueba, el resultado actúa como las matrices dadas.',
};

export const matrixSum = defineOperation({
  name: 'matrixSum',
  takes: [aMatrix, aMatrix],
  solve([a, b]) {
    if (a.length !== b.length || a[0]?.length !== b[0]?.length)
      fail('undefined', 'the matrices have different shapes');
    return matrixOf(
      a.map((row, index) =>
        row.map((entry, column) => add(entry, itemAt(itemAt(b, index), column))),
      ),
    );
  },
  check([a, b], { rows }) {
    const second = acting(b, probeFor(a));
    return actsAs(
      acting(rows, probeFor(a)),
      acting(a, probeFor(a)).map((part, index) => part + itemAt(second, index)),
    );
  },
  wording: inNotation('{0} + {1}'),
});

export const matrixMultiple = defineOperation({
  name: 'matrixMultiple',
  takes: [real, aMatrix],
  solve: ([{ value }, rows]) =>
    matrixOf(rows.map((row) => row.map((entry) => multiply(value, entry)))),
  check: ([{ value }, given], { rows }) =>
    actsAs(
      acting(rows, probeFor(given)),
      acting(
        given,
        probeFor(given).map((part) => part * sizeOf(value)),
      ),
    ),
  wording: inNotation('({0}) · {1}'),
});

export const matrixProduct = defineOperation({
  name: 'matrixProduct',
  takes: [aMatrix, aMatrix],
  solve: ([a, b]) =>
    a[0]?.length === b.length
      ? matrixOf(productOfMatrices(a, b))
      : fail('undefined', 'the shapes of the matrices do not fit'),
  check: ([a, b], { rows }) => actsAs(acting(rows, probeFor(b)), acting(a, acting(b, probeFor(b)))),
  wording: inNotation('({0}) · ({1})'),
});

export const matrixPower = defineOperation({
  name: 'matrixPower',
  takes: [squareMatrix, wholeNumber],
  solve([rows, exponent]) {
    if (exponent < 1n || exponent > LARGEST_POWER)
      fail('unsupported', 'this power of a matrix is not covered');
    return matrixOf(Array<Rows>(Number(exponent)).fill(rows).reduce(productOfMatrices));
  },
  check: ([given, exponent], { rows }) =>
    actsAs(
      acting(rows, probeFor(given)),
      Array<Rows>(Number(exponent))
        .fill(given)
        .reduce((vector, one) => acting(one, vector), probeFor(given)),
    ),
  wording: inNotation('({0})^{1}'),
});

export const transpose = defineOperation({
  name: 'transpose',
  takes: [aMatrix],
  solve: ([rows]) => matrixOf(columnsOf(rows)),
  check: ([given], { rows }) =>
    given.every((row, index) =>
      row.every((entry, column) =>
        isClose(sizeOf(entry), itemAt(doubles(itemAt(rows, column)), index)),
      ),
    ) && CHECKED.byDefinition,
  wording: inNotation('({0})ᵀ'),
});

/** Gauss-Jordan elimination. */
export function reduced(given: Rows): { rows: Rows; pivots: number[] } {
  let rows = given;
  const pivots: number[] = [];
  for (let column = 0; column < itemAt(given, 0).length; column++) {
    const top = pivots.length;
    const found = rows.findIndex((row, index) => index >= top && signOf(itemAt(row, column)) !== 0);
    if (found < 0) continue;
    const pivot = itemAt(rows, found).map((entry, _, row) => divide(entry, itemAt(row, column)));
    const cleared = (row: Exact[]) =>
      row.map((entry, index) =>
        subtract(entry, multiply(itemAt(row, column), itemAt(pivot, index))),
      );
    rows = rows.with(found, itemAt(rows, top)).map(cleared).with(top, pivot);
    pivots.push(column);
  }
  return { rows, pivots };
}

export const determinantOfRows = (rows: Rows, context: Context) =>
  exactly(call('det', { kind: 'matrix', rows: rows.map((row) => row.map(toExpression)) }), context);

const SINGULAR: Worded = { en: 'not invertible', pt: 'não é invertível', es: 'no tiene inversa' };

export const matrixInverse = defineOperation({
  name: 'matrixInverse',
  takes: [squareMatrix],
  solve([given], context): Matrix | Written {
    const size = given.length;
    const { rows, pivots } = reduced(
      given.map((row, index) => [...row, ...itemAt(identity(size), index)]),
    );
    return pivots.at(-1) === size - 1
      ? matrixOf(rows.map((row) => row.slice(size)))
      : { kind: 'written', shown: inWords(SINGULAR, context) };
  },
  check: ([given], result, context) =>
    result.kind === 'matrix'
      ? actsAs(acting(given, acting(result.rows, probeFor(given))), probeFor(given))
      : isZero(determinantOfRows(given, context)) && CHECKED.byDefinition,
  wording: inNotation('({0})⁻¹'),
});

/** A matrix as the answer. */
export const matrixShown = defineWritten({
  name: 'matrixShown',
  takes: [valueOfKind('matrix', 'written')],
  solve: ([value]) => value,
  check: () => CHECKED.eachStep,
  write: shownOf,
  wording: inNotation('{0}'),
});
