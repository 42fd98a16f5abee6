import {
  approximateReal,
  atomsIn,
  binary,
  contains,
  type Exact,
  type Expr,
  fail,
  isConstant,
  isZero,
  itemAt,
  literal,
  order,
  print,
  signOf,
  symbolsOf,
  toExpression,
} from '@quaestio/math';
import { setSolution } from '../../answers/several-values.js';
import { requireDefined } from '../../answers/verdicts.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { holds, resolveSides } from '../../core/resolve.js';
import { membersFor, pureNumber, scalarOfKind, unevaluated } from '../../core/takers.js';
import { LABEL_WORDS } from '../../grammar/label-words.js';
import { isStatement } from '../../grammar/notation.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { coefficientsIn, isPolynomial } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, checked } from '../../values/evaluation.js';
import { listed } from '../../values/members.js';
import { at, operandsOf, sidesOf } from '../../values/terms.js';
import { type Finding, finiteSet } from '../../values/value.js';
import { filledIn, inNotation, type Word, type Worded } from '../../words/word.js';
import { parabola, quadratic } from '../polynomials/operations.js';
import { w } from './words.js';

const oneOfThese = (word: Word, all: readonly Word[]): Finding => ({
  kind: 'finding',
  word,
  rivals: all.filter((other) => other !== word),
});

/** Which of two statements holds, such as "7 is prime" and "7 is composite". Each has its own check. */
export function eitherOf(first: Word, second: Word) {
  const truthOf: Taker<boolean> = (statement, context) => {
    requireDefined(statement, context);
    return holds(statement, context) ?? fail('unsupported', 'the answer depends on an unknown');
  };
  return defineOperation({
    name: 'classify',
    takes: [truthOf, truthOf],
    solve: ([isFirst]) => oneOfThese(isFirst ? first : second, [first, second]),
    check: ([isFirst, isSecond]) => isFirst !== isSecond && CHECKED.byDefinition,
    wording: { en: 'whether {0} or {1}', pt: 'se {0} ou {1}', es: 'si {0} o {1}' },
  });
}

export const expressionOrEquation = defineOperation({
  name: 'expressionOrEquation',
  takes: [unevaluated],
  solve: ([shown]) =>
    isStatement(shown) && !sidesOf(shown)
      ? fail('unsupported', 'it is neither an expression nor one equation')
      : oneOfThese(isStatement(shown) ? w.anEquation : w.anExpression, [
          w.anEquation,
          w.anExpression,
        ]),
  check: ([shown], { word }) =>
    print(shown).includes('=') === (word === w.anEquation) && CHECKED.byDefinition,
  wording: {
    en: 'whether {0} is an expression or an equation',
    pt: 'se {0} é uma expressão ou uma equação',
    es: 'si {0} es una expresión o una ecuación',
  },
});

/** The two sides of an equation that is linear in its one letter. */
const linearSides: Taker<{ sides: [Expr, Expr]; gap: Exact }> = (equation, context) => {
  const sides = resolveSides(
    ...(sidesOf(equation) ?? fail('unsupported', 'an equation is needed')),
    context,
  );
  const gap = checked(binary(sides[0], '-', sides[1]), context);
  const [name, ...others] = symbolsOf(...sides);
  const isLinear =
    name !== undefined &&
    others.length === 0 &&
    !sides.some((side) => contains(side, restrictsDomain)) &&
    coefficientsIn(gap, name).length <= 2;
  return isLinear
    ? { sides, gap }
    : fail('unsupported', 'only a linear equation can be classified');
};

const KINDS_OF_EQUATION = [w.contradiction, w.conditional, w.identity];

export const kindOfEquation = defineOperation({
  name: 'kindOfEquation',
  takes: [linearSides],
  solve([{ gap }]) {
    const constant = isZero(gap) ? w.identity : w.contradiction;
    return oneOfThese(isConstant(gap) ? constant : w.conditional, KINDS_OF_EQUATION);
  },
  check([{ sides }], { word }, context) {
    // A linear gap is known from its values at 0 and 1.
    const gapAt = (value: number) =>
      at(binary(sides[0], '-', sides[1]), itemAt(symbolsOf(...sides), 0), literal(value));
    const isLevel = agree(gapAt(0), gapAt(1), context);
    const vanishes = isLevel && agree(gapAt(0), literal(0), context);
    return (
      isLevel === (word !== w.conditional) &&
      vanishes === (word === w.identity) &&
      CHECKED.numerically
    );
  },
  wording: {
    en: 'the kind of equation {0}',
    pt: 'o tipo da equação {0}',
    es: 'el tipo de la ecuación {0}',
  },
});

