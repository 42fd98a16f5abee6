import {
  binary,
  childrenOf,
  contains,
  exact,
  type Exact,
  type Expr,
  fail,
  isCall,
  isConstant,
  itemAt,
  negative,
  relation,
  symbol,
  symbolsOf,
  toExpression,
} from '@quaestio/math';
import { defineWritten } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { resolveGap } from '../../core/resolve.js';
import { unevaluated } from '../../core/takers.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, exactly } from '../../values/evaluation.js';
import { allOf, conjuncts, folded, hasSymbol, sidesOf } from '../../values/terms.js';
import { gapOf } from '../conics/conic.js';

/** The coefficients of a linear equation, and then its constant. */
export function rowOfEquation(equation: Expr, names: string[], context: Context): Exact[] {
  const [left, right] = sidesOf(equation) ?? [];
  const gap = left && right && resolveGap(left, right, context);
  if (!gap || contains(gap, restrictsDomain))
    return fail('unsupported', 'a linear equation is needed');
  let rest = exactly(gap, context);
  const row = names.map((name) => {
    const [others = exact(0), own = exact(0), ...higher] = coefficientsIn(rest, name);
    rest = others;
    return higher.length === 0 && isConstant(own)
      ? own
      : fail('unsupported', 'the equation is not linear');
  });
  return [...row, negative(rest)];
}

/** The columns follow the alphabet, as books order x, y and z. */
export const augmentedMatrix = defineWritten({
  name: 'augmentedMatrix',
  takes: [unevaluated],
  solve([system], context) {
    const names = symbolsOf(system).sort();
    if (!names.every((name) => /^[xyz]$/.test(name)))
      fail('unsupported', 'the order of the unknowns is unclear');
    if (conjuncts(system).some((equation) => childrenOf(equation).slice(1).some(hasSymbol)))
      fail('unsupported', 'an equation has unknowns on its right side');
    const rows = conjuncts(system).map((one) =>
      rowOfEquation(one, names, context).map(toExpression),
    );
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

/** The equations of an augmented matrix, in x, y and z. */
export function systemOf(shown: Expr): Expr | undefined {
  const [matrix = shown] = isCall(shown, 'augmented') ? childrenOf(shown) : [];
  if (matrix.kind !== 'matrix' || hasSymbol(matrix) || itemAt(matrix.rows, 0).length > 4)
    return undefined;
  const equations = matrix.rows.map((row) => {
    const terms = row
      .slice(0, -1)
      .map((entry, column) => binary(entry, '*', symbol('xyz'.charAt(column))));
    return relation(folded('+', terms), '=', itemAt(row, -1));
  });
  return allOf(equations);
}
