// What a matrix keeps under a change of basis, and the spaces that go with it.

import {
  add,
  asRational,
  childrenOf,
  divide,
  estimate,
  exact,
  type Exact,
  fail,
  integerPower,
  isComplex,
  isZero,
  itemAt,
  lcm,
  list,
  literal,
  multiply,
  negative,
  order,
  signOf,
  subtract,
  sumOf,
  toExpression,
  variable,
} from '@quaestio/math';
import { defineWritten, named, pointOf } from '../../answers/as-written.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { polynomialRoots } from '../../solving/polynomial-roots.js';
import { CHECKED } from '../../steps/checks.js';
import { agree } from '../../values/evaluation.js';
import { listed } from '../../values/members.js';
import { at } from '../../values/terms.js';
import { type Finding, finiteSet, scalar, scalarOf } from '../../values/value.js';
import type { Word } from '../../words/word.js';
import { featureWording } from '../features/frames.js';
import { sizeOf } from '../trigonometry/waves.js';
import {
  aMatrix,
  columnsOf,
  determinantOfRows,
  identity,
  matrixOf,
  productOfMatrices,
  reduced,
  type Rows,
  squareMatrix,
} from './matrices.js';
import { aVector, dot, isClose } from './vectors.js';
import { w } from './words.js';

const shifted = (rows: Rows, value: Exact) =>
  rows.map((row, index) => row.with(index, subtract(itemAt(row, index), value)));

/** The coefficients of det(λI − A) from the constant up, by the traces of Faddeev and LeVerrier. */
function characteristic(rows: Rows): Exact[] {
  const coefficients = [exact(1)];
  let partial = identity(rows.length);
  for (let step = 1; step <= rows.length; step++) {
    const product = productOfMatrices(rows, partial);
    const next = divide(sumOf(product.map((row, index) => itemAt(row, index))), exact(-step));
    partial = product.map((row, index) => row.with(index, add(itemAt(row, index), next)));
    coefficients.unshift(next);
  }
  return coefficients;
}

export const rank = defineOperation({
  name: 'rank',
  takes: [aMatrix],
  solve: ([rows]) => scalar(literal(reduced(rows).pivots.length)),
  check: ([rows], { plain }) =>
    itemAt(rows, 0).length - nullityByEigenvalues(rows) === estimate(plain) && CHECKED.byCounting,
  wording: { en: 'the rank of {0}', pt: 'o posto de {0}', es: 'el rango de {0}' },
});

export const trace = defineOperation({
  name: 'trace',
  takes: [squareMatrix],
  solve: ([rows]) => scalarOf(sumOf(rows.map((row, index) => itemAt(row, index)))),
  check: ([rows], { plain }) =>
    isClose(-sizeOf(itemAt(characteristic(rows), -2)), estimate(plain)) && CHECKED.byDefinition,
  wording: { en: 'the trace of {0}', pt: 'o traço de {0}', es: 'la traza de {0}' },
});

export const eigenvalues = defineOperation({
  name: 'eigenvalues',
  takes: [squareMatrix],
  solve([rows], context) {
    const wantsComplex = () =>
      context.choose('the eigenvalues may be real or complex', [false, true]);
    return finiteSet(polynomialRoots(characteristic(rows), { wantsComplex }), 'λ');
  },
  check([rows], { members }, context) {
    return (
      listed(members).every((value) => isZero(determinantOfRows(shifted(rows, value), context))) &&
      CHECKED.bySubstitution
    );
  },
  wording: {
    en: 'the eigenvalues of {0}',
    pt: 'os autovalores de {0}',
    es: 'los valores propios de {0}',
  },
});

/** Books differ on the sign, so the answer says which it is. */
export const characteristicPolynomial = defineWritten({
  name: 'characteristicPolynomial',
  takes: [squareMatrix],
  solve: ([rows]) =>
    toExpression(
      sumOf(
        characteristic(rows).map((part, power) =>
          multiply(part, integerPower(variable('λ'), BigInt(power))),
        ),
      ),
    ),
  check: ([rows], found, context) =>
    [...rows.keys(), rows.length].every((sample) => {
      const opposed = shifted(rows, exact(sample)).map((row) => row.map(negative));
      return agree(
        at(found, 'λ', literal(sample)),
        toExpression(determinantOfRows(opposed, context)),
        context,
      );
    }) && CHECKED.byDefinition,
  write: (found) => named('det(λI - A)', found),
  arrangement: 'family',
  wording: featureWording(w.characteristicPolynomial),
});

const vectorRows: Taker<Rows> = (term, context) => {
  const rows = childrenOf(term).map((one) => aVector(one, context));
  return new Set(rows.map(({ length }) => length)).size === 1
    ? rows
    : fail('undefined', 'the vectors have different numbers of coordinates');
};

/** `claim` is what a yes would affirm. */
export const dependence = (claim: Word | undefined) =>
  defineOperation({
    name: 'dependence',
    takes: [vectorRows],
    solve([rows]): Finding {
      const isFree = reduced(rows).pivots.length === rows.length;
      const [word, rival] = isFree ? [w.independent, w.dependent] : [w.dependent, w.independent];
      return { kind: 'finding', word, rivals: [rival], affirms: claim && word === claim };
    },
    check: ([rows], { word }) =>
      (nullityByEigenvalues(columnsOf(rows)) === 0) === (word === w.independent) &&
      CHECKED.byCounting,
    wording: {
      en: 'whether {0} are linearly independent',
      pt: 'se {0} são linearmente independentes',
      es: 'si {0} son linealmente independientes',
    },
  });

