import {
  call,
  childrenOf,
  type Exact,
  type Expr,
  fail,
  isBinary,
  isZero,
  itemAt,
  list,
  multiply,
  print,
  substitute,
  subtract,
  sumOf,
  toExpression,
  variable,
  variablesOf,
} from '@quaestio/math';
import { defineWritten, named, signedSum } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { membersFor, pureNumber, unevaluated, wholeNumber } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, checked, exactly } from '../../values/evaluation.js';
import { at, conjuncts, hasSymbol, nameOf, sidesOf } from '../../values/terms.js';
import { scalar, truth } from '../../values/value.js';
import { inNotation } from '../../words/word.js';
import { partial, stepsChecked } from '../calculus/partials.js';
import { reduced } from '../linear-algebra/matrices.js';
import { derivativeName, weightsFrom } from './linear.js';
import {
  derivativesOf,
  equation,
  type Equation,
  meetsEquation,
  solutionsOf,
  spansAll,
} from './solutions.js';

const onPositiveSide = ({ name }: Equation, isPositive: bigint, context: Context): Context =>
  isPositive ? { ...context, positive: new Set([name]) } : context;

export const generalSolutionOf = defineWritten({
  name: 'differentialEquation',
  takes: [equation, wholeNumber],
  solve: ([given, isPositive], context) =>
    solutionsOf(given, onPositiveSide(given, isPositive, context)),
  check: ([given, isPositive], result, context) =>
    spansAll(result, given, onPositiveSide(given, isPositive, context)),
  write({ particular, basis }) {
    const free = basis.map((one, index) =>
      toExpression(multiply(variable(basis.length > 1 ? `c_${index + 1}` : 'c'), one)),
    );
    return named(
      'y',
      signedSum([...(isZero(particular) ? [] : [toExpression(particular)]), ...free]),
    );
  },
  arrangement: 'family',
  wording: {
    en: 'the general solution of {0}',
    pt: 'a solução geral de {0}',
    es: 'la solución general de {0}',
  },
});

export const someSolution = defineWritten({
  name: 'particularSolution',
  takes: [equation],
  solve: ([given], context) => solutionsOf(given, context).particular,
  check: ([given], found, context) =>
    !isZero(found) && meetsEquation(found, given, context) && CHECKED.bySubstitution,
  write: (found) => named('y', toExpression(found)),
  arrangement: 'family',
  wording: {
    en: 'a particular solution of {0}',
    pt: 'uma solução particular de {0}',
    es: 'una solución particular de {0}',
  },
});

export const fundamentalSet = defineWritten({
  name: 'fundamentalSet',
  takes: [equation],
  solve: ([given], context) => solutionsOf(given, context),
  check: ([given], result, context) =>
    isZero(result.particular) && spansAll(result, given, context),
  write: ({ basis }) => list(basis.map(toExpression), '{}'),
  arrangement: 'family',
  wording: {
    en: 'a fundamental set of solutions of {0}',
    pt: 'um conjunto fundamental de soluções de {0}',
    es: 'un conjunto fundamental de soluciones de {0}',
  },
});

/** `y'(0) = 1`, which notation reads as a product. */
export function asInitialValue(
  fact: Expr,
): { order: number; point: Expr; value: Expr } | undefined {
  const [left, value] = sidesOf(fact) ?? [];
  const [letter, point] = left && isBinary(left, '*') ? childrenOf(left) : [];
  const isStated =
    letter &&
    /^y'*$/.test(nameOf(letter)) &&
    point?.enclosed &&
    value &&
    !hasSymbol(list([point, value]));
  return isStated ? { order: nameOf(letter).length - 1, point, value } : undefined;
}

export const initialValueSolution = defineWritten({
  name: 'initialValueProblem',
  takes: [equation, unevaluated],
  solve([given, conditions], context) {
    const all = solutionsOf(given, context);
    const stated = conjuncts(conditions).flatMap((fact) => asInitialValue(fact) ?? []);
    const isComplete =
      stated.length === given.order &&
      stated.every(
        ({ order: own, point }, index) =>
          own === index && print(point) === print(itemAt(stated, 0).point),
      );
    if (!isComplete)
      fail('unsupported', 'one value of each lower derivative is needed, at one point');
    const valueThere = (one: Exact, { order: own, point }: (typeof stated)[number]) =>
      checked(
        at(toExpression(itemAt(derivativesOf(one, given, context), own)), given.name, point),
        context,
      );
    const rows = stated.map((one) => [
      ...all.basis.map((part) => valueThere(part, one)),
      subtract(exactly(one.value, context), valueThere(all.particular, one)),
    ]);
    const solution = sumOf([
      all.particular,
      ...weightsFrom(rows).map((weight, index) => multiply(weight, itemAt(all.basis, index))),
    ]);
    const startsRight = stated.every((one) =>
      agree(toExpression(valueThere(solution, one)), one.value, context),
    );
    return { solution, isDetermined: startsRight && reduced(rows).pivots.length === given.order };
  },
  check: ([given], { solution, isDetermined }, context) =>
    isDetermined && meetsEquation(solution, given, context) && CHECKED.bySubstitution,
  write: ({ solution }) => named('y', toExpression(solution)),
  wording: {
    en: 'the solution of {0} with {1}',
    pt: 'a solução de {0} com {1}',
    es: 'la solución de {0} con {1}',
  },
});

export const wronskian = defineOperation({
  name: 'wronskian',
  takes: [membersFor('listed')],
  solve([functions], context) {
    const [name = '', ...others] = new Set(functions.flatMap(({ value }) => variablesOf(value)));
    if (others.length > 0 || !/^[xt]$/.test(name))
      fail('unsupported', 'functions of x or t are needed');
    const rows = [functions.map(({ plain }) => plain)];
    while (rows.length < functions.length)
      rows.push(itemAt(rows, -1).map((entry) => partial(entry, name, context)));
    return scalar(call('det', { kind: 'matrix', rows }));
  },
  check: stepsChecked,
  answer: { mayBeFormula: true },
  wording: inNotation('W({0})'),
});

/** Only a yes is proved: the function goes in, and the two sides are the same. */
export const solvesEquation = defineOperation({
  name: 'solvesEquation',
  takes: [pureNumber, equation],
  solve([{ value }, given], context) {
    const slopes = derivativesOf(value, given, context).map(
      (one, own) => [derivativeName(own), toExpression(one)] as const,
    );
    return isZero(exactly(substitute(given.gap, new Map(slopes)), context))
      ? truth(true)
      : fail('unsupported', 'the function was not shown to be a solution');
  },
  check: ([{ value }, given], _, context) =>
    meetsEquation(value, given, context) && CHECKED.bySubstitution,
  wording: {
    en: 'y = {0} solves {1}',
    pt: 'y = {0} é solução de {1}',
    es: 'y = {0} es solución de {1}',
  },
});
