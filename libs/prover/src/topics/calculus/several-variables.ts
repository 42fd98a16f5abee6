// Derivatives of a function of several letters, and of a curve that an equation gives.

import {
  binary,
  childrenOf,
  divide,
  estimate,
  type Expr,
  fail,
  isCall,
  itemAt,
  list,
  negative,
  print,
  symbolsOf,
  toExpression,
  toSingleFraction,
  variablesOf,
} from '@quaestio/math';
import { defineWritten, requireNoGivens } from '../../answers/as-written.js';
import { askValue, type Goal } from '../../core/clause.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { letterName, unevaluated } from '../../core/takers.js';
import { common } from '../../grammar/common-words.js';
import {
  aLetter,
  anyPunctuation,
  formula,
  isStatement,
  relationInNotation,
} from '../../grammar/notation.js';
import { either, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { aSign, itself, perhaps, phrase, type Phrase, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import { exactly } from '../../values/evaluation.js';
import { folded, mentions, nameOf, sidesOf } from '../../values/terms.js';
import { scalar } from '../../values/value.js';
import { inNotation, type Worded } from '../../words/word.js';
import { applying, asShown, whichever } from '../features/frames.js';
import { confirmedOnTheWay } from './confirmed.js';
import { isSlopeOf, slopeOf } from './slopes.js';
import { w } from './words.js';

interface Field {
  plain: Expr;
  letters: string[];
}

/** `f(x, y) = …`, or `z = …` in x and y. */
const field: Taker<Field> = (term, context) => {
  requireNoGivens(context);
  const [head, plain = term] = sidesOf(term) ?? [];
  const used = symbolsOf(plain).sort();
  const letters = head?.kind === 'apply' ? head.args.map(nameOf) : used;
  const isClear =
    head?.kind === 'apply' ||
    (used.every((name) => /^[xyz]$/.test(name)) && !(head && mentions(plain, head)));
  return isClear &&
    letters.length > 1 &&
    used.every((name) => letters.includes(name)) &&
    !isStatement(plain)
    ? { plain, letters }
    : fail('unsupported', 'a function of several letters is needed');
};

const SLOPES: Worded = {
  en: 'Each derivative equals the numerical slope at sample points.',
  pt: 'Cada derivada é igual à inclinação numérica em pontos de amostra.',
  es: 'Cada derivada es igual a la pendiente numérica en puntos de muestra.',
};

/** One checked step of differentiation. */
function partial(plain: Expr, name: string, context: Context): Expr {
  const value = exactly(plain, context);
  const slope = toExpression(slopeOf(value, name, context));
  const keeps = () =>
    (!variablesOf(value).includes(name) || isSlopeOf(slope, plain, name, context)) && SLOPES;
  return context.working.rewrite(
    plain,
    { name: 'differentiate', keeps, line: inNotation(`∂/∂${name} ({0}) = {1}`) },
    slope,
    context,
  );
}

const stepsChecked = confirmedOnTheWay(SLOPES);

export const partialDerivative = defineOperation({
  name: 'partialDerivative',
  takes: [field, letterName],
  solve: ([{ plain, letters }, name], context) =>
    letters.includes(name)
      ? scalar(partial(plain, name, context))
      : fail('unsupported', `${name} is no variable of the function`),
  check: stepsChecked,
  answer: { mayBeFormula: true },
  wording: inNotation('∂/∂{1} ({0})'),
});

export const gradient = defineWritten({
  name: 'gradient',
  takes: [field],
  solve: ([{ plain, letters }], context) => letters.map((name) => partial(plain, name, context)),
  check: stepsChecked,
  write: (parts) => list(parts, '()'),
  wording: inNotation('∇({0})'),
});

export const laplacian = defineOperation({
  name: 'laplacian',
  takes: [field],
  solve: ([{ plain, letters }], context) =>
    scalar(
      folded(
        '+',
        letters.map((name) => partial(partial(plain, name, context), name, context)),
      ),
    ),
  check: stepsChecked,
  answer: { mayBeFormula: true },
  wording: inNotation('∇²({0})'),
});

const GRID = Array.from({ length: 41 }, (_, index) => Math.sinh((index - 19.63) / 4));

/** Does the formula pass through zero, and not through a pole, along some upright line? */
function isCurve(gap: Expr): boolean {
  const crosses = (x: number, low: number, high: number) => {
    const heightAt = (y: number) => estimate(gap, { x, y });
    if (!(heightAt(low) * heightAt(high) < 0)) return false;
    const size = Math.abs(heightAt(low)) + Math.abs(heightAt(high));
    for (let round = 0; round < 40; round++) {
      const middle = (low + high) / 2;
      [low, high] = heightAt(low) * heightAt(middle) <= 0 ? [low, middle] : [middle, high];
    }
    return Math.abs(heightAt(low)) < size * 1e-6;
  };
  return GRID.some((x) => GRID.slice(1).some((y, index) => crosses(x, itemAt(GRID, index), y)));
}

const implicitDerivative = defineWritten({
  name: 'implicitDerivative',
  takes: [unevaluated],
  solve([curve], context) {
    const [left, right] = sidesOf(curve) ?? [];
    if (!left || !right || symbolsOf(curve).sort().join() !== 'x,y')
      return fail('unsupported', 'an equation in x and y is needed');
    if (!isCurve(binary(left, '-', right)))
      fail('unsupported', 'the equation may describe no curve');
    const along = (name: string) =>
      exactly(partial(binary(left, '-', right), name, context), context);
    return toSingleFraction(negative(divide(along('x'), along('y'))));
  },
  check: stepsChecked,
  write: itself,
  // On the curve, formulas that look different may have the same value.
  arrangement: 'family',
  wording: { en: 'dy/dx along {0}', pt: 'dy/dx ao longo de {0}', es: 'dy/dx a lo largo de {0}' },
});

export function questionsInSeveralVariables(): Offer[] {
  const shown = (pattern: RegExp): Phrase => ({
    parse: rule([formula], (one) => pattern.test(print(one)) || undefined),
  });
  const slope = [
    shown(/^derivative\(y, x, 1\)$/),
    phrase(shown(/^y$/), "'"),
    phrase('the', w.derivative),
  ] as const;
  const implicitly = phrase(perhaps(common.using), w.implicitly);
  const defined = rule(
    [perhaps(phrase(whichever, w.aFunction, asShown)), ':?', relationInNotation],
    itself,
  );
  const nabla = perhaps(phrase(aSign(/^(?:∇|\\nabla)$/), { parse: aLetter }));
  return [
    slots.asking.add(
      rule(
        [
          request,
          'the',
          w.partialDerivative,
          'of',
          either(defined, formula),
          ',?',
          w.withRespectTo,
          aLetter,
        ],
        (given, name) => askValue(partialDerivative(given, name)),
      ),
      rule(
        [request, 'the', table(w, { gradient, laplacian }), nabla, ['of', w.forFunction], defined],
        (operation, given) =>
          symbolsOf(given).filter((name) => name !== 'e').length > 1 &&
          childrenOf(given)[0]?.kind === 'apply'
            ? askValue(operation(given))
            : undefined,
      ),
      rule(
        [request, slope, implicitly, anyPunctuation, perhaps(common.suppose), relationInNotation],
        applying(implicitDerivative),
      ),
      rule(
        [
          common.use,
          w.implicitly,
          common.inOrderTo,
          request,
          slope,
          anyPunctuation,
          perhaps(common.suppose),
          relationInNotation,
        ],
        applying(implicitDerivative),
      ),
    ),
  ];
}

/** "Find dy/dx if x² + y² = 25", where y is not alone on one side. */
export function withCurveDifferentiated(goal: Goal): Goal | undefined {
  const [curve, ...others] =
    isCall(goal.subject, 'derivative') && print(goal.subject) === 'derivative(y, x, 1)'
      ? goal.facts
      : [];
  const isImplicit =
    curve && others.length === 0 && sidesOf(curve)?.every((side) => nameOf(side) !== 'y');
  return isImplicit && symbolsOf(curve).includes('y')
    ? { ...goal, subject: implicitDerivative(curve), facts: [] }
    : undefined;
}
