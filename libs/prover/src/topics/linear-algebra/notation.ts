// Notation reads a product of matrices or vectors as any other. Their definitions show what it is.

import {
  binary,
  childrenOf,
  contains,
  evaluate,
  exact,
  type Expr,
  fail,
  isCall,
  isConstant,
  isZero,
  itemAt,
  list,
  literal,
  mapChildren,
  print,
  symbolsOf,
  toExpression,
  unless,
} from '@quaestio/math';
import { type Goal, inParts } from '../../core/clause.js';
import { type Applier, applies } from '../../core/operation.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { hasSymbol, mentions, nameOf, sidesOf } from '../../values/terms.js';
import {
  characteristicPolynomial,
  columnSpace,
  eigenvalues,
  eigenvectors,
  nullity,
  nullSpace,
  rank,
  reducedForm,
  trace,
} from './invariants.js';
import {
  identity,
  matrixInverse,
  matrixMultiple,
  matrixPower,
  matrixProduct,
  matrixShown,
  matrixSum,
  transpose,
} from './matrices.js';
import {
  angleBetween,
  AXES,
  byUnitVectors,
  crossProduct,
  dotProduct,
  projection,
  unitVector,
  vectorLength,
} from './vectors.js';

type Shape = 'scalar' | 'vector' | 'matrix';
type Typed = [term: Expr, shape: Shape];

const SHAPES_OF_RESULTS: [Applier<[Expr]> | Applier<[Expr, Expr]>, Shape][] = [
  [unitVector, 'vector'],
  [projection, 'vector'],
  [crossProduct, 'vector'],
  [matrixInverse, 'matrix'],
  [transpose, 'matrix'],
  [reducedForm, 'matrix'],
];

const isRoundPair = (term: Expr) =>
  term.kind === 'list' && term.brackets === '()' && term.items.length === 2;
const isColumn = (term: Expr) => term.kind === 'matrix' && term.rows[0]?.length === 1;

function typedProduct([a, left]: Typed, [b, right]: Typed, isCross: boolean): Typed | undefined {
  if (left === 'scalar') return right === 'matrix' ? [matrixMultiple(a, b), right] : undefined;
  if (right === 'scalar') return left === 'matrix' ? [matrixMultiple(b, a), left] : undefined;
  const areVectors = (left === 'vector' && right === 'vector') || (isColumn(a) && isColumn(b));
  // Two pairs in round brackets may be complex numbers, or hold decimal commas.
  if ([a, b].some(isRoundPair)) return undefined;
  if (areVectors) return isCross ? [crossProduct(a, b), 'vector'] : [dotProduct(a, b), 'scalar'];
  return [matrixProduct(a, b), 'matrix'];
}

function typedPower(base: Expr, exponent: Expr): Typed {
  if (/^[Tt]$/.test(nameOf(exponent))) return [transpose(base), 'matrix'];
  return [
    exponent.kind === 'negate'
      ? raisedInverse(base, exponent.operand)
      : matrixPower(base, exponent),
    'matrix',
  ];
}

const raisedInverse = (base: Expr, size: Expr) =>
  print(size) === '1' ? matrixInverse(base) : matrixPower(matrixInverse(base), size);

const opposed = (matrix: Expr) => matrixMultiple(literal(-1), matrix);

function typed(node: Expr): Typed {
  if (node.kind === 'matrix') return [node, 'matrix'];
  if (isArrow(node)) return [node, 'vector'];
  const parts = childrenOf(node).map(typed);
  const queue = parts.map(([term]) => term);
  const same = mapChildren(node, (child) => queue.shift() ?? child);
  const [first, second] = parts;
  const widest = parts.find(([, shape]) => shape !== 'scalar')?.[1];
  if (!first || !widest) return [same, 'scalar'];
  const [a, shape] = first;
  if (node.kind === 'negate') return [shape === 'matrix' ? opposed(a) : same, shape];
  if (isCall(node, 'norm') || (isCall(node, 'abs') && shape === 'vector'))
    return [vectorLength(a), 'scalar'];
  if (node.kind !== 'binary' || !second)
    return [
      same,
      SHAPES_OF_RESULTS.find(([operation]) => applies(node, operation))?.[1] ?? 'scalar',
    ];
  const [b] = second;
  if (node.operator === '*')
    return typedProduct(first, second, node.isCross === true) ?? [same, widest];
  if (widest === 'vector') return [same, widest];
  if (node.operator === '^') return typedPower(a, b);
  if (node.operator === '/') return [matrixMultiple(binary(literal(1), '/', b), a), 'matrix'];
  return node.operator === '±'
    ? [same, widest]
    : [matrixSum(a, node.operator === '+' ? b : opposed(b)), 'matrix'];
}

export const isArrow = (node: Expr): boolean =>
  node.kind === 'list' &&
  node.items.length > 1 &&
  (node.brackets === '()' || node.brackets === '⟨⟩');

