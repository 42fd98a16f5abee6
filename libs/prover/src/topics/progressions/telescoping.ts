// ∑ c/((n + a)(n + b)) up to ∞, where a and b differ by a whole number.

import {
  asFraction,
  asInteger,
  divide,
  estimate,
  exact,
  fail,
  isConstant,
  itemAt,
  multiply,
  order,
  subtract,
  sumOf,
  symbolsOf,
  toExpression,
} from '@quaestio/math';
import { defineOperation } from '../../core/operation.js';
import { letterName, unevaluated, wholeNumber } from '../../core/takers.js';
import { zerosOf } from '../../solving/critical-points.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { exactly } from '../../values/evaluation.js';
import { scalarOf } from '../../values/value.js';
import { inNotation } from '../../words/word.js';

const TERMS_ADDED = 4000;
const WIDEST_GAP = 12n;

export const telescopingSum = defineOperation({
  name: 'endlessSum',
  takes: [unevaluated, letterName, wholeNumber],
  solve([term, index, from], context) {
    const { top, bottom } = asFraction(exactly(term, context));
    const coefficients =
      symbolsOf(term).join() === index && isConstant(top) ? coefficientsIn(bottom, index) : [];
    const [low, high] =
      coefficients.length === 3 ? zerosOf([toExpression(bottom)], index, context) : [];
    const gap = low && high && asInteger(subtract(high, low));
    if (!low || !high || !gap || gap > WIDEST_GAP || order(high, exact(from)) >= 0)
      return fail('unsupported', 'only a geometric or a telescoping series is summed without end');
    // All but the first few terms of 1/(n − high) cancel against 1/(n − low).
    const kept = Array.from({ length: Number(gap) }, (_, step) =>
      divide(exact(1), subtract(exact(from + BigInt(step)), high)),
    );
    return scalarOf(
      divide(multiply(top, sumOf(kept)), multiply(itemAt(coefficients, 2), exact(gap))),
    );
  },
  // What is left after n terms is close to n times the last of them.
  check([term, index, from], { plain }) {
    const end = Number(from) + TERMS_ADDED;
    const termAt = (place: number) => estimate(term, { [index]: place });
    let sum = termAt(end) * end;
    for (let place = Number(from); place < end; place++) sum += termAt(place);
    return Math.abs(sum / estimate(plain) - 1) < 1e-4 && CHECKED.byDefinition;
  },
  variableAt: 1,
  wording: inNotation('∑[{1} = {2}; ∞] ({0})'),
});