export const nullity = defineOperation({
  name: 'nullity',
  takes: [aMatrix],
  solve: ([rows]) => scalar(literal(kernelOf(rows).length)),
  check: ([rows], { plain }) =>
    nullityByEigenvalues(rows) === estimate(plain) && CHECKED.byCounting,
  wording: { en: 'the nullity of {0}', pt: 'a nulidade de {0}', es: 'la nulidad de {0}' },
});

/** The second route: how many eigenvalues of Aᵀ·A are zero. */
const nullityByEigenvalues = (rows: Rows) =>
  characteristic(productOfMatrices(columnsOf(rows), rows)).findIndex((part) => signOf(part) !== 0);

/** One solution of A·v = 0 for each free unknown, with no fraction in it. */
function kernelOf(given: Rows): Rows {
  const { rows, pivots } = reduced(given);
  const columns = itemAt(given, 0).map((_, column) => column);
  return columns
    .filter((free) => !pivots.includes(free))
    .map((free) => {
      const vector = columns.map((column) =>
        pivots.includes(column)
          ? negative(itemAt(itemAt(rows, pivots.indexOf(column)), free))
          : exact(Number(column === free)),
      );
      const scale = vector.reduce((common, part) => lcm(common, asRational(part)?.d ?? 1n), 1n);
      return vector.map((part) => multiply(part, exact(scale)));
    });
}

const spansKernel = (rows: Rows, basis: Rows) =>
  basis.length === nullityByEigenvalues(rows) &&
  basis.every((vector) => rows.every((row) => isZero(dot(row, vector))));

export const nullSpace = defineWritten({
  name: 'nullSpace',
  takes: [aMatrix],
  solve([rows]) {
    const basis = kernelOf(rows);
    return basis.length > 0 ? basis : fail('unsupported', 'the null space holds only zero');
  },
  check: ([rows], basis) => spansKernel(rows, basis) && CHECKED.bySubstitution,
  write: (basis, context) =>
    list(
      basis.map((vector) => pointOf(vector, context)),
      '{}',
    ),
  arrangement: 'family',
  wording: {
    en: 'a basis of the null space of {0}',
    pt: 'uma base do núcleo de {0}',
    es: 'una base del núcleo de {0}',
  },
});

/** The columns that hold a pivot. */
export const columnSpace = defineWritten({
  name: 'columnSpace',
  takes: [aMatrix],
  solve: ([rows]) => reduced(rows).pivots.map((pivot) => itemAt(columnsOf(rows), pivot)),
  check: ([rows], basis) =>
    basis.length > 0 &&
    basis.length === itemAt(rows, 0).length - nullityByEigenvalues(rows) &&
    nullityByEigenvalues(columnsOf(basis)) === 0 &&
    CHECKED.byCounting,
  write: (basis, context) =>
    list(
      basis.map((vector) => pointOf(vector, context)),
      '{}',
    ),
  arrangement: 'family',
  wording: {
    en: 'a basis of the column space of {0}',
    pt: 'uma base do espaço coluna de {0}',
    es: 'una base del espacio columna de {0}',
  },
});

/** Each eigenvalue, with a basis of its eigenvectors. */
export const eigenvectors = defineWritten({
  name: 'eigenvectors',
  takes: [squareMatrix],
  solve([rows]) {
    const values = polynomialRoots(characteristic(rows), { wantsComplex: () => true });
    if (values.some(isComplex)) fail('unsupported', 'complex eigenvectors are not covered');
    return values.sort(order).map((value) => ({ value, basis: kernelOf(shifted(rows, value)) }));
  },
  check: ([rows], spaces) =>
    spaces.every(
      ({ value, basis }) => basis.length > 0 && spansKernel(shifted(rows, value), basis),
    ) && CHECKED.bySubstitution,
  write: (spaces, context) =>
    list(
      spaces.flatMap(({ value, basis }) => [
        named('λ', toExpression(value)),
        ...basis.map((vector) => named('v', pointOf(vector, context))),
      ]),
    ),
  arrangement: 'family',
  wording: {
    en: 'the eigenvalues and eigenvectors of {0}',
    pt: 'os autovalores e autovetores de {0}',
    es: 'los valores y vectores propios de {0}',
  },
});

export const reducedForm = defineOperation({
  name: 'reducedForm',
  takes: [aMatrix],
  solve: ([rows]) => ({ ...matrixOf(reduced(rows).rows), entries: reduced(rows).rows }),
  // Row operations keep the null space, which determines the reduced form.
  check: ([rows], { entries }) => spansKernel(rows, kernelOf(entries)) && CHECKED.bySubstitution,
  wording: {
    en: 'the reduced row echelon form of {0}',
    pt: 'a forma escalonada reduzida de {0}',
    es: 'la forma escalonada reducida de {0}',
  },
});
