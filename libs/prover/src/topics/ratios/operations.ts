import {
  asRational,
  binary,
  call,
  childrenOf,
  type DecimalMark,
  divide,
  exact,
  type Expr,
  fail,
  isEqual,
  itemAt,
  lcm,
  literal,
  print,
  rational,
  signOf,
} from '@quaestio/math';
import { candidateValue } from '../../answers/candidates.js';
import { applies, defineOperation } from '../../core/operation.js';
import type { Solution } from '../../core/solution.js';
import { aList, givesBack, quantity, valueOfKind } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { combineScalars } from '../../values/arithmetic.js';
import { agree, checked, exactly } from '../../values/evaluation.js';
import { distinctValues } from '../../values/members.js';
import { isNumeral, isPlainFraction } from '../../values/terms.js';
import { scalar, type Tuple } from '../../values/value.js';

const aRatio = valueOfKind('ratio');

const ratioText = ({ parts }: Tuple, mark: DecimalMark) =>
  parts.map(({ plain }) => print(plain, mark)).join(' : ');

/** The parts of `6 : 9 : 15`, which notation reads as two divisions. */
export function colonParts(expr: Expr): Expr[] {
  if (expr.kind !== 'binary' || !expr.isColon) return [expr];
  return [...(expr.left.enclosed ? [expr.left] : colonParts(expr.left)), expr.right];
}

export const ratio = defineOperation({
  name: 'ratio',
  takes: [aList],
  solve: ([{ parts }]): Tuple => ({ kind: 'ratio', parts }),
  check: ([written], { parts }) => parts === written.parts && CHECKED.eachStep,
  present: () => fail('notation', 'a ratio by itself asks nothing'),
  wording: { en: 'the ratio {0}', pt: 'a razão {0}', es: 'la razón {0}' },
});

/** "The ratio of 6 to 8", as one number. */
export const ratioBetween = defineOperation({
  name: 'ratioBetween',
  takes: [quantity, quantity],
  solve: ([a, b]) => combineScalars(a, '/', b),
  check: ([a, b], { plain }, context) => givesBack(binary(plain, '*', b.plain), a.plain, context),
  answer: { mayBeFormula: true, reads: 'ratio' },
  wording: {
    en: 'the ratio of {0} to {1}',
    pt: 'a razão entre {0} e {1}',
    es: 'la razón entre {0} y {1}',
  },
});

export const simplestRatio = defineOperation({
  name: 'simplestRatio',
  takes: [aRatio],
  solve([{ parts }], context): Tuple {
    const values = parts.map(({ plain }) => checked(plain, context));
    const shares = values.map((value) => asRational(divide(value, itemAt(values, 0))));
    const isAlike = new Set(parts.map(({ kind }) => kind)).size === 1;
    if (
      !isAlike ||
      !shares.every((share) => share !== undefined) ||
      values.some((value) => signOf(value) <= 0)
    ) {
      return fail('unsupported', 'only a ratio of like, positive amounts is covered');
    }
    const scale = rational(shares.reduce((common, { d }) => lcm(common, d), 1n));
    return { kind: 'ratio', parts: shares.map((share) => scalar(literal(share.mul(scale)))) };
  },
  check([before], after, context) {
    const [first, firstAfter] = [itemAt(before.parts, 0).plain, itemAt(after.parts, 0).plain];
    const isProportional = before.parts.every(({ plain }, index) =>
      agree(
        binary(plain, '*', firstAfter),
        binary(first, '*', itemAt(after.parts, index).plain),
        context,
      ),
    );
    const common = call('gcd', ...after.parts.map(({ plain }) => plain));
    return isProportional && agree(common, literal(1), context) && CHECKED.byDefinition;
  },
  present: (result, context): Solution => ({
    text: (mark) => ratioText(result, mark),
    judge(candidate) {
      const offered = applies(candidate, ratio)
        ? childrenOf(itemAt(childrenOf(candidate), 0))
        : colonParts(candidate);
      const parts =
        offered.length === 1 && isPlainFraction(candidate) ? childrenOf(candidate) : offered;
      if (parts.length === 1) return 'unread';
      if (parts.length !== result.parts.length) return 'mismatch';
      const scales = parts.map((part, index) =>
        divide(candidateValue(part, context), exactly(itemAt(result.parts, index).plain, context)),
      );
      if (distinctValues(scales).length > 1) return 'mismatch';
      return parts.every(isNumeral) && isEqual(itemAt(scales, 0), exact(1)) ? 'match' : 'near';
    },
  }),
  wording: { en: '{0}, simplified', pt: '{0}, simplificada', es: '{0}, simplificada' },
});
