import {
  absolute,
  asInteger,
  binary,
  childrenOf,
  divide,
  type Exact,
  exact,
  type Expr,
  fail,
  itemAt,
  list,
  literal,
  naturalLog,
  order,
  print,
  spend,
  subtract,
  symbol,
  toExpression,
  withoutSign,
} from '@quaestio/math';
import {
  asAsked,
  defineWritten,
  named,
  withCoefficient,
  signedSum,
} from '../../answers/as-written.js';
import { written } from '../../answers/style.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { givesBack, smallCount, unevaluated } from '../../core/takers.js';
import { itself } from '../../grammar/rule.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { agree, exactly } from '../../values/evaluation.js';
import { at, folded, nameOf, raised } from '../../values/terms.js';
import { scalar, scalarOf } from '../../values/value.js';
import type { Worded } from '../../words/word.js';
import { isEllipsis } from '../progressions/operations.js';
import { aSequence, type Progression, type Sequence, termOfProgression } from './sequence.js';

export const firstTerms = defineWritten({
  name: 'firstTerms',
  takes: [aSequence, smallCount],
  solve([{ opening, isDecimal }, count], context) {
    spend(count * 10);
    return {
      terms: opening(count).map((plain) => ({ plain, value: exactly(plain, context) })),
      isDecimal,
    };
  },
  check: (_, { terms }, context) =>
    terms.every(({ plain, value }) => agree(plain, toExpression(value), context)) &&
    CHECKED.numerically,
  write: ({ terms, isDecimal }, context) =>
    list(terms.map(({ value }) => asAsked(value, context, isDecimal))),
  wording: {
    en: 'the first {1} terms of {0}',
    pt: 'os {1} primeiros termos de {0}',
    es: 'los {1} primeros términos de {0}',
  },
});

/** `byIndex` counts as the subscripts do, and otherwise from the first term. */
function oneTerm(name: string, byIndex: boolean, wording: Worded) {
  return defineOperation({
    name,
    takes: [aSequence, smallCount],
    solve([{ opening, start }, position]) {
      if (position < start || (!byIndex && start !== 1))
        fail('unsupported', 'it is unclear from where the terms are counted');
      spend(position * 10);
      return scalar(itemAt(opening(position - start + 1), -1));
    },
    check: (_, { plain }, context) =>
      agree(plain, toExpression(exactly(plain, context)), context) && CHECKED.numerically,
    wording,
  });
}

export const termAtIndex = oneTerm('termAtIndex', true, {
  en: 'the term with index {1} of {0}',
  pt: 'o termo de índice {1} de {0}',
  es: 'el término de índice {1} de {0}',
});
export const termInPlace = oneTerm('termInPlace', false, {
  en: 'term {1} of {0}',
  pt: 'o termo {1} de {0}',
  es: 'el término {1} de {0}',
});

const aProgressionGiven: Taker<Sequence & { progression: Progression }> = (term, context) => {
  const { progression, ...sequence } = aSequence(term, context);
  return progression
    ? { ...sequence, progression }
    : fail('unsupported', 'a progression is needed');
};

const N = symbol('n');

/** The second route for a formula: it gives the first terms. */
const givesOpening = (
  { opening }: Sequence,
  termAt: (position: number, before: Expr) => Expr,
  context: Context,
): Check =>
  opening(4)
    .slice(1)
    .every((term, index) => agree(termAt(index + 2, itemAt(opening(4), index)), term, context)) &&
  CHECKED.bySubstitution;

export const explicitFormula = defineWritten({
  name: 'explicitFormula',
  takes: [aProgressionGiven],
  solve([{ letter, progression, isDecimal }], context) {
    const { kind, first, step } = progression;
    const show = (value: Exact) => written(value, { units: [], prefersDecimals: isDecimal });
    const steps = binary(N, '-', literal(1));
    if (kind === 'arithmetic')
      return named(
        `${letter}_n`,
        toExpression(exactly(termOfProgression(progression, steps), context)),
      );
    const power = binary(show(step), '^', steps);
    const body =
      print(withoutSign(show(first))) === '1'
        ? withCoefficient(first, power)
        : binary(show(first), '*', power);
    return named(`${letter}_n`, body);
  },
  check: ([sequence], formula, context) =>
    givesOpening(
      sequence,
      (position) => at(itemAt(childrenOf(formula), 1), 'n', literal(position)),
      context,
    ),
  write: itself,
  wording: {
    en: 'the general term of {0}',
    pt: 'o termo geral de {0}',
    es: 'el término general de {0}',
  },
});

