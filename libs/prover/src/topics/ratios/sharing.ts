import { binary, enclose, type Expr, fail, itemAt, literal, signOf } from '@quaestio/math';
import { defineOperation } from '../../core/operation.js';
import { givesBack, membersFor, quantity, smallCount } from '../../core/takers.js';
import { folded } from '../../values/terms.js';
import { scalar } from '../../values/value.js';

/** `shareOf(whole, weights, which)`, counted from 1. */
export const shareOf = defineOperation({
  name: 'share',
  takes: [quantity, membersFor('listed'), smallCount],
  solve([whole, weights, position]) {
    if (weights.some(({ kind, value }) => kind !== 'real' || signOf(value) <= 0)) {
      fail('unsupported', 'only a share by positive numbers is covered');
    }
    const onePart = binary(
      whole.plain,
      '/',
      enclose(
        folded(
          '+',
          weights.map(({ plain }) => plain),
        ),
      ),
    );
    const share = binary(onePart, '*', itemAt(weights, position - 1).plain);
    return whole.kind === 'angle' ? { kind: whole.kind, plain: share } : scalar(share);
  },
  // Each other share is in proportion to this one, and together they are the whole.
  check([whole, weights, position], { plain }, context) {
    const own = enclose(itemAt(weights, position - 1).plain);
    const all = weights.map((weight) => binary(binary(plain, '/', own), '*', weight.plain));
    return givesBack(folded('+', all), whole.plain, context);
  },
  answer: { prefersDecimals: true },
  wording: {
    en: 'share {2} of {0}, in proportion to {1}',
    pt: 'a parte {2} de {0}, proporcional a {1}',
    es: 'la parte {2} de {0}, proporcional a {1}',
  },
});

export const inverseOf = (weight: Expr): Expr => binary(literal(1), '/', enclose(weight));
