import { type Expr, type ExprOf } from '@quaestio/math';

/** Below this share of its inputs, a result is mostly rounding error. */
const CANCELLATION = 1e-4;
const PLAIN_GAP = 1e-4;
const SMALLEST_TRUSTED = 1e-200;
const LARGEST_ARGUMENT = 1e4;
const POINTS = [0.6143, 1.8371];

const CONSTANTS = new Map([
  ['pi', Math.PI],
  ['e', Math.E],
]);
const FUNCTIONS = new Map([
  ['sqrt', Math.sqrt],
  ['abs', Math.abs],
  ['exp', Math.exp],
  ['ln', Math.log],
  ['sin', Math.sin],
  ['cos', Math.cos],
  ['tan', Math.tan],
  ['asin', Math.asin],
  ['acos', Math.acos],
  ['atan', Math.atan],
]);

/**
 * Most wrong answers are far from the key, which doubles show at a fraction of the cost of algebra.
 * A `false` says nothing, so this can never accept an answer.
 */
export function plainlyDiffer(a: Expr, b: Expr): boolean {
  return POINTS.some((point) => {
    const values = new Map<string, number>();
    const sample = (name: string) => {
      if (!values.has(name)) values.set(name, point + Math.sqrt(values.size * 0.73));
      return values.get(name) ?? NaN;
    };
    const [x, y] = [estimate(a, sample), estimate(b, sample)];
    return areApart(x, y);
  });
}

/** The order of two constants, if they lie far enough apart for doubles to show it. */
export function plainOrder(a: Expr, b: Expr): number | undefined {
  const [x, y] = [estimate(a, () => NaN), estimate(b, () => NaN)];
  return areApart(x, y) ? Math.sign(x - y) : undefined;
}

const areApart = (x: number, y: number) =>
  Math.abs(x - y) > PLAIN_GAP * Math.max(Math.abs(x), Math.abs(y));

type Sample = (name: string) => number;

/** NaN wherever a double cannot be trusted. */
function estimate(expr: Expr, sample: Sample): number {
  if (expr.kind === 'number' && expr.value.n === 0n) return 0;
  const value = estimateNode(expr, sample);
  return Number.isFinite(value) && Math.abs(value) > SMALLEST_TRUSTED ? value : NaN;
}

function estimateNode(expr: Expr, sample: Sample): number {
  switch (expr.kind) {
    case 'number':
      return Number(expr.value.n) / Number(expr.value.d);
    case 'constant':
      return CONSTANTS.get(expr.name) ?? NaN;
    case 'symbol':
      return expr.name === 'i' ? NaN : (CONSTANTS.get(expr.name) ?? sample(expr.name));
    case 'negate':
      return -estimate(expr.operand, sample);
    case 'binary':
      return estimateBinary(expr, sample);
    case 'call': {
      const [argument, other] = expr.args.map((arg) => estimate(arg, sample));
      if (argument === undefined || other !== undefined) return NaN;
      const value = FUNCTIONS.get(expr.name)?.(argument) ?? NaN;
      const isTame = Math.max(Math.abs(argument), Math.abs(value)) < LARGEST_ARGUMENT;
      return isTame && Math.abs(value) > CANCELLATION ? value : NaN;
    }
    default:
      return NaN;
  }
}

function estimateBinary({ left, operator, right }: ExprOf<'binary'>, sample: Sample): number {
  const [a, b] = [estimate(left, sample), estimate(right, sample)];
  if (operator === '*') return a * b;
  if (operator === '/') return a / b;
  if (operator === '^') return Math.abs(b) < LARGEST_ARGUMENT && !Number.isNaN(a) ? a ** b : NaN;
  const sum = operator === '+' ? a + b : operator === '-' ? a - b : NaN;
  return Math.abs(sum) > CANCELLATION * Math.abs(a) ? sum : NaN;
}
