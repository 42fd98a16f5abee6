import {
  asInteger,
  binary,
  call,
  constant,
  contains,
  decimalText,
  type Expr,
  type ExprOf,
  fail,
  isBinary,
  isCall,
  isConstant,
  isZero,
  literal,
  signOf,
  subtract,
  terminatingPlaces,
} from '@quaestio/verifier/internal';
import { argument, type Context, type Resolver, smallNumber } from './context.js';
import { dividePolynomials } from './polynomials.js';
import { withPowersReduced } from './residues.js';
import { resolve, resolveParts } from './resolve.js';
import { exactly, integerOf } from './values.js';

const transparent: Resolver = (node, context) => resolve(argument(node, 0), context);

/** On a calculator, 200 + 10% is 220. */
export function requirePlainSum(sum: ExprOf<'binary'>): void {
  if (!isBinary(sum, '+', '-') || !isCall(sum.right, 'percent')) return;
  const isOne = sum.left.kind === 'number' && sum.left.value.equals(1);
  if (!isOne && !contains(sum.left, (node) => isCall(node, 'percent'))) {
    fail('unsupported', 'a percentage added to a number may be a share of that number or not');
  }
}

const resolveLogarithm: Resolver = (node, context) => {
  if (node.args.length > 1) return resolveParts(node, context);
  const base = context.choose('"log" with no base may mean base 10 or base e', [
    literal(10),
    constant('e'),
  ]);
  return resolveParts(call('log', argument(node, 0), base), context);
};

const statesItsUnit = (node: Expr) =>
  isCall(node, 'degrees', 'radians', 'asin', 'acos', 'atan') ||
  (node.kind === 'constant' && node.name === 'pi');

const resolveTrigonometric: Resolver = (node, context) => {
  const angle = resolve(argument(node, 0), context);
  const isBareNumber =
    !contains(argument(node, 0), statesItsUnit) &&
    !contains(angle, (part) => statesItsUnit(part) || part.kind === 'symbol');
  const isInDegrees =
    isBareNumber &&
    context.choose('an angle with no unit may be in degrees or radians', [true, false]);
  return { ...node, args: [isInDegrees ? call('degrees', angle) : angle, ...node.args.slice(1)] };
};

function operands(node: ExprOf<'call'>, context: Context): [Expr, Expr] {
  return [resolve(argument(node, 0), context), resolve(argument(node, 1), context)];
}

const resolveDifference: Resolver = (node, context) => {
  const [a, b] = operands(node, context);
  const gap = subtract(exactly(a, context), exactly(b, context));
  const isNegative = isConstant(gap) && signOf(gap) < 0;
  const swaps =
    isNegative && context.choose('a difference may keep its sign or not', [false, true]);
  return swaps ? binary(b, '-', a) : binary(a, '-', b);
};

function resolveDivision(part: 'quotient' | 'remainder'): Resolver {
  return (node, context) => {
    const [whole, b] = operands(node, context);
    const a = part === 'remainder' ? withPowersReduced(whole, b, context) : whole;
    const [dividend, divisor] = [exactly(a, context), exactly(b, context)];
    if (!isConstant(dividend)) return dividePolynomials(a, b, context)[part];
    if (part === 'remainder') return call('mod', a, b);
    const [top, bottom] = [asInteger(dividend), asInteger(divisor)];
    const leavesRemainder =
      top !== undefined && bottom !== undefined && !isZero(divisor) && top % bottom !== 0n;
    const isWhole =
      leavesRemainder && context.choose('a quotient may be whole or exact', [true, false]);
    return isWhole ? call('floor', binary(a, '/', b)) : binary(a, '/', b);
  };
}

const resolveModulo: Resolver = (node, context) => {
  const [a, b] = operands(node, context);
  return call('mod', withPowersReduced(a, b, context), b);
};

/** A number with the same digits up to `place`. A remainder keeps them only if nothing is negative. */
function withSameEnding(number: Expr, place: Expr, context: Context): Expr {
  const mayBeNegative = contains(number, (part) => part.kind === 'negate' || isBinary(part, '-'));
  const canReduce = smallNumber(place) >= 1 && !mayBeNegative;
  return call(
    'abs',
    canReduce ? withPowersReduced(number, binary(place, '*', literal(10)), context) : number,
  );
}

/** `digit(number, place)`, where the place is 10 for the tens and 1/10 for the tenths. */
const resolveDigit: Resolver = (node, context) => {
  const [number, place] = operands(node, context);
  return call(
    'mod',
    call('floor', binary(withSameEnding(number, place, context), '/', place)),
    literal(10),
  );
};

/** Unlike the units digit, this is defined here only for a whole number. */
const resolveLastDigit: Resolver = (node, context) =>
  call(
    'mod',
    withSameEnding(resolve(argument(node, 0), context), literal(1), context),
    literal(10),
  );

/** What one digit of a written number is worth: the 7 of 4,725 is 700. */
const resolvePlaceValue: Resolver = (node) => {
  const [number, digit] = [argument(node, 0), smallNumber(argument(node, 1))];
  const places = number.kind === 'number' ? terminatingPlaces(number.value) : undefined;
  if (number.kind !== 'number' || places === undefined)
    return fail('notation', 'a numeral is needed');
  const digits = decimalText(number.value, places).replace('.', '');
  const position = digits.indexOf(String(digit));
  if (digit > 9 || position < 0 || position !== digits.lastIndexOf(String(digit))) {
    return fail('unsupported', 'the digit does not occur exactly once');
  }
  return binary(
    literal(digit),
    '*',
    binary(literal(10), '^', literal(digits.length - places - position - 1)),
  );
};

/** A bar over a complex number conjugates it; over anything else it could be a mean or a segment. */
const resolveOverline: Resolver = (node, context) => {
  const inside = resolve(argument(node, 0), context);
  const isComplex = contains(inside, (part) => part.kind === 'constant' && part.name === 'i');
  return isComplex
    ? call('conj', inside)
    : fail('unsupported', 'a bar over this has no one meaning');
};

export const ARITHMETIC_RESOLVERS: Record<string, Resolver> = {
  named: transparent,
  portion: transparent,
  // Not a lone numeral any more: "the value of 101 in binary" may be read either way round.
  worth: transparent,
  radians: transparent,
  asPercent: transparent,
  asFraction: transparent,
  inBase: transparent,
  log: resolveLogarithm,
  ...Object.fromEntries(
    ['sin', 'cos', 'tan', 'cot', 'sec', 'csc'].map((name) => [name, resolveTrigonometric]),
  ),
  difference: resolveDifference,
  quotient: resolveDivision('quotient'),
  remainder: resolveDivision('remainder'),
  mod: resolveModulo,
  digit: resolveDigit,
  lastDigit: resolveLastDigit,
  neighbour: (node, context) =>
    binary(literal(integerOf(argument(node, 0), context)), '+', argument(node, 1)),
  placeValue: resolvePlaceValue,
  overline: resolveOverline,
};

/** Operands joined by one operator, as a balanced tree so that long lists stay shallow. */
export function folded(operator: '+' | '*', parts: readonly Expr[]): Expr {
  if (parts.length <= 16) {
    const [first = literal(operator === '+' ? 0 : 1), ...rest] = parts;
    return rest.reduce((left, right) => binary(left, operator, right), first);
  }
  const half = Math.ceil(parts.length / 2);
  return binary(
    folded(operator, parts.slice(0, half)),
    operator,
    folded(operator, parts.slice(half)),
  );
}

export const raised = (base: Expr, times: number): Expr =>
  times > 1 ? binary(base, '^', literal(times)) : base;
