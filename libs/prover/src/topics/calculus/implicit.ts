// The derivative along a curve that an equation gives.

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
  toSingleFraction,
} from '@quaestio/math';
import { defineWritten } from '../../answers/as-written.js';
import { askValue, type Goal } from '../../core/clause.js';
import { operationOf } from '../../core/operation.js';
import { unevaluated } from '../../core/takers.js';
import { common } from '../../grammar/common-words.js';
import {
  anyPunctuation,
  asFormula,
  formula,
  relationInNotation,
  stop,
} from '../../grammar/notation.js';
import { request } from '../../grammar/requests.js';
import { itself, perhaps, phrase, type Phrase, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import { exactly } from '../../values/evaluation.js';
import { nameOf, sidesOf } from '../../values/terms.js';
import { applying } from '../features/frames.js';
import { partial, stepsChecked } from './partials.js';
import { w } from './words.js';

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

export function questionsOnImplicitCurves(): Offer[] {
  const shown = (pattern: RegExp): Phrase => ({
    parse: rule([formula], (one) => pattern.test(print(one)) || undefined),
  });
  const byLeibniz = shown(/^derivative\(y, x, 1\)$/);
  const primed = phrase(shown(/^y$/), "'");
  const slope = [byLeibniz, primed, phrase('the', w.derivative)] as const;
  const implicitly = phrase(perhaps(common.using), w.implicitly);
  return [
    slots.asking.add(
      rule(
        [
          request,
          perhaps('a', w.formulaFor),
          perhaps('the', w.derivative),
          [byLeibniz, primed],
          perhaps(w.atPoint, shown(/^\(x, y\)$/)),
          [stop, w.forFunction],
          relationInNotation,
        ],
        (curve) => (asFormula(curve) ? undefined : askValue(implicitDerivative(curve))),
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
  const isDerivative =
    isCall(goal.subject, 'derivative') || operationOf(goal.subject)?.name === 'derivative';
  const isSlope = isDerivative && /^y, (?:x, )?1$/.test(print(list(childrenOf(goal.subject))));
  const [curve, ...others] = isSlope ? goal.facts : [];
  const isImplicit =
    curve && others.length === 0 && sidesOf(curve)?.every((side) => nameOf(side) !== 'y');
  return isImplicit && symbolsOf(curve).includes('y')
    ? { ...goal, subject: implicitDerivative(curve), facts: [] }
    : undefined;
}
