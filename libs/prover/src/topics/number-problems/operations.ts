import { fail, isConstant, itemAt, toExpression } from '@quaestio/math';
import { defineOperation } from '../../core/operation.js';
import { aList, membersOf } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { agree } from '../../values/evaluation.js';
import { distinctValues, listed } from '../../values/members.js';
import { finiteSet } from '../../values/value.js';

/** The numbers that were sought, in no particular order. */
export const theNumbersFound = defineOperation({
  name: 'theNumbers',
  takes: [aList],
  solve([numbers], context) {
    const values = membersOf(numbers, context).map(({ value }) => value);
    if (!values.every(isConstant)) fail('unsupported', 'the givens do not determine the numbers');
    return distinctValues(values).length === values.length
      ? finiteSet(values)
      : fail('unsupported', 'some of the numbers are equal');
  },
  check: ([{ parts }], { members }, context) =>
    listed(members).every((value, index) =>
      agree(toExpression(value), itemAt(parts, index).plain, context),
    ) && CHECKED.numerically,
  wording: { en: 'the numbers {0}', pt: 'os números {0}', es: 'los números {0}' },
});
