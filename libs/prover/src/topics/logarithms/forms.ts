import { binary, estimate, type Expr, fail, print, relation } from '@quaestio/math';
import { defineWritten } from '../../answers/as-written.js';
import { unevaluated } from '../../core/takers.js';
import { itself } from '../../grammar/rule.js';
import { CHECKED } from '../../steps/checks.js';
import { agree } from '../../values/evaluation.js';
import { hasSymbol, sidesOf } from '../../values/terms.js';
import type { Worded } from '../../words/word.js';
import { asLogarithm, logarithmShown } from './laws.js';

/** `base ^ exponent = power`. */
interface Triple {
  base: Expr;
  exponent: Expr;
  power: Expr;
}

const asPower = ({ base, exponent, power }: Triple) =>
  relation(binary(base, '^', exponent), '=', power);
const asLogarithmic = ({ base, exponent, power }: Triple) =>
  relation(logarithmShown({ argument: power, base }), '=', exponent);

/** The one side of an equation that `read` accepts, with the other side. */
function tripleIn(equation: Expr, read: (side: Expr, other: Expr) => Triple | undefined): Triple {
  const [left, right] = sidesOf(equation) ?? fail('notation', 'an equation is needed');
  const [triple, ...others] = [read(left, right), read(right, left)].filter(
    (one) => one !== undefined,
  );
  if (!triple || others.length > 0)
    return fail('unsupported', 'it is unclear which side is to be rewritten');
  const isNoBase =
    !hasSymbol(triple.base) && !(estimate(triple.base) > 0 && estimate(triple.base) !== 1);
  return isNoBase || estimate(triple.power) <= 0
    ? fail('undefined', 'there is no such logarithm')
    : triple;
}

const fromLogarithm = (side: Expr, exponent: Expr): Triple | undefined => {
  const found = asLogarithm(side);
  return found && { base: found.base, exponent, power: found.argument };
};

const fromPower = (side: Expr, power: Expr): Triple | undefined =>
  side.kind === 'binary' && side.operator === '^'
    ? { base: side.left, exponent: side.right, power }
    : undefined;

/** The second route: with numbers alone both forms are true, and otherwise the new one reads back as the old. */
function conversion(name: string, wording: Worded, forwards: boolean) {
  const [read, readBack] = forwards ? [fromLogarithm, fromPower] : [fromPower, fromLogarithm];
  return defineWritten({
    name,
    takes: [unevaluated],
    solve: ([equation]) => (forwards ? asPower : asLogarithmic)(tripleIn(equation, read)),
    check([equation], result, context) {
      const [left, right] = sidesOf(result) ?? [];
      const back = left && right && readBack(left, right);
      if (!left || !right || !back || (!hasSymbol(result) && !agree(left, right, context)))
        return false;
      return print(asPower(back)) === print(asPower(tripleIn(equation, read))) && CHECKED.backwards;
    },
    write: itself,
    wording,
  });
}

export const inExponentialForm = conversion(
  'exponentialForm',
  { en: '{0} in exponential form', pt: '{0} na forma exponencial', es: '{0} en forma exponencial' },
  true,
);
export const inLogarithmicForm = conversion(
  'logarithmicForm',
  { en: '{0} in logarithmic form', pt: '{0} na forma logarítmica', es: '{0} en forma logarítmica' },
  false,
);

export const withBaseChanged = defineWritten({
  name: 'changeOfBase',
  takes: [unevaluated, unevaluated],
  solve([given, base]) {
    const old = asLogarithm(given) ?? fail('unsupported', 'one logarithm is needed');
    return binary(
      logarithmShown({ argument: old.argument, base }),
      '/',
      logarithmShown({ argument: old.base, base }),
    );
  },
  check: ([given], result, context) => agree(given, result, context) && CHECKED.numerically,
  write: itself,
  wording: { en: '{0} in base {1}', pt: '{0} na base {1}', es: '{0} en base {1}' },
});
