import {
  childrenOf,
  type Expr,
  fail,
  isBinary,
  isCall,
  isComplex,
  isEqual,
  isZero,
  itemAt,
  literal,
  toExpression,
  unless,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { functionOfOne, namesFormula, varying } from '../../core/functions.js';
import { type Applier, applies, defineOperation, type Taker } from '../../core/operation.js';
import { smallCount } from '../../core/takers.js';
import { isSame } from '../../grammar/parser.js';
import { derivativeLesson } from '../../lessons/calculus/derivatives.js';
import { breakpoints } from '../../solving/breakpoints.js';
import { checked, exactly } from '../../values/evaluation.js';
import { at, hasSymbol, nameOf, operandsOf } from '../../values/terms.js';
import { type FunctionOfOne, scalar } from '../../values/value.js';
import { inNotation, type Worded } from '../../words/word.js';
import { appliedFunction } from '../functions/operations.js';
import { derivativeShown } from './book-form.js';
import { isSlopeOf, slopeOf } from './slopes.js';

const HIGHEST_ORDER = 10;

const SLOPE: Worded = {
  en: 'The derivative equals the numerical slope at sample points.',
  pt: 'A derivada é igual à inclinação numérica em pontos de amostra.',
  es: 'La derivada es igual a la pendiente numérica en puntos de muestra.',
};

/** The formula, then each of its derivatives up to this order. */
function derivativesOf(
  { plain, variable: name }: FunctionOfOne,
  order: number,
  context: Context,
): Expr[] {
  if (order > HIGHEST_ORDER) fail('budget', 'the derivative is of too high an order');
  const all = [toExpression(checked(plain, context))];
  const line = inNotation(`d/d${name} ({0}) = {1}`);
  while (all.length <= order) {
    const before = itemAt(all, -1);
    const start = all.length === 1 ? plain : before;
    const slope = slopeOf(exactly(before, context), name, context);
    const after = derivativeShown(start, name, slope, context);
    const keeps = () =>
      isEqual(exactly(after, context), slope) && isSlopeOf(after, before, name, context) && SLOPE;
    all.push(
      context.working.taught(
        () =>
          context.working.rewrite(before, { name: 'differentiate', keeps, line }, after, context),
        () => derivativeLesson(start, name, after, context),
      ),
    );
  }
  return all;
}

function derivativeBy(takes: Taker<FunctionOfOne>, wording: Worded) {
  return defineOperation({
    name: 'derivative',
    takes: [takes, smallCount],
    solve([given, order], context) {
      const slope = itemAt(derivativesOf(given, order, context), -1);
      return given.point
        ? scalar(at(toExpression(exactly(slope, context)), given.variable, given.point))
        : { ...scalar(slope), written: hasSymbol(slope) ? slope : undefined };
    },
    // Each differentiation was set against the numerical slope. What is left is whether it exists at the point.
    check([given], { plain }, context) {
      if (!given.point || hasSymbol(given.point))
        return !isComplex(exactly(plain, context)) && SLOPE;
      const there = (formula: Expr) =>
        checked(at(formula, given.variable, given.point ?? formula), context);
      // 1/x has a value at -1, but ln x has no slope there.
      there(given.plain);
      return breakpointsOrNone(given.plain).every((part) => !isZero(there(part))) && SLOPE;
    },
    answer: {
      mayBeFormula: true,
      isNamedBy: (left, [formula, order]) =>
        applies(left, derivative) &&
        isSame(childrenOf(left)[1], order) &&
        namesFormula(itemAt(childrenOf(left), 0), formula),
    },
    approaches: ['powerRule', 'productRule', 'quotientRule', 'chainRule'],
    hasRealLetters: true,
    wording,
  });
}

const breakpointsOrNone = (plain: Expr) => unless(['unsupported'], () => breakpoints(plain)) ?? [];

const derivative: Applier<[Expr, Expr]> = derivativeBy(functionOfOne, {
  en: 'the derivative of {0}',
  pt: 'a derivada de {0}',
  es: 'la derivada de {0}',
});
const higherDerivative = derivativeBy(functionOfOne, {
  en: 'the derivative of order {1} of {0}',
  pt: 'a derivada de ordem {1} de {0}',
  es: 'la derivada de orden {1} de {0}',
});
const primed = derivativeBy(appliedFunction, {
  en: 'the derivative of order {1} in {0}',
  pt: 'a derivada de ordem {1} em {0}',
  es: 'la derivada de orden {1} en {0}',
});

export const derivativeOfOrder = (formula: Expr, order: number): Expr =>
  (order === 1 ? derivative : higherDerivative)(formula, literal(order));

/** `d²y/dx²` and `d(x³)/dx`, which notation reads as products with a letter d. */
function isOverDifferential(node: Expr): boolean {
  if (node.kind !== 'binary' || node.operator !== '/') return false;
  const firstOf = (expr: Expr): Expr =>
    isBinary(expr, '*', '^') ? firstOf(itemAt(childrenOf(expr), 0)) : expr;
  const startsWithD = (expr: Expr) => nameOf(firstOf(expr)) === 'd';
  const isDifferential = isBinary(node.right, '*') || nameOf(node.right) === 'd';
  return isDifferential && startsWithD(node.right) && operandsOf(node.left, '*').some(startsWithD);
}

/** Takes up `d/dx …` and `f'(x)`. */
export function readDerivative(node: Expr): Expr | undefined {
  if (isOverDifferential(node))
    fail('unsupported', 'this way of writing a derivative is not covered');
  if (node.kind === 'apply' && node.primes > 0)
    return primed({ ...node, primes: 0 }, literal(node.primes));
  const [formula, letter] = isCall(node, 'derivative') ? childrenOf(node) : [];
  return formula && letter && derivativeOfOrder(varying(formula, letter), 1);
}
