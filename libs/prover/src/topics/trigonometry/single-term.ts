// A trigonometric expression that is one term in disguise. Doubles find the term, and algebra proves it.

import {
  add,
  call,
  childrenOf,
  estimate,
  evaluate,
  type Exact,
  exact,
  type Expr,
  fail,
  fromPolynomial,
  isConstant,
  isEqual,
  isZero,
  itemAt,
  multiply,
  negative,
  nodesOf,
  print,
  rational,
  squareRoot,
  subtract,
  symbolsOf,
  toExpression,
  unless,
} from '@quaestio/math';
import { defineWritten, withCoefficient } from '../../answers/as-written.js';
import type { Goal } from '../../core/clause.js';
import { applies } from '../../core/operation.js';
import { itself } from '../../grammar/rule.js';
import { exactly } from '../../values/evaluation.js';
import { distinctValues } from '../../values/members.js';
import { folded, hasSymbol, raised } from '../../values/terms.js';
import { simplified } from '../algebra/operations.js';
import { sameValue, trigonometric } from './identities.js';
import { anglesIn, hasVaryingAngle } from './waves.js';

const SAMPLES = [0.4137, 1.0931, 2.3719, -0.8243];

/** The powers of the sine and of the cosine in each shape, the simplest first. */
const SHAPES: [ratios: string[], sin: number, cos: number][] = [
  [['sin'], 1, 0],
  [['cos'], 0, 1],
  [['tan'], 1, -1],
  [['cot'], -1, 1],
  [['sec'], 0, -1],
  [['csc'], -1, 0],
  [['sin', 'tan'], 2, -1],
  [['cos', 'cot'], -1, 2],
  [['sec', 'tan'], 1, -2],
  [['csc', 'cot'], -2, 1],
  [['sec', 'csc'], -1, -1],
];

function candidateAngles(given: Expr): Exact[] {
  const varyingPart = (angle: Exact) =>
    fromPolynomial(angle.numerator.filter((term) => !isConstant(fromPolynomial([term]))));
  const written = distinctValues(anglesIn(given).map((angle) => varyingPart(evaluate(angle))));
  const combined = written.flatMap((a, index) =>
    written.slice(0, index).flatMap((b) => [add(a, b), subtract(a, b)]),
  );
  const multiples = [exact(1), exact(2), exact(rational(1, 2))].flatMap((times) =>
    [...written, ...combined].map((angle) => multiply(angle, times)),
  );
  const forwards = multiples.map((angle) =>
    print(toExpression(angle)).startsWith('-') ? negative(angle) : angle,
  );
  return distinctValues(forwards.filter((angle) => !isZero(angle)));
}

/** A small fraction, or the root of one, that a double is close to. */
function scaleNear(value: number): Exact | undefined {
  for (const denominator of [1, 4, 9, 16, 2, 3, 36, 64]) {
    const square = value * value * denominator;
    if (!(Math.abs(square - Math.round(square)) < 1e-7 && square < 1e6)) continue;
    const size = squareRoot(exact(rational(Math.round(square), denominator)));
    return value < 0 ? negative(size) : size;
  }
  return undefined;
}

/** The shortest single term that agrees with the expression at sample points, if it is shorter. */
export function singleTermNear(given: Expr): Expr | undefined {
  const names = symbolsOf(given);
  const points = SAMPLES.map((sample) =>
    Object.fromEntries(names.map((name, index) => [name, sample + index * 0.731 * (1 + sample)])),
  );
  const values = points.map((point) => estimate(given, point));
  const fitting = (ratios: number[], body: () => Expr | undefined): Expr[] => {
    const [first = NaN] = ratios;
    const scale = ratios.every((ratio) => Math.abs(ratio - first) < 1e-8)
      ? scaleNear(first)
      : undefined;
    const shown = scale && !isZero(scale) ? body() : undefined;
    return scale ? [shown ? withCoefficient(scale, shown) : toExpression(scale)] : [];
  };
  const terms = candidateAngles(given).flatMap((angle) => {
    const shown = toExpression(angle);
    const sizes = points.map((point) => estimate(shown, point));
    return SHAPES.flatMap(([ratios, sin, cos]) =>
      (ratios.length === 1 ? [1, 2, 3, 4] : [1]).flatMap((power) =>
        fitting(
          sizes.map(
            (size, index) =>
              itemAt(values, index) / (Math.sin(size) ** sin * Math.cos(size) ** cos) ** power,
          ),
          () =>
            raised(
              folded(
                '*',
                ratios.map((name) => call(name, shown)),
              ),
              power,
            ),
        ),
      ),
    );
  });
  const lengthOf = (expr: Expr) => anglesIn(expr).length * 100 + nodesOf(expr).length;
  const [best] = [...fitting(values, () => undefined), ...terms].sort(
    (a, b) => lengthOf(a) - lengthOf(b),
  );
  return best && lengthOf(best) < lengthOf(given) ? best : undefined;
}

export const asSingleTerm = defineWritten({
  name: 'simplifyTrigonometry',
  takes: [trigonometric],
  solve([given], context) {
    const term = singleTermNear(given);
    return term && isEqual(exactly(given, context), exactly(term, context))
      ? term
      : fail('unsupported', 'a simpler form may exist');
  },
  check: ([given], term, context) => sameValue(given, term, context),
  write: itself,
  wording: { en: '{0}, simplified', pt: '{0}, simplificado', es: '{0}, simplificado' },
});

/** Takes over a simplification that needs identities. A constant is left to the general algebra. */
export function withIdentitiesUsed(goal: Goal): Goal | undefined {
  const [given] =
    applies(goal.subject, simplified) && goal.facts.length === 0 ? childrenOf(goal.subject) : [];
  if (!given || !hasVaryingAngle(given)) return undefined;
  const term = unless(['notation', 'unsupported', 'undefined'], () => singleTermNear(given));
  return term && hasSymbol(term) ? { ...goal, subject: asSingleTerm(given) } : undefined;
}
