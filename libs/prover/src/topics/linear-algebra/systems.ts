import {
  binary,
  exact,
  type Expr,
  fail,
  isConstant,
  itemAt,
  negative,
  symbol,
  symbolsOf,
  toExpression,
} from '@quaestio/math';
import { defineWritten } from '../../answers/as-written.js';
import { unevaluated } from '../../core/takers.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, exactly } from '../../values/evaluation.js';
import { conjuncts, folded, hasSymbol, sidesOf } from '../../values/terms.js';
import { gapOf } from '../conics/conic.js';

/** The columns follow the alphabet, as books order x, y and z. */
export const augmentedMatrix = defineWritten({
  name: 'augmentedMatrix',
  takes: [unevaluated],
  solve([system], context) {
    const names = symbolsOf(system).sort();
    if (!names.every((name) => /^[xyz]$/.test(name)))
      fail('unsupported', 'the order of the unknowns is unclear');
    const rows = conjuncts(system).map((equation) => {
      const [left, right] =
        sidesOf(equation) ?? fail('unsupported', 'a system of equations is needed');
      if (hasSymbol(right)) fail('unsupported', 'an equation has unknowns on its right side');
      let rest = exactly(binary(left, '-', right), context);
      const row = names.map((name) => {
        const [others = exact(0), own = exact(0), ...higher] = coefficientsIn(rest, name);
        rest = others;
        return higher.length === 0 && isConstant(own)
          ? own
          : fail('unsupported', 'the system is not linear');
      });
      return [...row, negative(rest)].map(toExpression);
    });
    return { names, rows };
  },
  check: ([system], { names, rows }, context) =>
    conjuncts(system).every((equation, index) => {
      const row = itemAt(rows, index);
      const left = folded(
        '+',
        names.map((name, column) => binary(itemAt(row, column), '*', symbol(name))),
      );
      return agree(binary(left, '-', itemAt(row, -1)), gapOf(equation), context);
    }) && CHECKED.backwards,
  write: ({ rows }): Expr => ({ kind: 'matrix', rows }),
  wording: {
    en: 'the augmented matrix of {0}',
    pt: 'a matriz aumentada de {0}',
    es: 'la matriz aumentada de {0}',
  },
});