export const opening = defineOperation({
  name: 'opening',
  takes: [parabola],
  solve: ([given]) =>
    oneOfThese(signOf(quadratic(given).a) > 0 ? w.upwards : w.downwards, [w.upwards, w.downwards]),
  check([given], { word }) {
    const valueAt = (point: number) =>
      approximateReal(at(given.plain, quadratic(given).name, literal(point)));
    const isAboveChord = valueAt(0)
      .times(2)
      .gt(valueAt(-1).plus(valueAt(1)));
    return isAboveChord === (word === w.downwards) && CHECKED.numerically;
  },
  wording: { en: 'which way {0} opens', pt: 'a concavidade de {0}', es: 'hacia dónde se abre {0}' },
});

const SIGNS = [w.lessSign, w.equalSign, w.greaterSign];
const aReal = scalarOfKind('real', 'percentage');

export const signBetween = defineOperation({
  name: 'signBetween',
  takes: [aReal, aReal],
  solve: ([left, right]) =>
    oneOfThese(itemAt(SIGNS, Math.sign(order(left.value, right.value)) + 1), SIGNS),
  check([left, right], { word }, context) {
    if (word === w.equalSign) return agree(left.plain, right.plain, context) && CHECKED.numerically;
    const isLess = approximateReal(left.plain).lt(approximateReal(right.plain));
    return isLess === (word === w.lessSign) && CHECKED.numerically;
  },
  wording: {
    en: 'the sign between {0} and {1}',
    pt: 'o sinal entre {0} e {1}',
    es: 'el signo entre {0} y {1}',
  },
});

const DIVISIBLE_BY: Worded = {
  en: 'divisible by {0}',
  pt: 'divisível por {0}',
  es: 'divisible por {0}',
};

/** Divisors that were found by testing each, told as a book tells them: "divisible by 2 and 3". */
export const divisibleBy = defineOperation({
  name: 'divisibleBy',
  takes: [membersFor('listed')],
  solve: ([divisors]) =>
    divisors.length > 0
      ? finiteSet(divisors.map(({ value }) => value))
      : fail('unsupported', 'it is divisible by none of them'),
  check: ([divisors], { members }) =>
    listed(members).length === divisors.length && CHECKED.eachStep,
  present({ members }, context) {
    const values = listed(members);
    const texts = values.map((value) => print(toExpression(value)));
    const all = new Intl.ListFormat(context.language).format(texts);
    return {
      ...setSolution(values, undefined, { units: [], prefersDecimals: false }, context),
      text: () => filledIn(DIVISIBLE_BY[context.language], [all]),
    };
  },
  wording: inNotation('{0}'),
});

export const BY_TERMS = [
  LABEL_WORDS.aMonomial,
  LABEL_WORDS.aBinomial,
  LABEL_WORDS.aTrinomial,
  w.otherPolynomial,
];

const byTerms = (count: number) => BY_TERMS[count - 1] ?? w.otherPolynomial;

export const kindOfPolynomial = defineOperation({
  name: 'kindOfPolynomial',
  takes: [pureNumber],
  solve: ([{ value }]) =>
    isPolynomial(value) && !isZero(value) && atomsIn(value).every(({ kind }) => kind === 'symbol')
      ? oneOfThese(byTerms(value.numerator.length), BY_TERMS)
      : fail('unsupported', 'a polynomial is needed'),
  // It must have as many terms as it is written with, or the name depends on collecting them first.
  check: ([{ plain }], { word }) =>
    byTerms(operandsOf(plain, '+', '-').length) === word && CHECKED.byCounting,
  wording: {
    en: 'the kind of polynomial {0}',
    pt: 'o tipo do polinômio {0}',
    es: 'el tipo del polinomio {0}',
  },
});
