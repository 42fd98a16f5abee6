// Where a polynomial in two letters is level, and what a field is the gradient of.

import {
  divide,
  estimate,
  type Exact,
  exact,
  exponentOf,
  fail,
  fromPolynomial,
  isConstant,
  isZero,
  itemAt,
  literal,
  multiply,
  relation,
  signOf,
  subtract,
  sumOf,
  symbol,
  symbolAtom,
  toExpression,
  variable,
} from '@quaestio/math';
import { defineWritten, inARow, named, pointOf } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { isPolynomialShape } from '../../grammar/labels.js';
import { solveFacts } from '../../solving/system.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, checked, exactly } from '../../values/evaluation.js';
import { hasSymbol } from '../../values/terms.js';
import { nameOfWord, type Word } from '../../words/word.js';
import { partial } from '../calculus/partials.js';
import { featureWording } from '../features/frames.js';
import { NONE } from '../functions/trends.js';
import { w as functionWords } from '../functions/words.js';
import { doubles } from '../linear-algebra/vectors.js';
import { atPoint, type Field, field, gradientAt, vectorField } from './fields.js';
import { w } from './words.js';

const STEP = 1e-3;

function levelPoints({ plain, letters }: Field, context: Context): Exact[][] {
  if (!isPolynomialShape(plain)) fail('unsupported', 'a polynomial is needed');
  const facts = letters.map((name) => relation(partial(plain, name, context), '=', literal(0)));
  return solveFacts(facts, { ...context, facts, domain: 'real' }).map(({ known }) =>
    letters.map((name) => {
      const value = checked(known.get(name) ?? symbol(name), context);
      return isConstant(value)
        ? value
        : fail('unsupported', 'there are infinitely many such points');
    }),
  );
}

const isLevel = (given: Field, point: Exact[], context: Context) =>
  context.working.quietly(() => gradientAt(given, point, context)).every(isZero);

export const stationaryPoints = defineWritten({
  name: 'stationaryPoints',
  takes: [field],
  solve: ([given], context) => levelPoints(given, context),
  check: ([given], points, context) =>
    points.every((point) => isLevel(given, point, context)) && CHECKED.bySubstitution,
  write: (points, context) =>
    inARow(
      points.map((point) => pointOf(point, context)),
      NONE,
      context,
    ),
  arrangement: 'family',
  wording: featureWording(functionWords.criticalPoints),
});

/** By the test of second derivatives. */
function kindAt({ plain, letters }: Field, point: Exact[], context: Context): Word {
  const [x = '', y = ''] = letters;
  const second = (a: string, b: string) =>
    checked(
      atPoint(partial(partial(plain, a, context), b, context), letters, point.map(toExpression)),
      context,
    );
  const [across, mixed] = [second(x, x), second(x, y)];
  const sign = signOf(subtract(multiply(across, second(y, y)), multiply(mixed, mixed)));
  if (sign === 0) fail('unsupported', 'the second derivatives do not settle it');
  if (sign < 0) return w.saddle;
  return signOf(across) > 0 ? w.localMinimum : w.localMaximum;
}

/** The second route: the values on a small circle round the point. */
function kindByNeighbours({ plain, letters: [x = '', y = ''] }: Field, point: Exact[]): Word {
  const [a = 0, b = 0] = doubles(point);
  const rises = Array.from({ length: 72 }, (_, index) => {
    const turn = (index * Math.PI) / 36;
    const near = { [x]: a + STEP * Math.cos(turn), [y]: b + STEP * Math.sin(turn) };
    return estimate(plain, near) > estimate(plain, { [x]: a, [y]: b });
  });
  if (rises.every(Boolean)) return w.localMinimum;
  return rises.includes(true) ? w.saddle : w.localMaximum;
}

export const localExtremaInPlane = defineWritten({
  name: 'localExtremaInPlane',
  takes: [field],
  solve: ([given], context) =>
    levelPoints(given, context).map((point) => ({ point, kind: kindAt(given, point, context) })),
  check: ([given], found) =>
    found.every(({ point, kind }) => kindByNeighbours(given, point) === kind) && CHECKED.signs,
  write: (found, context) =>
    inARow(
      found.map(({ point, kind }) =>
        named(nameOfWord(kind)[context.language], pointOf(point, context)),
      ),
      NONE,
      context,
    ),
  arrangement: 'family',
  wording: featureWording(functionWords.localExtrema),
});

export const potential = defineWritten({
  name: 'potential',
  takes: [vectorField],
  solve([{ parts, letters }], context) {
    if (!parts.every((part) => !hasSymbol(part) || isPolynomialShape(part)))
      fail('unsupported', 'a field of polynomials is needed');
    // Each term of degree n, along the ray from the origin, gathers 1/n of itself.
    const radial = sumOf(
      parts.map((part, axis) => multiply(exactly(part, context), variable(itemAt(letters, axis)))),
    );
    const terms = radial.numerator.map((term) => {
      const degree = letters.reduce(
        (sum, name) => sum + Number(exponentOf(term, symbolAtom(name))),
        0,
      );
      return divide(fromPolynomial([term]), exact(degree));
    });
    return toExpression(divide(sumOf(terms), fromPolynomial(radial.denominator)));
  },
  check: ([{ parts, letters }], found, context) =>
    letters.every((name, axis) =>
      agree(partial(found, name, context), itemAt(parts, axis), context),
    ) && CHECKED.backwards,
  write: (found) => found,
  arrangement: 'family',
  wording: featureWording(w.potential),
});
