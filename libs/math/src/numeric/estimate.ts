import type { Expr, ExprOf } from '../notation/expression.js';

const CONSTANTS: Record<string, number> = { pi: Math.PI, e: Math.E };

/** An odd root of a negative number is negative. */
function power(base: number, exponent: number): number {
  if (base >= 0 || Number.isInteger(exponent)) return base ** exponent;
  const isNearlyWhole = (value: number) => Math.abs(value - Math.round(value)) < 1e-9;
  const index = [3, 5, 7, 9].find((odd) => isNearlyWhole(exponent * odd));
  return index ? (-1) ** Math.round(exponent * index) * (-base) ** exponent : NaN;
}

const FUNCTIONS: Record<string, (x: number, other: number) => number> = {
  sqrt: Math.sqrt,
  root: (x, index) => power(x, 1 / index),
  abs: Math.abs,
  exp: Math.exp,
  ln: Math.log,
  log: (x, base) => Math.log(x) / Math.log(base),
  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
  cot: (x) => 1 / Math.tan(x),
  sec: (x) => 1 / Math.cos(x),
  csc: (x) => 1 / Math.sin(x),
  asin: Math.asin,
  acos: Math.acos,
  atan: Math.atan,
  factorial: (n) =>
    Number.isInteger(n) && n >= 0
      ? Array.from({ length: Math.min(n, 171) }).reduce<number>(
          (product, _, index) => product * (index + 1),
          1,
        )
      : NaN,
  sinh: Math.sinh,
  cosh: Math.cosh,
  tanh: Math.tanh,
  degrees: (x) => (x * Math.PI) / 180,
};

const OPERATORS: Record<ExprOf<'binary'>['operator'], (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '^': power,
  '±': () => NaN,
};

/** A real value in doubles, or NaN. It is quick enough to sweep a whole graph, and proves nothing alone. */
export function estimate(expr: Expr, values: Readonly<Record<string, number>> = {}): number {
  switch (expr.kind) {
    case 'number':
      return Number(expr.value.n) / Number(expr.value.d);
    case 'symbol':
      return values[expr.name] ?? NaN;
    case 'constant':
      return CONSTANTS[expr.name] ?? NaN;
    case 'negate':
      return -estimate(expr.operand, values);
    case 'binary':
      return OPERATORS[expr.operator](estimate(expr.left, values), estimate(expr.right, values));
    case 'call': {
      const [x = NaN, other = NaN] = expr.args.map((arg) => estimate(arg, values));
      return FUNCTIONS[expr.name]?.(x, other) ?? NaN;
    }
    default:
      return NaN;
  }
}
