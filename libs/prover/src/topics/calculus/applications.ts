// What integrals and derivatives measure: areas, averages, lengths and polynomials that approximate.

import {
  add,
  approximateReal,
  binary,
  call,
  childrenOf,
  divide,
  estimate,
  exact,
  type Exact,
  type Expr,
  fail,
  isEqual,
  isZero,
  multiply,
  order,
  PI,
  print,
  rational,
  subtract,
  symbol,
  toExpression,
  unless,
  variable,
} from '@quaestio/math';
import { defineWritten, signedSum, withCoefficient } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { varying } from '../../core/functions.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { smallCount, unevaluated } from '../../core/takers.js';
import { isPolynomialShape } from '../../grammar/labels.js';
import { breakpoints } from '../../solving/breakpoints.js';
import { zerosOf } from '../../solving/critical-points.js';
import { isRealNumber } from '../../solving/realness.js';
import { regionOf } from '../../solving/region.js';
import { CHECKED } from '../../steps/checks.js';
import { checked, exactly } from '../../values/evaluation.js';
import { isWithin, listed } from '../../values/members.js';
import { at, hasSymbol, nameOf, raised, sidesOf } from '../../values/terms.js';
import { finiteSet, type FunctionOfOne, scalarOf } from '../../values/value.js';
import { inEachLanguage, nameOfWord, type Word } from '../../words/word.js';
import { graphedFunction } from '../functions/graphed.js';
import { heightAt } from '../functions/shape.js';
import { doubles } from '../linear-algebra/vectors.js';
import { real } from '../lines/plane.js';
import { confirmedOnTheWay } from './confirmed.js';
import { definiteIntegral } from './definite.js';
import { BY_QUADRATURE } from './quadrature.js';
import { slopeOf } from './slopes.js';
import { w } from './words.js';

const HIGHEST_DEGREE = 8;

export function integrated(
  plain: Expr,
  name: string,
  [from, to]: Exact[],
  context: Context,
): Exact {
  if (!from || !to || order(from, to) >= 0) return fail('unsupported', 'an interval is needed');
  const term = definiteIntegral(varying(plain, symbol(name)), toExpression(from), toExpression(to));
  return real(term, context).value;
}

const overInterval = (
  word: Word,
  measure: (given: FunctionOfOne, ends: [Exact, Exact], context: Context) => Exact,
) =>
  defineOperation({
    name: word.name,
    takes: [graphedFunction, real, real],
    solve: ([given, from, to], context) =>
      scalarOf(measure(given, [from.value, to.value], context)),
    check: confirmedOnTheWay(BY_QUADRATURE),
    wording: inEachLanguage((language) => `${nameOfWord(word)[language]} {0} [{1}, {2}]`),
  });

export const averageValue = overInterval(
  w.averageValue,
  ({ plain, variable: name }, [from, to], context) =>
    divide(integrated(plain, name, [from, to], context), subtract(to, from)),
);

export const arcLength = overInterval(w.arcLength, (given, ends, context) => {
  const { plain, variable: name } = given;
  const isInside = (point: Exact) => order(ends[0], point) < 0 && order(point, ends[1]) < 0;
  if (
    zerosOf(breakpoints(plain), name, context).some(isInside) ||
    !ends.every((end) => heightAt(given, end, context))
  )
    fail('unsupported', 'the graph may break between the bounds');
  const slope = slopeOf(exactly(plain, context), name, context);
  return integrated(
    call('sqrt', toExpression(add(exact(1), multiply(slope, slope)))),
    name,
    ends,
    context,
  );
});

/** The solid between a graph and the x-axis, turned about that axis. */
export const revolvedVolume = overInterval(
  w.revolvedVolume,
  ({ plain, variable: name }, ends, context) => {
    if (name !== 'x') fail('unsupported', 'a curve that x gives is needed');
    // The square of a root has a value where the root has none.
    const domain = regionOf([isRealNumber(plain)], name, context);
    if (!domain.some((span) => ends.every((end) => isWithin(end, span))))
      fail('unsupported', 'the graph may break between the bounds');
    const square = toExpression(exactly(raised(plain, 2), context));
    return multiply(PI, integrated(square, name, ends, context));
  },
);