export const recursiveFormula = defineWritten({
  name: 'recursiveFormula',
  takes: [aProgressionGiven],
  solve([{ letter, progression, isDecimal }]) {
    const show = (value: Exact) => written(value, { units: [], prefersDecimals: isDecimal });
    const [before, step] = [symbol(`${letter}_{n-1}`), show(progression.step)];
    const next =
      progression.kind === 'arithmetic' ? signedSum([before, step]) : binary(step, '*', before);
    return {
      before,
      next,
      shown: list([named(`${letter}_1`, show(progression.first)), named(`${letter}_n`, next)]),
    };
  },
  check: ([sequence], { before, next }, context) =>
    givesOpening(sequence, (_, term) => at(next, nameOf(before), term), context),
  write: ({ shown }) => shown,
  wording: {
    en: 'a recurrence for {0}',
    pt: 'uma recorrência para {0}',
    es: 'una recurrencia para {0}',
  },
});

export const stepOfProgression = defineOperation({
  name: 'stepOfProgression',
  takes: [aProgressionGiven],
  solve: ([{ progression }]) => scalarOf(progression.step),
  check: ([sequence], { plain }, context) =>
    givesOpening(
      sequence,
      (_, before) => binary(before, sequence.progression.kind === 'arithmetic' ? '+' : '*', plain),
      context,
    ),
  wording: { en: 'the step of {0}', pt: 'a razão de {0}', es: 'el paso de {0}' },
});

function lengthOf({ kind, first, step, last }: Progression): number {
  if (!last) return fail('unsupported', 'the progression has no last term');
  const steps =
    kind === 'arithmetic'
      ? divide(subtract(last, first), step)
      : divide(naturalLog(absolute(divide(last, first))), naturalLog(absolute(step)));
  const whole = asInteger(steps);
  return whole !== undefined && whole > 0n
    ? Number(whole) + 1
    : fail('undefined', 'the last term is not one of the progression');
}

export const numberOfTerms = defineOperation({
  name: 'numberOfTerms',
  takes: [aProgressionGiven],
  solve: ([{ progression }]) => scalar(literal(lengthOf(progression))),
  check: ([{ progression }], { plain }, context) =>
    givesBack(
      termOfProgression(progression, binary(plain, '-', literal(1))),
      toExpression(progression.last ?? exact(0)),
      context,
    ),
  wording: {
    en: 'the number of terms of {0}',
    pt: 'o número de termos de {0}',
    es: 'el número de términos de {0}',
  },
});

function sumByFormula(progression: Progression, count: number): Expr {
  const [first, step] = [toExpression(progression.first), toExpression(progression.step)];
  if (progression.kind === 'arithmetic')
    return binary(
      binary(
        literal(count),
        '*',
        binary(first, '+', termOfProgression(progression, literal(count - 1))),
      ),
      '/',
      literal(2),
    );
  const kept = count === Infinity ? literal(1) : binary(literal(1), '-', raised(step, count));
  return binary(binary(first, '*', kept), '/', binary(literal(1), '-', step));
}

/** How many terms a sum in notation has, by what it shows. */
function countShown(progression: Progression, series: Expr): number {
  const terms = childrenOf(series);
  if (progression.last) return lengthOf(progression);
  if (!terms.some(isEllipsis)) return terms.length;
  const converges =
    progression.kind === 'geometric' && order(absolute(progression.step), exact(1)) < 0;
  return converges ? Infinity : fail('undefined', 'the series has no sum');
}

/** A count of 0 stands for all the terms shown. */
export const sumOfSeries = defineOperation({
  name: 'sumOfSeries',
  takes: [aProgressionGiven, unevaluated, smallCount],
  solve([{ progression }, series, stated]) {
    const count = stated || countShown(progression, series);
    return { ...scalar(sumByFormula(progression, count)), count };
  },
  check([{ opening, progression }], { plain, count }, context) {
    // An endless sum is its first term and a scaled copy of itself.
    if (count === Infinity)
      return givesBack(
        binary(
          toExpression(progression.first),
          '+',
          binary(toExpression(progression.step), '*', plain),
        ),
        plain,
        context,
      );
    spend(count * 10);
    return agree(folded('+', opening(count)), plain, context) && CHECKED.byCounting;
  },
  wording: { en: 'the sum of {0}', pt: 'a soma de {0}', es: 'la suma de {0}' },
});
