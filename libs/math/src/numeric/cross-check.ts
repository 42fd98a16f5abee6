import type { BigNumber } from 'mathjs';
import { fail, unless } from '../math-error.js';
import type { Expr } from '../notation/expression.js';
import { symbolsOf } from '../notation/tree.js';
import { approximate, type NumericScope } from './approximate.js';
import { sizeOf } from './complex.js';
import { type Approximation, isReal, Precision, realPart, toComplex } from './precision.js';

const USUAL = new Precision(40);
/** Tried in turn when cancellation, or a remainder of a huge number, needs more digits. */
const FINER = [new Precision(300), new Precision(5000)];
const AGREEING_DIGITS = 24;

/** Unremarkable values of both signs and several sizes, so that most domains hold some. */
const SAMPLES = [
  '0.7139',
  '-1.3721',
  '2.6183',
  '-0.4517',
  '5.8271',
  '-6.1973',
  '13.3349',
  '0.1873',
  '-21.417',
  '107.29',
];
const POINTS_WANTED = 2;

export interface CheckScope {
  /** Symbols with a value. Every other symbol is tried at sample points. */
  values?: ReadonlyMap<string, Expr>;
  positive?: Iterable<string>;
  complex?: boolean;
}

/** The second route: do the two expressions, evaluated as written, have the same value? */
export function agreesNumerically(a: Expr, b: Expr, scope: CheckScope = {}): boolean {
  const agreesAt = (precision: Precision) => {
    const verdicts = atSamplePoints([a, b], precision, scope, POINTS_WANTED, (point) =>
      isClose(approximate(a, point), approximate(b, point)),
    );
    return verdicts.length > 0 && verdicts.every(Boolean);
  };
  return [USUAL, ...FINER].some((precision) => unless(['unsupported'], () => agreesAt(precision)));
}

/** Is there a sample point at which the expression is defined and plainly not zero? */
export function isClearlyNonZero(expr: Expr, positive: Iterable<string> = []): boolean {
  const isNonZero = (point: NumericScope) => {
    const value = approximate(expr, point);
    return isReal(value) ? !value.isZero() : sizeOf(value) > 0;
  };
  const verdicts = unless(['unsupported'], () =>
    atSamplePoints([expr], USUAL, { positive }, 4, isNonZero),
  );
  return verdicts?.some(Boolean) ?? false;
}

/** A real constant to 40 digits. Zero may mean that it is too close to zero to tell. */
export function approximateReal(expr: Expr, scope: CheckScope = {}, digits?: 'fine'): BigNumber {
  const precision = digits === 'fine' ? (FINER[0] ?? USUAL) : USUAL;
  const unknown = (name: string) => fail('unsupported', `${name} has no value`);
  return realPart(approximate(expr, numericScope(precision, scope, unknown)));
}

/** The results of `test` at up to `wanted` points where it is defined. */
function atSamplePoints(
  exprs: Expr[],
  precision: Precision,
  scope: CheckScope,
  wanted: number,
  test: (point: NumericScope) => boolean,
): boolean[] {
  const positive = new Set(scope.positive);
  const verdicts: boolean[] = [];
  for (let point = 0; point < 2 * SAMPLES.length && verdicts.length < wanted; point++) {
    let drawn = 0;
    const sample = (name: string) => {
      // Each variable walks the samples at its own stride. The second lap is all positive.
      const value = precision.of(
        SAMPLES[(point * (2 * drawn + 1) + 2 * drawn) % SAMPLES.length] ?? 1,
      );
      const apart = value.plus(precision.of(drawn++).div(97));
      return positive.has(name) || point >= SAMPLES.length ? apart.abs() : apart;
    };
    const verdict = unless(['undefined'], () => test(numericScope(precision, scope, sample)));
    if (verdict !== undefined) verdicts.push(verdict);
    if (drawn === 0 && (verdict !== undefined || symbolsOf(...exprs).length === 0)) break;
  }
  return verdicts;
}

function numericScope(
  precision: Precision,
  { values, complex }: CheckScope,
  valueOfUnknown: (name: string) => Approximation,
): NumericScope {
  const known = new Map<string, Approximation>();
  const scope: NumericScope = {
    precision,
    complex,
    valueOf(name) {
      const definition = values?.get(name);
      const value =
        known.get(name) ?? (definition ? approximate(definition, scope) : valueOfUnknown(name));
      known.set(name, value);
      return value;
    },
  };
  return scope;
}

function isClose(a: Approximation, b: Approximation): boolean {
  if (isReal(a) && isReal(b)) {
    const gap = a.minus(b);
    return gap.isZero() || (!a.isZero() && gap.e < a.e - AGREEING_DIGITS);
  }
  const [x, y] = [toComplex(a), toComplex(b)];
  return Math.hypot(x.re - y.re, x.im - y.im) <= 1e-9 * Math.max(sizeOf(x), sizeOf(y));
}