/** Where a polynomial's slope is that of its chord. */
export const meanValuePoints = defineOperation({
  name: 'meanValuePoints',
  takes: [graphedFunction, real, real],
  solve([{ plain, variable: name }, from, to], context) {
    if (!isPolynomialShape(plain) || order(from.value, to.value) >= 0)
      fail('unsupported', 'a polynomial on an interval is needed');
    const rise = checked(
      binary(at(plain, name, to.plain), '-', at(plain, name, from.plain)),
      context,
    );
    const gap = subtract(
      slopeOf(exactly(plain, context), name, context),
      divide(rise, subtract(to.value, from.value)),
    );
    if (isZero(gap)) fail('unsupported', 'every point has that slope');
    const isInside = (point: Exact) => order(from.value, point) < 0 && order(point, to.value) < 0;
    return finiteSet(zerosOf([toExpression(gap)], name, context).filter(isInside), 'c');
  },
  check([{ plain, variable: name }, from, to], { members }) {
    const chord = (a: number, b: number) =>
      (estimate(plain, { [name]: b }) - estimate(plain, { [name]: a })) / (b - a);
    const whole = chord(estimate(from.plain), estimate(to.plain));
    const hasSlope = (point: number) =>
      Math.abs(chord(point - 1e-5, point + 1e-5) - whole) < 1e-5 * (1 + Math.abs(whole));
    return doubles(listed(members)).every(hasSlope) && CHECKED.byDefinition;
  },
  wording: inEachLanguage(
    (language) => `c (${nameOfWord(w.meanValueTheorem)[language]}, {0}, [{1}, {2}])`,
  ),
});

/** Where the graph dips below the axis, books differ on what "under" it means. */
export const areaUnder = overInterval(w.areaUnder, ({ plain, variable: name }, ends, context) => {
  const area = integrated(plain, name, ends, context);
  return isEqual(area, integrated(call('abs', plain), name, ends, context))
    ? area
    : fail('unsupported', 'the graph is below the axis in places');
});

/** A formula in x, or a level line such as y = 4. */
const boundary: Taker<Expr> = (term, context) => {
  const [name, level] = sidesOf(term) ?? [];
  if (name && level && nameOf(name) === 'y' && !hasSymbol(level)) return real(level, context).plain;
  const { plain, variable: letter } = graphedFunction(term, context);
  return letter === 'x' ? plain : fail('unsupported', 'a curve that x gives is needed');
};

/** Its last operand lists the bounds. With none, the region runs from the first crossing to the last. */
export const areaBetween = defineOperation({
  name: 'areaBetween',
  takes: [boundary, boundary, unevaluated],
  solve([first, second, bounds], context) {
    const gap = binary(first, '-', second);
    const meetsAt = (point: Exact) =>
      unless(['undefined'], () => isZero(checked(at(gap, 'x', toExpression(point)), context)));
    const stated = childrenOf(bounds).map((end) => real(end, context).value);
    const points = stated.length > 0 ? stated : zerosOf([gap], 'x', context).filter(meetsAt);
    const ends = [...points.slice(0, 1), ...points.slice(1).slice(-1)];
    return scalarOf(integrated(call('abs', gap), 'x', ends, context));
  },
  check: confirmedOnTheWay(BY_QUADRATURE),
  wording: {
    en: 'the area between {0} and {1}',
    pt: 'a área entre {0} e {1}',
    es: 'el área entre {0} y {1}',
  },
});

export const taylorPolynomial = defineWritten({
  name: 'taylorPolynomial',
  takes: [graphedFunction, smallCount, unevaluated],
  solve([{ plain, variable: name }, degree, where], context) {
    const [letter, stated = where] = sidesOf(where) ?? [];
    if (degree < 1 || degree > HIGHEST_DEGREE || (letter && ![name, 'a'].includes(nameOf(letter))))
      fail('unsupported', 'this polynomial is not covered');
    const centre = real(stated, context).value;
    const offset = toExpression(subtract(variable(name), centre));
    const there = (formula: Expr) => checked(at(formula, name, toExpression(centre)), context);
    const terms = [toExpression(there(plain))];
    let scaled = exactly(plain, context);
    for (let power = 1; power <= degree; power++) {
      scaled = divide(slopeOf(scaled, name, context), exact(power));
      const size = there(toExpression(scaled));
      if (!isZero(size)) terms.push(withCoefficient(size, raised(offset, power)));
    }
    return { centre, polynomial: signedSum(terms.filter((term) => print(term) !== '0')) };
  },
  // On both sides of the centre, what is left over is of a higher order.
  check: ([{ plain, variable: name }, degree], { centre, polynomial }) =>
    [1n, -1n].every((side) => {
      const near = toExpression(add(centre, exact(rational(side, 10n ** 20n))));
      const rest = approximateReal(at(binary(plain, '-', polynomial), name, near), {}, 'fine');
      return rest.abs().lt(`1e-${20 * degree + 12}`);
    }) && CHECKED.numerically,
  write: ({ polynomial }) => polynomial,
  arrangement: 'family',
  wording: {
    en: 'the Taylor polynomial of degree {1} of {0} at {2}',
    pt: 'o polinômio de Taylor de grau {1} de {0} em {2}',
    es: 'el polinomio de Taylor de grado {1} de {0} en {2}',
  },
});
