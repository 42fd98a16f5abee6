// Where a fraction of polynomials has no value.

import {
  contains,
  type Expr,
  fail,
  isEqual,
  itemAt,
  nodesOf,
  print,
  symbolsOf,
} from '@quaestio/math';
import { defineOperation, type Taker } from '../../core/operation.js';
import { anyScalar } from '../../core/resolve.js';
import { zerosOf } from '../../solving/critical-points.js';
import { isRealNumber } from '../../solving/realness.js';
import { regionOf } from '../../solving/region.js';
import { CHECKED } from '../../steps/checks.js';
import { listed } from '../../values/members.js';
import { hasSymbol } from '../../values/terms.js';
import { finiteSet } from '../../values/value.js';

const aQuotient: Taker<{ plain: Expr; name: string; divisors: Expr[] }> = (term, context) => {
  const { plain } = anyScalar(term, context);
  const [name, ...others] = symbolsOf(plain);
  const divisors = nodesOf(plain).flatMap((node) =>
    node.kind === 'binary' && node.operator === '/' && hasSymbol(node.right) ? node.right : [],
  );
  const isOther = (node: Expr) =>
    node.kind === 'call' ||
    (node.kind === 'binary' && node.operator === '^' && !/^[1-9]\d*$/.test(print(node.right)));
  return name && others.length === 0 && divisors.length > 0 && !contains(plain, isOther)
    ? { plain, name, divisors }
    : fail('unsupported', 'a fraction of polynomials in one letter is needed');
};

export const excludedValues = defineOperation({
  name: 'excludedValues',
  takes: [aQuotient],
  solve([{ name, divisors }], context) {
    const zeros = zerosOf(divisors, name, context);
    return zeros.length > 0
      ? finiteSet(zeros, name)
      : fail('unsupported', 'no real value is excluded');
  },
  check([{ plain, name }], { members }, context) {
    // The domain is found by a chart of signs, and its gaps must be just these values.
    const spans = context.working.quietly(() => regionOf([isRealNumber(plain)], name, context));
    const gaps = spans.flatMap(({ to }) => (to ? [to.value] : []));
    const values = listed(members);
    return (
      gaps.length === values.length &&
      gaps.every((gap, index) => isEqual(gap, itemAt(values, index))) &&
      CHECKED.signs
    );
  },
  wording: {
    en: 'the values at which {0} is undefined',
    pt: 'os valores em que {0} não está definida',
    es: 'los valores en que {0} no está definida',
  },
});
