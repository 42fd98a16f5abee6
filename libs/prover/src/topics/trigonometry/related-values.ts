// One trigonometric value from another.

import {
  add,
  asInteger,
  binary,
  call,
  childrenOf,
  cosine,
  evaluate,
  type Exact,
  exact,
  type Expr,
  fail,
  isEqual,
  itemAt,
  multiply,
  signOf,
  sine,
  symbol,
  symbolsOf,
  toExpression,
  unless,
  variablesOf,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { applies, defineOperation } from '../../core/operation.js';
import { unevaluated } from '../../core/takers.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { isTrigonometric } from '../../values/arithmetic.js';
import { agree, checked, exactly } from '../../values/evaluation.js';
import { at, conjuncts, countIn, hasSymbol, isEquation, mentions } from '../../values/terms.js';
import { angleProblem, angleRange } from './equations.js';
import { commonPeriod, confirmsZeros, isDefinedAt, upTo, zerosWithin } from './periodic-zeros.js';
import { requireClearAngles } from './waves.js';

/** `inQuadrant(angle, its number)`. */
export const inQuadrant = defineOperation({
  name: 'inQuadrant',
  takes: [unevaluated, unevaluated],
  solve: () => fail('unsupported', 'a quadrant is given, but no trigonometric value of its angle'),
  check: () => false,
  wording: {
    en: '{0} is in quadrant {1}',
    pt: '{0} está no quadrante {1}',
    es: '{0} está en el cuadrante {1}',
  },
});

export const isRange = (fact: Expr): boolean =>
  fact.kind === 'relation' &&
  /^[<≤]{2}$/.test(fact.comparators.join('')) &&
  fact.operands.every((part, index) => (index === 1 ? part.kind === 'symbol' : !hasSymbol(part)));

/** Does the angle meet a condition on its quadrant, or on the sign of one of its ratios? */
function meetsCondition(condition: Expr, name: string, angle: Exact, context: Context): boolean {
  const valueAt = (formula: Expr) => checked(at(formula, name, toExpression(angle)), context);
  if (applies(condition, inQuadrant)) {
    const [across = 0, up = 0] = [cosine(angle), sine(angle)].map(signOf);
    return (
      ['1,1', '-1,1', '-1,-1', '1,-1'].indexOf([across, up].join()) + 1 === countIn(condition, 1)
    );
  }
  const { gap, comparator } = angleProblem(condition, context);
  if (!isDefinedAt(gap, name, angle)) return false;
  const sign = ['<', '=', '>'][signOf(valueAt(gap)) + 1];
  return /^[<=>]$/.test(comparator)
    ? sign === comparator
    : fail('unsupported', `"${comparator}" is not covered`);
}

/** With no interval, a second turn is searched too: it changes the sign of a half angle. */
function anglesMeeting(name: string, facts: Expr[], context: Context): Exact[] {
  const [equation, range] = [facts.find(isEquation), facts.find(isRange)];
  if (!equation) return fail('unsupported', `no trigonometric value of ${name} is given`);
  const { gap } = angleProblem(equation, context);
  const turns = multiply(
    exact(2),
    commonPeriod(binary(gap, '+', call('sin', symbol(name))), name, context),
  );
  const span = range ? angleRange(range, context) : upTo(turns);
  const zeros = zerosWithin(gap, name, span, context);
  context.working.checks.add(
    confirmsZeros(gap, name, span, zeros) || fail('unsupported', 'a sweep found another angle'),
  );
  const others = facts.filter((fact) => fact !== equation && fact !== range);
  return zeros.filter((angle) =>
    others.every((fact) => meetsCondition(fact, name, angle, context)),
  );
}

/** The subject at every choice of angles that the givens allow. */
function everyCase(subject: Expr, givens: Expr, context: Context): Expr[] {
  requireClearAngles(subject);
  const facts = conjuncts(givens);
  const cases = symbolsOf(givens).reduce(
    (formulas, name) => {
      const own = facts.filter((fact) => mentions(fact, symbol(name)));
      const angles = anglesMeeting(name, own, context);
      return formulas.flatMap((formula) =>
        angles.map((angle) => at(formula, name, toExpression(angle))),
      );
    },
    [subject],
  );
  return cases.length > 0 ? cases : fail('undefined', 'the givens contradict each other');
}

export const relatedValue = defineOperation({
  name: 'relatedValue',
  takes: [unevaluated, unevaluated],
  solve([subject, givens], context) {
    const [first, ...others] = everyCase(subject, givens, context);
    const value = exactly(first ?? subject, context);
    if (others.some((other) => !isEqual(exactly(other, context), value)))
      fail('unsupported', 'the givens allow more than one answer');
    // The angle itself is kept, so that the numeric route starts from it.
    return { kind: 'real' as const, plain: toExpression(value), atAngle: first ?? subject };
  },
  check: (_, { plain, atAngle }, context) => agree(atAngle, plain, context) && CHECKED.numerically,
  wording: { en: '{0}, given {1}', pt: '{0}, dado {1}', es: '{0}, dado {1}' },
});

/** Its letters stand only in angles, as whole or half multiples, so two turns show all its values. */
export function isInRatiosOf(subject: Expr, names: string[]): boolean {
  if (!isTrigonometric(subject))
    return (
      !/symbol|operation|apply|list|relation/.test(subject.kind) &&
      childrenOf(subject).every((part) => isInRatiosOf(part, names))
    );
  const angle = unless(['notation', 'unsupported', 'undefined'], () =>
    evaluate(itemAt(childrenOf(subject), 0)),
  );
  const isSimple = (name: string) => {
    const [, slope, ...higher] = angle ? coefficientsIn(angle, name) : [];
    return (
      names.includes(name) &&
      higher.length === 0 &&
      slope &&
      asInteger(add(slope, slope)) !== undefined
    );
  };
  return angle !== undefined && variablesOf(angle).every(isSimple);
}
