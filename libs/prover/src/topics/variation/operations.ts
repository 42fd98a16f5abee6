import { defineOperation } from '../../core/operation.js';
import { anyScalar } from '../../core/resolve.js';
import { letterName } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { nameOf } from '../../values/terms.js';
import { inNotation } from '../../words/word.js';

/** `lawOf(y, k·x)`: the formula for a letter, once the givens have fixed its constant. */
export const lawOf = defineOperation({
  name: 'variationLaw',
  takes: [letterName, anyScalar],
  solve: ([, formula]) => formula,
  check: ([, formula], result) => result === formula && CHECKED.bySubstitution,
  answer: {
    mayBeFormula: true,
    isNamedBy: (left, [letter]) => letter !== undefined && nameOf(left) === nameOf(letter),
  },
  wording: inNotation('{0} = {1}'),
});
