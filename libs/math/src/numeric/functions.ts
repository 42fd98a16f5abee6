import type { BigNumber } from 'mathjs';
import { fail } from '../math-error.js';
import { spend } from '../work-budget.js';
import type { Precision } from './precision.js';

type RealFunction = (precision: Precision, ...args: BigNumber[]) => BigNumber;

const ROUND_HALF_AWAY = 4;

function series(
  method: 'exp' | 'ln' | 'asin' | 'acos' | 'atan' | 'sinh' | 'cosh' | 'tanh',
): RealFunction {
  return (precision, x) => {
    precision.chargeForSeries(method === 'ln' ? undefined : x);
    if (/h$|exp/.test(method) && x.e > 4) fail('unsupported', 'a value is too large to check');
    return x[method]();
  };
}

function wave(precision: Precision, method: 'sin' | 'cos', x: BigNumber): BigNumber {
  precision.chargeForSeries(x);
  return x.isZero() ? x[method]() : precision.withoutNoise(x[method](), x);
}

const sin: RealFunction = (precision, x) => wave(precision, 'sin', x);
const cos: RealFunction = (precision, x) => wave(precision, 'cos', x);
const ln: RealFunction = (precision, x) =>
  x.gt(0) ? precision.withoutNoise(series('ln')(precision, x), precision.of(1)) : precision.of(NaN);

/** Noise must not push ±1 out of range. Any other value keeps its digits, or equal angles would differ. */
const settledAtOne: RealFunction = (precision, x) =>
  precision.settled(x).abs().eq(1) ? precision.settled(x) : x;

/** The product of `count` whole numbers counting down from `top`. */
const fallingProduct: RealFunction = (precision, top, count) => {
  spend(count.toNumber() * (1 + precision.digits / 500));
  let product = precision.of(1);
  for (let step = 0; count.gt(step); step++) product = product.times(top.minus(step));
  return product;
};

function euclid(precision: Precision, a: BigNumber, b: BigNumber): BigNumber {
  [a, b] = [precision.settled(a).abs(), precision.settled(b).abs()];
  for (; !b.isZero(); [a, b] = [b, a.mod(b)]) spend(2 + precision.digits / 50);
  return a;
}

/** The numerator and denominator of the simplest fraction that has this value. */
function fractionParts(precision: Precision, x: BigNumber): BigNumber[] {
  spend(precision.digits ** 2 / 50);
  return x.toFraction(`1e${Math.floor(precision.digits / 3)}`);
}

/** A real power. The exponent's parity as a fraction decides the sign of a negative base's root. */
export const realPower: RealFunction = (precision, base, exponent) => {
  if (exponent.isInteger()) {
    spend(4 + (exponent.e + 1) * (precision.digits / 40) ** 1.5);
    return base.pow(exponent);
  }
  if (exponent.eq(0.5)) return squareRoot(precision, base);
  precision.chargeForSeries(exponent);
  const size = base.abs().pow(exponent);
  if (base.gte(0)) return size;
  const [top, bottom] = fractionParts(precision, exponent);
  if (!top || !bottom || bottom.mod(2).isZero() || bottom.e > 6) return precision.of(NaN);
  return top.mod(2).isZero() ? size : size.neg();
};

const squareRoot: RealFunction = (precision, x) => {
  spend(precision.digits ** 2 / 100);
  return x.sqrt();
};

/** Deliberately shares no code with the exact functions, whose results it checks. */
export const REAL_FUNCTIONS: Record<string, RealFunction> = {
  sqrt: squareRoot,
  root: (precision, x, degree) => realPower(precision, x, precision.of(1).div(degree)),
  abs: (_, x) => x.abs(),
  exp: series('exp'),
  ln,
  log: (precision, x, base) => ln(precision, x).div(ln(precision, base)),
  sin,
  cos,
  tan: (precision, x) => sin(precision, x).div(cos(precision, x)),
  cot: (precision, x) => cos(precision, x).div(sin(precision, x)),
  sec: (precision, x) => precision.of(1).div(cos(precision, x)),
  csc: (precision, x) => precision.of(1).div(sin(precision, x)),
  asin: (precision, x) => series('asin')(precision, settledAtOne(precision, x)),
  acos: (precision, x) => series('acos')(precision, settledAtOne(precision, x)),
  atan: series('atan'),
  sinh: series('sinh'),
  cosh: series('cosh'),
  tanh: series('tanh'),
  floor: (precision, x) => precision.settled(x).floor(),
  ceil: (precision, x) => precision.settled(x).ceil(),
  round: (precision, x, step) =>
    precision.settled(x.div(step)).toDecimalPlaces(0, ROUND_HALF_AWAY).times(step),
  mixed: (_, whole, top, bottom) => whole.plus(top.div(bottom)),
  percent: (_, x) => x.div(100),
  degrees: (precision, x) => x.times(precision.pi).div(180),
  factorial: (precision, n) =>
    fallingProduct(precision, precision.settled(n), precision.settled(n)),
  arrangements: fallingProduct,
  binomial: (precision, n, k) => {
    const smaller = k.gt(n) || k.lt(n.minus(k)) ? k : n.minus(k);
    return fallingProduct(precision, n, smaller).div(fallingProduct(precision, smaller, smaller));
  },
  mod: (precision, a, b) => precision.settled(a).mod(precision.settled(b)),
  numerator: (precision, x) => fractionParts(precision, x)[0] ?? x,
  denominator: (precision, x) => fractionParts(precision, x)[1] ?? x,
  conj: (_, x) => x,
  re: (_, x) => x,
  im: (precision) => precision.of(0),
  gcd: (precision, ...all) => all.reduce((a, b) => euclid(precision, a, b)),
  lcm: (precision, ...all) =>
    all.reduce((a, b) =>
      a.isZero()
        ? a
        : a
            .div(euclid(precision, a, b))
            .times(b)
            .abs(),
    ),
  min: (_, ...all) => all.reduce((a, b) => (a.lte(b) ? a : b)),
  max: (_, ...all) => all.reduce((a, b) => (a.gte(b) ? a : b)),
};
