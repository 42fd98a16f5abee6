import {
  asRational,
  binary,
  childrenOf,
  type Expr,
  fail,
  hasForm,
  isNegative,
  itemAt,
  lcm,
  list,
  literal,
  negate,
  type Rational,
} from '@quaestio/math';
import { defineWritten } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { unevaluated } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, checked } from '../../values/evaluation.js';
import { isPlainFraction } from '../../values/terms.js';

const aFraction = (term: Expr, context: Context): Rational =>
  (isPlainFraction(term) && asRational(checked(term, context))) ||
  fail('unsupported', 'a fraction of numbers is needed');

export const overCommonDenominator = defineWritten({
  name: 'commonDenominator',
  takes: [unevaluated],
  solve([fractions], context) {
    const values = childrenOf(fractions).map((one) => aFraction(one, context));
    if (!childrenOf(fractions).every((one) => hasForm(one, 'simplest')))
      fail('unsupported', 'a fraction may be meant to be cancelled first or not');
    const common = values.map(({ d }) => d).reduce(lcm);
    return values.map((value) => {
      const size = binary(literal(value.abs().mul(common)), '/', literal(common));
      return isNegative(value) ? negate(size) : size;
    });
  },
  check: ([fractions], found, context) =>
    found.every((one, place) => agree(one, itemAt(childrenOf(fractions), place), context)) &&
    CHECKED.numerically,
  write: (found) => list(found),
  wording: {
    en: '{0}, over their least common denominator',
    pt: '{0}, com o menor denominador comum',
    es: '{0}, con el mínimo común denominador',
  },
});
