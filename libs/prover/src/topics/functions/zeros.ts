import {
  asInteger,
  contains,
  divisors,
  exact,
  fail,
  gcd,
  integerPower,
  isComplex,
  isZero,
  itemAt,
  list,
  literal,
  magnitude,
  negate,
  order,
  print,
  productOf,
  rational,
  relation,
  subtract,
  symbol,
  toExpression,
  variable,
} from '@quaestio/math';
import { defineWritten, inARow, pointOf } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { polynomialRoots } from '../../solving/polynomial-roots.js';
import { coefficientsIn, dividePolynomials } from '../../solving/polynomials.js';
import { possibleValues } from '../../solving/possible-values.js';
import { CHECKED } from '../../steps/checks.js';
import { checked, exactly } from '../../values/evaluation.js';
import { listed } from '../../values/members.js';
import { at } from '../../values/terms.js';
import type { FunctionOfOne } from '../../values/value.js';
import { filledIn, type Word, type Worded } from '../../words/word.js';
import { slopeOf } from '../calculus/slopes.js';
import { featureWording } from '../features/frames.js';
import { graphedFunction } from './graphed.js';
import { heightAt } from './shape.js';
import { NONE } from './trends.js';
import { w } from './words.js';

const polynomialOf = ({ plain, variable: name }: FunctionOfOne, context: Context) =>
  contains(plain, restrictsDomain)
    ? fail('unsupported', 'a polynomial is needed')
    : coefficientsIn(checked(plain, context), name);

const WITH_MULTIPLICITY: Worded = {
  en: '{0} with multiplicity {1}',
  pt: '{0} com multiplicidade {1}',
  es: '{0} con multiplicidad {1}',
};

export const zerosWithMultiplicity = defineWritten({
  name: 'multiplicities',
  takes: [graphedFunction],
  solve([given], context) {
    const wantsComplex = () =>
      context.choose('the solutions may be real or complex', [false, true]);
    const roots = polynomialRoots(polynomialOf(given, context), { wantsComplex });
    return (roots.some(isComplex) ? roots : roots.toSorted(order)).map((root) => {
      let [times, slope] = [0, exactly(given.plain, context)];
      while (isZero(exactly(at(toExpression(slope), given.variable, toExpression(root)), context)))
        [times, slope] = [times + 1, slopeOf(slope, given.variable, context)];
      return { root, times };
    });
  },
  check([{ plain, variable: name }], zeros, context) {
    const factors = zeros.map(({ root, times }) =>
      integerPower(subtract(variable(name), root), BigInt(times)),
    );
    const { quotient, remainder } = dividePolynomials(exactly(plain, context), productOf(factors));
    const isSpent = zeros.every(
      ({ root }) => !isZero(exactly(at(toExpression(quotient), name, toExpression(root)), context)),
    );
    return isZero(remainder) && isSpent && CHECKED.product;
  },
  write: (zeros, context) =>
    inARow(
      zeros.map(({ root, times }) =>
        symbol(
          filledIn(WITH_MULTIPLICITY[context.language], [print(toExpression(root)), String(times)]),
        ),
      ),
      NONE,
      context,
    ),
  wording: featureWording(w.multiplicities),
});

export const possibleRationalZeros = defineWritten({
  name: 'possibleRationalZeros',
  takes: [graphedFunction],
  solve([given], context) {
    const whole = polynomialOf(given, context).map(
      (part) => asInteger(part) ?? fail('unsupported', 'whole coefficients are needed'),
    );
    const [last, leading] = [magnitude(itemAt(whole, 0)), magnitude(itemAt(whole, -1))];
    if (last === 0n || last * leading > 100_000n)
      fail('unsupported', 'the constant term is 0, or too large');
    const sizes = divisors(last).flatMap((top) =>
      divisors(leading).flatMap((bottom) =>
        gcd(top, bottom) === 1n ? [rational(top, bottom)] : [],
      ),
    );
    return { last, leading, sizes: sizes.sort((a, b) => a.compare(b)) };
  },
  check(_, { last, leading, sizes }) {
    // Every such fraction is a whole number of parts of the leading coefficient.
    let count = 0;
    for (let parts = 1n; parts <= last * leading; parts++)
      count += Number(last % (parts / gcd(parts, leading)) === 0n);
    return count === sizes.length && CHECKED.byCounting;
  },
  write: ({ sizes }) => list(sizes.flatMap((size) => [literal(size), negate(literal(size))])),
  arrangement: 'set',
  wording: featureWording(w.possibleRationalZeros),
});

function crossings(word: Word, ...axes: ('x' | 'y')[]) {
  return defineWritten({
    name: word.name,
    takes: [graphedFunction],
    solve: ([given], context) =>
      axes.flatMap((axis) => {
        const equation = relation(given.plain, '=', literal(0));
        const across =
          axis === 'y'
            ? [exact(0)]
            : listed(
                possibleValues(given.variable, [equation], { ...context, domain: 'real' }),
              ).toSorted(order);
        return across.flatMap((x) =>
          [heightAt(given, x, context) ?? []].flat().map((y) => [x, y] as const),
        );
      }),
    check: (_, points) => points.every((point) => point.some(isZero)) && CHECKED.bySubstitution,
    write: (points, context) =>
      inARow(
        points.map((point) => pointOf(point, context)),
        NONE,
        context,
      ),
    arrangement: 'family',
    wording: featureWording(word),
  });
}

export const CROSSING_FEATURES = {
  xIntercepts: crossings(w.xIntercepts, 'x'),
  yIntercept: crossings(w.yIntercept, 'y'),
  bothIntercepts: crossings(w.bothIntercepts, 'x', 'y'),
};
