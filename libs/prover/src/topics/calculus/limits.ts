import {
  approximateReal,
  asFraction,
  binary,
  call,
  childrenOf,
  divide,
  type Exact,
  exponential,
  type Expr,
  fail,
  isCall,
  isConstant,
  isZero,
  itemAt,
  literal,
  print,
  rational,
  symbol,
  toExpression,
  withoutSign,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { functionOfOne, varying } from '../../core/functions.js';
import { defineOperation } from '../../core/operation.js';
import { anyScalar } from '../../core/resolve.js';
import { CHECKED } from '../../steps/checks.js';
import { exactly } from '../../values/evaluation.js';
import { at, isConstantNamed, mentions } from '../../values/terms.js';
import { type FunctionOfOne, refuseKind, type Scalar, scalarOf } from '../../values/value.js';
import { inNotation, type Worded } from '../../words/word.js';
import { isSlopeOf, slopeOf } from './slopes.js';

const MAX_ROUNDS = 6;
const NEARBY = literal(rational(1n, 10n ** 30n));

const APPROACHED: Worded = {
  en: 'The values approach this limit numerically.',
  pt: 'Os valores se aproximam numericamente deste limite.',
  es: 'Los valores se acercan numéricamente a este límite.',
};

interface Approach {
  formula: Expr;
  point: Expr;
  /** The sides that it is approached from. */
  sides: ('+' | '-')[];
}

/** Towards infinity, x = ±1/t with t falling to 0. */
function approachOf(
  { plain, variable: name }: FunctionOfOne,
  target: Scalar,
  side: number,
): Approach {
  const size = withoutSign(target.plain);
  if (isConstantNamed(size, 'infinity')) {
    const formula = at(
      plain,
      name,
      binary(literal(size === target.plain ? 1 : -1), '/', symbol(name)),
    );
    return { formula, point: literal(0), sides: ['+'] };
  }
  if (target.kind !== 'real') refuseKind(target, 'a real number');
  return {
    formula: plain,
    point: target.plain,
    sides: side === 0 ? ['+', '-'] : [side > 0 ? '+' : '-'],
  };
}

/** By cancelling, then by L'Hôpital's rule for as long as it is 0/0. */
function limitAt(formula: Expr, name: string, point: Expr, context: Context): Exact {
  if (
    formula.kind === 'binary' &&
    formula.operator === '^' &&
    childrenOf(formula).every((part) => mentions(part, symbol(name)))
  ) {
    return exponential(
      limitAt(binary(formula.right, '*', call('ln', formula.left)), name, point, context),
    );
  }
  const cancelled = context.working.rewrite(
    formula,
    { name: 'simplify', keeps: 'value' },
    toExpression(exactly(formula, context)),
    context,
  );
  let parts = Object.values(asFraction(exactly(cancelled, context)));
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const [top, bottom] = parts.map((part) =>
      exactly(at(toExpression(part), name, point), context),
    );
    if (top && bottom && !isZero(bottom)) return divide(top, bottom);
    if (!top || !isZero(top)) break;
    parts = byLHopital(parts, name, context);
  }
  return fail('unsupported', 'the limit is not finite, or is not among those covered');
}

function byLHopital(parts: Exact[], name: string, context: Context): Exact[] {
  const slopes = parts.map((part) => slopeOf(part, name, context));
  const [before, after] = [parts, slopes].map((pair) => pair.map(toExpression));
  const ratioOf = (pair: Expr[] = []) => binary(itemAt(pair, 0), '/', itemAt(pair, 1));
  const keeps = () =>
    (after ?? []).every((slope, index) =>
      isSlopeOf(slope, itemAt(before ?? [], index), name, context),
    ) && CHECKED.eachStep;
  context.working.rewrite(
    ratioOf(before),
    { name: 'lHopital', keeps, line: inNotation("L'Hôpital: {1}") },
    ratioOf(after),
    context,
  );
  return slopes;
}

function limitFrom(side: number, mark: string) {
  return defineOperation({
    name: 'limit',
    takes: [functionOfOne, anyScalar],
    solve([given, target], context) {
      const { formula, point } = approachOf(given, target, side);
      const limit = limitAt(formula, given.variable, point, context);
      return isConstant(limit)
        ? scalarOf(limit)
        : fail('unsupported', 'the limit depends on another letter');
    },
    check([given, target], { plain }) {
      const { formula, point, sides } = approachOf(given, target, side);
      const expected = approximateReal(plain);
      const isNear = (operator: '+' | '-') =>
        approximateReal(at(formula, given.variable, binary(point, operator, NEARBY)), {}, 'fine')
          .minus(expected)
          .abs()
          .lte(expected.abs().plus(1).times('1e-12'));
      return sides.every(isNear) && APPROACHED;
    },
    hasRealLetters: true,
    wording: inNotation(`lim[→ {1}${mark}] ({0})`),
  });
}

export const limitOf = limitFrom(0, '');
const ONE_SIDED = new Map([
  ['1', limitFrom(1, '⁺')],
  ['-1', limitFrom(-1, '⁻')],
]);

export function readLimit(node: Expr): Expr | undefined {
  const [formula, letter, point, side] = isCall(node, 'limit') ? childrenOf(node) : [];
  if (!formula || !letter || !point || !side) return undefined;
  return (ONE_SIDED.get(print(side)) ?? limitOf)(varying(formula, letter), point);
}
