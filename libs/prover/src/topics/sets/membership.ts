import {
  approximateReal,
  type Exact,
  type Expr,
  fail,
  isCall,
  nodesOf,
  print,
  symbol,
  unless,
  withoutSign,
} from '@quaestio/math';
import { truthSolution } from '../../answers/verdicts.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { anyScalar } from '../../core/resolve.js';
import { CHECKED } from '../../steps/checks.js';
import { checked } from '../../values/evaluation.js';
import type { Written } from '../../values/value.js';

/** Undefined where the notation has no real value, as √−4 and 1/0 have none. */
const realValue: Taker<{ plain: Expr; value: Exact | undefined }> = (term, context) => {
  const { plain, kind } = anyScalar(term, context);
  if (kind !== 'real') fail('unsupported', 'a number is needed');
  return { plain, value: unless(['undefined'], () => checked(plain, context)) };
};

const hasNoRealEstimate = (plain: Expr) =>
  unless(['undefined'], () => approximateReal(plain)) === undefined;

/** Is a number real? With two roots of negative numbers, as in √−2 · √−8, books disagree. */
export const membershipOfReals = defineOperation({
  name: 'isRealNumber',
  takes: [realValue],
  solve([{ plain, value }]): Written {
    const roots = nodesOf(plain).filter((node) => isCall(node, 'sqrt', 'root'));
    if (!value && withoutSign(plain) !== roots[0])
      fail('unsupported', 'it may be real among the complex numbers');
    return { kind: 'written', shown: symbol(`${print(plain)} ${value ? '∈' : '∉'} ℝ`) };
  },
  check: ([{ plain, value }]) => hasNoRealEstimate(plain) === !value && CHECKED.numerically,
  present: ({ shown }, context) => ({
    ...truthSolution(shown, print(shown).includes('∈'), context),
    text: () => print(shown),
  }),
  wording: { en: 'whether {0} is real', pt: 'se {0} é real', es: 'si {0} es real' },
});
