// Which kinds of value go together in a sum, a product or a function. What is not listed is refused.

import {
  binary,
  contains,
  type Expr,
  type ExprOf,
  fail,
  isCall,
  itemAt,
  negate,
  type Operator,
} from '@quaestio/math';
import { hasSymbol, isConstantNamed } from './terms.js';
import {
  isScalar,
  refuseKind,
  type Scalar,
  scalar,
  type ScalarKind,
  type Tuple,
  type Value,
} from './value.js';

type Arithmetic = Exclude<Operator, '±'>;

const PURE: readonly ScalarKind[] = ['numeral', 'real', 'complex', 'formula'];

/** A number with no unit or other mark. */
export const isPure = ({ kind }: Scalar): boolean => PURE.includes(kind);

const isArrow = (value: Value): value is Tuple => value.kind === 'point' || value.kind === 'vector';

export function combine(left: Value, operator: Operator, right: Value): Value {
  if (operator === '±') return fail('unsupported', '± stands for two values');
  if (isScalar(left) && isScalar(right)) return combineScalars(left, operator, right);
  if (left.kind === 'ratio' || right.kind === 'ratio') fail('notation', 'a ratio is no number');
  if (isArrow(left) || isArrow(right)) return combineArrows(left, operator, right);
  return refuseKind(isScalar(left) ? right : left, 'a number');
}

export function combineScalars(left: Scalar, operator: Arithmetic, right: Scalar): Scalar {
  const kind = kindOfResult(left, operator, right);
  if (!kind) {
    fail(
      'unsupported',
      `"${operator}" has no one meaning between a ${left.kind} and a ${right.kind}`,
    );
  }
  return { kind, plain: binary(left.plain, operator, right.plain) };
}

function kindOfResult(left: Scalar, operator: Arithmetic, right: Scalar): ScalarKind | undefined {
  if (isPure(left) && isPure(right)) {
    return PURE[Math.max(1, PURE.indexOf(left.kind), PURE.indexOf(right.kind))];
  }
  if (operator === '+' || operator === '-') return kindOfSum(left, right);
  if (operator === '^') {
    if (!isPure(right) || left.kind === 'angle') return undefined;
    return left.kind === 'amount' ? 'amount' : 'real';
  }
  const kinds = [left.kind, right.kind];
  if (kinds.includes('amount')) return kinds.includes('angle') ? undefined : 'amount';
  if (operator === '/') {
    if (right.kind === 'angle') return left.kind === 'angle' ? 'real' : undefined;
    return right.kind === 'percentage' && left.kind !== 'angle' ? asPure(left) : left.kind;
  }
  if (kinds.includes('angle')) return left.kind === right.kind ? undefined : 'angle';
  // A percentage of a percentage is one too; of a number, it is a number.
  return left.kind === right.kind ? 'percentage' : asPure(isPure(left) ? left : right);
}

const asPure = ({ kind }: Scalar): ScalarKind =>
  kind === 'formula' || kind === 'complex' ? kind : 'real';

function kindOfSum(left: Scalar, right: Scalar): ScalarKind | undefined {
  if (left.kind === right.kind) return left.kind;
  const [marked, other] = isPure(left) ? [right, left] : [left, right];
  if (marked.kind === 'amount') return other.kind === 'formula' ? 'amount' : undefined;
  if (marked.kind === 'angle') return isInRadians(other) ? 'angle' : undefined;
  // On a calculator 200 + 10% is 220, which agrees with the plain sum only for 1.
  return left.plain.kind === 'number' && left.plain.value.equals(1) ? 'real' : undefined;
}

/** A multiple of π is taken for an angle wherever one is needed. */
export const isInRadians = ({ kind, plain }: Scalar): boolean =>
  kind === 'real' && contains(plain, (node) => isConstantNamed(node, 'pi'));

/** `(3,5)` may be a pair or a decimal. Only arithmetic that no pair allows rules the pair out. */
function combineArrows(left: Value, operator: Arithmetic, right: Value): Value {
  const vector = (parts: Scalar[]): Tuple => ({ kind: 'vector', parts });
  const isSum = operator === '+' || operator === '-';
  if (isArrow(left) && isArrow(right)) {
    if (isSum && left.parts.length === right.parts.length) {
      return vector(
        left.parts.map((part, axis) => combineScalars(part, operator, itemAt(right.parts, axis))),
      );
    }
    if (operator === '*') fail('unsupported', 'a product of two vectors is not covered');
  } else if (isArrow(left) && isScalar(right) && (operator === '*' || operator === '/')) {
    return vector(left.parts.map((part) => combineScalars(part, operator, right)));
  } else if (isScalar(left) && isArrow(right) && operator === '*') {
    // P(1, 2) names a point or applies a function.
    if (left.kind === 'formula') fail('unsupported', 'a letter before a pair has no one meaning');
    return vector(right.parts.map((part) => combineScalars(left, operator, part)));
  } else if (![left, right].some(isScalar)) refuseKind(isArrow(left) ? right : left, 'a vector');
  return fail('notation', `"${operator}" does not apply to a pair`);
}

export function opposite(value: Value): Value {
  const negated = ({ kind, plain }: Scalar): Scalar => ({ kind, plain: negate(plain) });
  if (isScalar(value)) return negated(value);
  return isArrow(value)
    ? { ...value, parts: value.parts.map(negated) }
    : refuseKind(value, 'a number');
}

const TRIGONOMETRIC = ['sin', 'cos', 'tan', 'cot', 'sec', 'csc'];

export const isTrigonometric = (expr: Expr): boolean => isCall(expr, ...TRIGONOMETRIC);

/** One of notation's own functions, such as a root, a sine or the sign %. */
export function applyFunction(node: ExprOf<'call'>, args: Scalar[]): Scalar {
  const plain = { ...node, args: args.map((arg) => arg.plain) };
  const marked = args.find((arg) => !isPure(arg));
  if (!marked) {
    const isAngle = isCall(node, 'asin', 'acos', 'atan') && !hasSymbol(plain);
    return isAngle ? { kind: 'angle', plain } : scalar(plain);
  }
  const keepsKind =
    (isCall(node, 'abs', 'min', 'max') && args.every(({ kind }) => kind === marked.kind)) ||
    (isCall(node, 'sqrt', 'root') && marked.kind === 'amount');
  if (keepsKind) return { kind: marked.kind, plain };
  if (isTrigonometric(node) && marked.kind === 'angle') {
    return { kind: hasSymbol(plain) ? 'formula' : 'real', plain };
  }
  return refuseKind(marked, `for "${node.name}", a plain number`);
}
