import { fail } from '../math-error.js';
import { itemAt } from '../notation/tree.js';
import { fromDegrees } from './degrees.js';
import {
  add,
  asInteger,
  asRational,
  divide,
  exact,
  isConstant,
  multiply,
  negative,
  subtract,
} from './exact.js';
import { binomial, fallingFactorial, gcd, lcm, modulo } from './integers.js';
import { exponential, logarithm, naturalLog, power } from './logarithms.js';
import type { Exact } from './normal-form.js';
import { absolute, conjugate, IMAGINARY, squareRoot } from './powers.js';
import { signedNumerator } from './rational.js';
import { floor, roundTo } from './rounding.js';
import { order } from './sign.js';
import { cosine, inverseTrigonometric, sine, tangent } from './trigonometry.js';

type Implementation = (...args: Exact[]) => Exact;

function wholeNumber(value: Exact, role: string): bigint {
  return asInteger(value) ?? fail('unsupported', `${role} needs a whole number`);
}

function natural(value: Exact, role: string): bigint {
  const whole = wholeNumber(value, role);
  return whole >= 0n ? whole : fail('unsupported', `${role} needs a number that is not negative`);
}

const fraction = (value: Exact) => asRational(value) ?? fail('unsupported', 'a fraction is needed');
const reciprocal = (value: Exact) => divide(exact(1), value);
const half = (value: Exact) => divide(value, exact(2));
const sinh = (x: Exact) => half(subtract(exponential(x), exponential(negative(x))));
const cosh = (x: Exact) => half(add(exponential(x), exponential(negative(x))));

/** A variable could itself be complex, so only a number has a known conjugate. */
function conjugateOfNumber(value: Exact): Exact {
  return isConstant(value) ? conjugate(value) : fail('unsupported', 'the conjugate needs a number');
}

function remainder(dividend: Exact, divisor: Exact): Exact {
  const modulus = natural(divisor, 'a remainder');
  if (modulus === 0n) fail('undefined', 'division by zero');
  return exact(modulo(wholeNumber(dividend, 'a remainder'), modulus));
}

function arrangements(n: Exact, k: Exact): Exact {
  const [total, taken] = [natural(n, 'counting'), natural(k, 'counting')];
  return exact(taken > total ? 0n : fallingFactorial(total, taken));
}

/** Each takes exactly as many arguments as it declares. */
const FIXED_ARITY: Record<string, Implementation> = {
  sqrt: (x) => squareRoot(x),
  root: (x, degree) => power(x, reciprocal(degree)),
  abs: (x) => absolute(x),
  exp: (x) => exponential(x),
  ln: (x) => naturalLog(x),
  log: (x, base) => logarithm(x, base),
  sin: (x) => sine(x),
  cos: (x) => cosine(x),
  tan: (x) => tangent(x),
  cot: (x) => divide(cosine(x), sine(x)),
  sec: (x) => reciprocal(cosine(x)),
  csc: (x) => reciprocal(sine(x)),
  asin: (x) => inverseTrigonometric('asin', x),
  acos: (x) => inverseTrigonometric('acos', x),
  atan: (x) => inverseTrigonometric('atan', x),
  sinh,
  cosh,
  tanh: (x) => divide(sinh(x), cosh(x)),
  floor: (x) => exact(floor(x)),
  ceil: (x) => exact(-floor(negative(x))),
  round: (x, step) => roundTo(x, step),
  mixed: (whole, top, bottom) => add(whole, divide(top, bottom)),
  percent: (x) => divide(x, exact(100)),
  degrees: (x) => fromDegrees(x),
  factorial: (n) => arrangements(n, n),
  arrangements,
  binomial: (n, k) => exact(binomial(natural(n, 'counting'), natural(k, 'counting'))),
  mod: remainder,
  numerator: (x) => exact(signedNumerator(fraction(x))),
  denominator: (x) => exact(fraction(x).d),
  conj: conjugateOfNumber,
  re: (z) => half(add(z, conjugateOfNumber(z))),
  im: (z) => half(multiply(subtract(conjugateOfNumber(z), z), IMAGINARY)),
};

/** Each takes two or more arguments, and is folded over them. */
const FOLDED: Record<string, (a: Exact, b: Exact) => Exact> = {
  gcd: (a, b) => exact(gcd(wholeNumber(a, 'a common divisor'), wholeNumber(b, 'a common divisor'))),
  lcm: (a, b) =>
    exact(lcm(wholeNumber(a, 'a common multiple'), wholeNumber(b, 'a common multiple'))),
  min: (a, b) => (order(a, b) <= 0 ? a : b),
  max: (a, b) => (order(a, b) >= 0 ? a : b),
};

export function applyFunction(name: string, args: Exact[]): Exact {
  const fixed = Object.hasOwn(FIXED_ARITY, name) ? FIXED_ARITY[name] : undefined;
  const folded = Object.hasOwn(FOLDED, name) ? FOLDED[name] : undefined;
  if (name === 'log' && args.length === 1) fail('unsupported', 'the base of "log" is not stated');
  if (fixed?.length === args.length) return fixed(...args);
  if (folded && args.length > 1) return args.slice(1).reduce(folded, itemAt(args, 0));
  if (fixed ?? folded) fail('notation', `"${name}" does not take ${args.length} arguments`);
  return fail('unsupported', `"${name}" cannot be evaluated here`);
}