/** `\vec{u}` is the letter u. */
const withoutArrows = (node: Expr): Expr =>
  isCall(node, 'vector') ? itemAt(childrenOf(node), 0) : mapChildren(node, withoutArrows);

/** Only a formula in which j stands, as a multiple like i and k, is taken for a vector. */
function coordinatesIn(formula: Expr, axes: string[]): Expr | undefined {
  const letters = symbolsOf(formula);
  if (
    letters.length === 0 ||
    !letters.every((letter) => axes.includes(letter)) ||
    formula.kind === 'operation'
  )
    return undefined;
  return unless(['unsupported', 'notation'], () => {
    let rest = evaluate(formula);
    const parts = axes.map((axis) => {
      const [others = exact(0), part = exact(0), ...higher] = coefficientsIn(rest, axis);
      rest = others;
      return higher.length === 0 && isConstant(part)
        ? toExpression(part)
        : fail('notation', 'no vector');
    });
    return isZero(rest) ? list(parts, '⟨⟩') : undefined;
  });
}

const OWN_OPERATIONS = [
  unitVector,
  projection,
  crossProduct,
  dotProduct,
  vectorLength,
  angleBetween,
  matrixInverse,
  transpose,
  rank,
  trace,
  eigenvalues,
  eigenvectors,
  nullity,
  nullSpace,
  columnSpace,
  reducedForm,
  characteristicPolynomial,
];

/** Puts each named matrix or vector in its place, and gives each sign between them its meaning. */
export function withArraysTyped(goal: Goal): Goal | undefined {
  const isOwn = (node: Expr) => applies(node, ...OWN_OPERATIONS);
  const mayHoldArrays = (expr: Expr) =>
    contains(
      expr,
      (node) => node.kind === 'matrix' || isArrow(node) || isOwn(node) || nameOf(node) === 'j',
    );
  if (goal.task !== 'value' || ![goal.subject, ...goal.facts].some(mayHoldArrays)) return undefined;
  const [subject, facts] = [withoutArrows(goal.subject), goal.facts.map(withoutArrows)];
  const letters = symbolsOf(subject, ...facts);
  const usesAxes = letters.includes('i') && letters.includes('j');
  const axes = usesAxes ? AXES.slice(0, letters.includes('k') ? 3 : 2) : [];
  const definitions = new Map<string, Expr>();
  for (const fact of facts) {
    const [name, value] = sidesOf(fact) ?? [];
    const array =
      value && (value.kind === 'matrix' || isArrow(value) ? value : coordinatesIn(value, axes));
    if (name?.kind !== 'symbol' || !array || hasSymbol(array) || definitions.has(name.name))
      return undefined;
    // A capital names a point, whose AB is no product, and z a complex number.
    if (
      array.kind === 'list' &&
      array.brackets === '()' &&
      /^[A-Zz]/.test(name.name) &&
      (name.name !== 'z' || isRoundPair(array))
    )
      return undefined;
    definitions.set(name.name, array.kind === 'list' ? list(array.items, '⟨⟩') : array);
  }
  const sizes = new Set(
    [...definitions.values()].map((one) =>
      one.kind === 'matrix' && one.rows.length === one.rows[0]?.length ? one.rows.length : 0,
    ),
  );
  const [size] = sizes;
  // Beside square matrices of one size, an I that is not given is their identity.
  if (size && sizes.size === 1 && !definitions.has('I'))
    definitions.set('I', {
      kind: 'matrix',
      rows: identity(size).map((row) => row.map(toExpression)),
    });
  const inline = (node: Expr): Expr =>
    isOwn(node)
      ? mapChildren(
          node,
          (child) => coordinatesIn(arrayNamedIn(child), axes) ?? inline(arrayNamedIn(child)),
        )
      : (definitions.get(nameOf(node)) ?? mapChildren(node, inline));
  const parts = (applies(subject, inParts) ? childrenOf(subject) : [subject]).map((part) =>
    typed(inline(part)),
  );
  const isChanged = parts.some(([term]) =>
    contains(
      term,
      (node) => isOwn(node) || applies(node, matrixSum, matrixProduct, matrixMultiple, matrixPower),
    ),
  );
  if (
    !isChanged &&
    !(usesAxes && facts.length > 0) &&
    !parts.every(([, shape]) => shape === 'vector' && facts.length > 0)
  )
    return undefined;
  const shown = parts.map(([term, shape]) =>
    shape === 'matrix'
      ? matrixShown(term)
      : shape === 'vector' && usesAxes
        ? byUnitVectors(term)
        : term,
  );
  return { ...goal, facts: [], subject: shown.length > 1 ? inParts(...shown) : itemAt(shown, 0) };
}

/** The matrix of "A = […]", where the definition itself stands as an operand. */
function arrayNamedIn(operand: Expr): Expr {
  const [name, value] = sidesOf(operand) ?? [];
  return name?.kind === 'symbol' && value && !mentions(value, name) ? value : operand;
}
