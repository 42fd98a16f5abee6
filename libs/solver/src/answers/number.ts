import {
  absolute,
  asInteger,
  asRational,
  type Atom,
  call,
  childrenOf,
  compare,
  contains,
  divide,
  evaluate,
  exact,
  type Exact,
  type Expr,
  fail,
  type Form,
  hasAtom,
  hasForm,
  hasUnit,
  isBinary,
  isCall,
  isComplex,
  isConstant,
  isZero,
  literal,
  multiply,
  nodesOf,
  order,
  print,
  rational,
  readInRadix,
  subtract,
  withoutSign,
} from '@quaestio/verifier/internal';
import { rounded, type Scale, scaleOf, type Style, written } from './number-style.js';
import {
  alternativesOf,
  type AnswerContext,
  candidateValue,
  type Judgement,
  type Solution,
  withoutName,
} from './solution.js';

/** A single value: a number, a quantity or a formula. `isName` tells what "… = 5" may start with. */
export function numberSolution(
  value: Exact,
  style: Style,
  context: AnswerContext,
  isName: (left: Expr) => boolean = () => false,
): Solution {
  const scale = scaleOf(value, style);
  const amount = rounded(divide(value, scale.size), style);
  const { radix } = style;
  const inRadix =
    radix === undefined
      ? undefined
      : (asInteger(amount) ?? fail('unsupported', 'only whole numbers change base'));
  const shown = scale.dress(written(amount, style));

  return {
    text: (mark) => inRadix?.toString(radix) ?? print(shown, mark),
    needsOptions: hasAtom(amount, isUnevaluated)
      ? 'the exact value has no simpler form that is covered'
      : undefined,
    judge(whole, role) {
      const candidate = withoutName(whole, isName);
      if (isCall(candidate, 'noValue', 'infinitelyMany', 'allReals')) return 'mismatch';
      const alternatives = alternativesOf(candidate);
      if (alternatives.length !== 1)
        return isCall(candidate, 'or') || alternatives.length === 0 || candidate.kind !== 'list'
          ? 'near'
          : 'unread';
      if (radix !== undefined) return judgeDigits(candidate, radix, amount);

      const offered = amountIn(scale, candidate, style, context);
      if (!offered) return 'unread';
      const sameness = compare(offered.amount, amount);
      if (sameness === 'undecided') return 'unread';
      if (sameness === 'different')
        return isClose(offered.amount, amount) ||
          isRescaled(offered.amount, amount) ||
          offered.isNear(amount)
          ? 'near'
          : 'mismatch';
      // A proposal that leaves the work undone, as "2 + 2" does, is no answer.
      const forms: readonly Form[] = [
        ...(style.forms ?? []),
        ...(role === 'proposal' && !style.forms ? (['worked'] as const) : []),
      ];
      const isOnePower =
        style.combinesPowers &&
        isBinary(candidate, '^') &&
        childrenOf(candidate).every((part) => withoutSign(part).kind === 'number');
      const isWaived = (form: Form) => form === 'percent' || (form === 'simplest' && isOnePower);
      const isInForm = forms.every(
        (form) => isWaived(form) || hasForm(withoutScale(candidate), form),
      );
      return isInForm && offered.isInScale ? 'match' : 'near';
    },
  };
}

/** sin 20° or √(2 + √3) may equal something simpler that we did not find. */
function isUnevaluated({ kind, name, variables, argument }: Atom): boolean {
  if (variables.length > 0) return false;
  return (
    (kind === 'function' && name !== 'ln') ||
    (kind === 'radical' && argument !== undefined && !asRational(argument))
  );
}

interface Offered {
  amount: Exact;
  /** It is told in the unit that was asked for, if one was. */
  isInScale: boolean;
  /** Taken in another scale it would be right, as 0.16 is for 16%. */
  isNear: (amount: Exact) => boolean;
}

const isScaleMark = (node: Expr) => node.kind === 'unit' || isCall(node, 'percent', 'degrees');

function amountIn(
  scale: Scale,
  candidate: Expr,
  style: Style,
  context: AnswerContext,
): Offered | undefined {
  const value = candidateValue(candidate, context);
  const inScale = divide(value, scale.size);
  const isScaled = !isZero(subtract(scale.size, exact(1)));
  const isInRadians =
    style.prefersDegrees && contains(candidate, (node) => node.kind === 'constant');
  if (isScaled && !contains(candidate, isScaleMark) && !isInRadians) {
    const isNear = (amount: Exact) => compare(inScale, amount) === 'equal';
    return scale.isImplied ? { amount: value, isInScale: true, isNear } : undefined;
  }
  if (hasUnit(inScale))
    // A unit of another kind may only have lost its exponent.
    return hasUnit(scale.size)
      ? { amount: inScale, isInScale: false, isNear: () => true }
      : undefined;
  const unitsOf = (expr: Expr) =>
    nodesOf(expr)
      .flatMap((node) => (node.kind === 'unit' ? node.name : []))
      .sort()
      .join();
  const isInAskedUnit = !style.unit || unitsOf(candidate) === unitsOf(style.unit);
  const isInAskedAngle =
    !style.angle ||
    (style.angle === 'degrees') === contains(candidate, (node) => isCall(node, 'degrees'));
  return { amount: inScale, isInScale: isInAskedUnit && isInAskedAngle, isNear: () => false };
}

/** The `5` of "5 km" or "5%". */
function withoutScale(expr: Expr): Expr {
  if (expr.kind === 'call' && isScaleMark(expr)) return expr.args[0] ?? expr;
  if (expr.kind === 'negate') return { ...expr, operand: withoutScale(expr.operand) };
  const isQuantity =
    expr.kind === 'binary' &&
    expr.operator === '*' &&
    contains(expr.right, (node) => node.kind === 'unit');
  return isQuantity ? expr.left : expr;
}

/** Within 5%, or 1 of a fraction: it may be the value rounded, or worked out with π as 3. */
function isClose(offered: Exact, amount: Exact): boolean {
  const gap = subtract(offered, amount);
  if (
    !isConstant(gap) ||
    isComplex(gap) ||
    hasUnit(gap) ||
    !isConstant(amount) ||
    asInteger(amount) !== undefined
  )
    return false;
  const allowances = [
    multiply(absolute(amount), exact(rational(1, 20))),
    ...(asInteger(offered) === undefined ? [] : [exact(1)]),
  ];
  return allowances.some((allowance) => order(absolute(gap), allowance) < 0);
}

/** The same digits with a sign lost or misread: a percent sign, a degree sign or a decimal mark. */
function isRescaled(offered: Exact, amount: Exact): boolean {
  const scales = [exact(100), exact(1000), evaluate(call('degrees', literal(1)))];
  const isScaled = (from: Exact, to: Exact) =>
    scales.some((scale) => isZero(subtract(multiply(from, scale), to)));
  return isScaled(offered, amount) || isScaled(amount, offered);
}

/** Digits with no stated base are in the base that was asked for. */
function judgeDigits(candidate: Expr, radix: number, amount: Exact): Judgement {
  const size = withoutSign(candidate);
  if (size.kind !== 'number' || (size.spelling && size.spelling.radix === undefined))
    return 'unread';
  const stated = size.spelling?.radix;
  const digits = stated ? size : readInRadix(String(size.value.n), radix);
  if (!digits) return 'mismatch';
  const value = exact(size === candidate ? digits.value : digits.value.neg());
  if (compare(value, amount) !== 'equal') return 'mismatch';
  return (stated ?? radix) === radix ? 'match' : 'near';
}
