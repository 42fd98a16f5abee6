import {
  asTerm,
  binary,
  contains,
  divide,
  type Exact,
  type Expr,
  fail,
  isBinary,
  isCall,
  isConstant,
  isUnity,
  isZero,
  toExpression,
  variablesOf,
  withoutSign,
} from '@quaestio/math';
import { dividesByRoot } from '../../answers/roots.js';
import type { Context } from '../../core/context.js';
import { applies, defineOperation } from '../../core/operation.js';
import { givesBack, pureNumber, type Worked } from '../../core/takers.js';
import { divisionLesson } from '../../lessons/factoring/division.js';
import { simplifyingLesson } from '../../lessons/simplifying/lesson.js';
import { withShortestTrigonometry } from '../../proof/restatement.js';
import { dividePolynomials, isPolynomial } from '../../solving/polynomials.js';
import { isRealNumber } from '../../solving/realness.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check, Step } from '../../steps/step.js';
import { agree } from '../../values/evaluation.js';
import { hasSymbol, isRoot } from '../../values/terms.js';
import { type Scalar, scalar } from '../../values/value.js';
import { inNotation } from '../../words/word.js';
import { inRadicals } from './radical-form.js';
import { holdsForEverySign } from './signs-of-letters.js';
import { simplestFormOf } from './simplest-form.js';

/** The result must be the same function, by the numeric route. */
function keepsValue([given]: [Worked], result: Scalar, context: Context): Check {
  return agree(result.written ?? result.plain, given.plain, context) && CHECKED.numerically;
}

const teachSimplifying = ([given]: [Worked], result: Scalar, context: Context): Step[] =>
  simplifyingLesson(given.plain, result.written ?? result.plain, context);

const mayHaveBars = ({ asked, facts }: Context) =>
  asked.use('absoluteValues') ?? facts.some((fact) => applies(fact, isRealNumber));

/** A book writes √2 · ∛5 under one root. */
function hasUnlikeRoots(value: Exact, stated: Expr): boolean {
  const factors = asTerm(value)?.factors ?? [];
  const indexes = new Set(factors.map(({ exponent }) => exponent.d));
  return (
    indexes.size > 1 &&
    factors.every(({ atom }) => atom.kind === 'radical') &&
    contains(stated, isRoot)
  );
}

export const simplified = defineOperation({
  name: 'simplify',
  takes: [pureNumber],
  solve([{ kind, plain, value }], context): Scalar {
    const shortest = withShortestTrigonometry(value);
    if (isConstant(shortest)) {
      if (dividesByRoot(toExpression(shortest)))
        fail('unsupported', 'the root could not be taken out of the denominator');
      const number: Scalar = { kind: kind === 'formula' ? 'real' : kind, plain };
      return hasUnlikeRoots(shortest, plain)
        ? { ...number, written: inRadicals(shortest) }
        : number;
    }
    return { kind, plain, written: simplestFormOf(shortest, plain, mayHaveBars(context)) };
  },
  check: ([given], result, context) =>
    agree(result.written ?? toExpression(given.value), given.plain, context) && CHECKED.numerically,
  teach: teachSimplifying,
  answer: { forms: ['simplest'], mayRestate: true, mayBeFormula: true },
  isFreeOfSigns: (args) =>
    args.every((stated) =>
      holdsForEverySign(stated, (value) => simplestFormOf(value, stated, false)),
    ),
  wording: { en: '{0}, simplified', pt: '{0}, simplificado', es: '{0}, simplificado' },
});

export const expanded = defineOperation({
  name: 'expand',
  takes: [pureNumber],
  solve([{ plain, value }]) {
    // The "expanded form" of 345 or of 2^5 is a sum of places or a product, and that of a logarithm a sum of them.
    const hasBrackets = contains(plain, (node) => isBinary(node, '+', '-'));
    const isOfNumbers =
      !hasSymbol(plain) &&
      !(hasBrackets && contains(plain, (node) => /call|constant/.test(node.kind)));
    const hasFunction = contains(
      plain,
      (node) => node.kind === 'call' && !isCall(node, 'sqrt', 'mixed'),
    );
    if (isOfNumbers || hasFunction || !isUnity(value.denominator))
      fail('unsupported', 'expanding this is not covered');
    if (!hasBrackets && isBinary(plain, '^'))
      fail('unsupported', 'a power may be expanded into a product');
    return scalar(toExpression(value));
  },
  check: keepsValue,
  teach: teachSimplifying,
  answer: { forms: ['expanded'], mayRestate: true, mayBeFormula: true },
  wording: { en: '{0}, expanded', pt: '{0}, desenvolvido', es: '{0}, desarrollado' },
});

/** "Multiply (x + 1)(x + 2)", which no product answers. */
export const multipliedOut = defineOperation({
  name: 'multiply',
  takes: [pureNumber],
  solve: ([{ value }]) => scalar(toExpression(value)),
  check: keepsValue,
  teach: teachSimplifying,
  answer: { forms: ['expanded'], mayRestate: true, mayBeFormula: true },
  wording: { en: '{0}, multiplied out', pt: '{0}, multiplicado', es: '{0}, multiplicado' },
});

/** "Divide (x² + 1) ÷ (x − 1)": a quotient, plus what is left over the divisor. */
export const dividedOut = defineOperation({
  name: 'divide',
  takes: [pureNumber, pureNumber],
  solve([top, bottom], context): Scalar {
    const plain = binary(top.plain, '/', bottom.plain);
    const value = divide(top.value, bottom.value);
    const isLong =
      [top, bottom].every((part) => isPolynomial(part.value)) &&
      !isUnity(value.denominator) &&
      variablesOf(value).length === 1;
    const parts = isLong ? dividePolynomials(top.value, bottom.value) : undefined;
    if (!parts || isZero(parts.quotient)) {
      // By a single term, each term is divided in turn.
      const isTermwise =
        isPolynomial(top.value) && asTerm(bottom.value) && top.value.numerator.length > 1;
      return {
        kind: 'formula',
        plain,
        written: isTermwise
          ? toExpression(value)
          : simplestFormOf(value, plain, mayHaveBars(context)),
      };
    }
    const rest = toExpression(parts.remainder);
    const leftOver = binary(withoutSign(rest), '/', toExpression(bottom.value));
    return {
      kind: 'formula',
      plain,
      written: binary(toExpression(parts.quotient), rest.kind === 'negate' ? '-' : '+', leftOver),
    };
  },
  check: ([top, bottom], result, context) =>
    givesBack(binary(result.written ?? result.plain, '*', bottom.plain), top.plain, context),
  teach: ([top, bottom], { written, plain }, context) =>
    divisionLesson(top.plain, bottom.plain, written ?? plain, context),
  approaches: ['ruffini'],
  answer: { forms: ['simplest'], mayBeFormula: true },
  wording: inNotation('({0}) ÷ ({1})'),
});
