import {
  call,
  childrenOf,
  contains,
  divide,
  type Exact,
  type Expr,
  fail,
  isConstant,
  mapChildren,
  print,
  substitute,
  subtract,
  symbol,
  symbolsOf,
  toExpression,
  unless,
  variable,
} from '@quaestio/math';
import { defineWritten, named } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import type { Taker } from '../../core/operation.js';
import { itself } from '../../grammar/rule.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, exactly } from '../../values/evaluation.js';
import { at, conjuncts, sidesOf } from '../../values/terms.js';
import { centralConic, LETTERS, otherAxis, squareOf, standardEquation } from '../conics/conic.js';

const PARAMETER = 't';

/** `x = …` and `y = …`, each in t alone. */
const coordinates: Taker<[x: Expr, y: Expr]> = (term) => {
  const [x, y] = ['x', 'y'].map(
    (name) =>
      conjuncts(term)
        .map(sidesOf)
        .find((sides) => sides && [name, `${name}(t)`].includes(print(sides[0])))?.[1],
  );
  const isInParameter = (formula: Expr) => symbolsOf(formula).join() === PARAMETER;
  return x && y && conjuncts(term).length === 2 && [x, y].every(isInParameter)
    ? [x, y]
    : fail('unsupported', 'x and y as functions of t are needed');
};

/** The scale and the offset of a formula that is linear in one of its parts. */
function linearInPart(
  formula: Expr,
  part: Expr,
  context: Context,
): [offset: Exact, scale: Exact] | undefined {
  const asLetter = (node: Expr): Expr =>
    print(node) === print(part) ? symbol('part') : mapChildren(node, asLetter);
  const parts = unless(['unsupported'], () =>
    coefficientsIn(exactly(asLetter(formula), context), 'part'),
  );
  const [offset, scale, ...higher] = contains(formula, restrictsDomain) ? [] : (parts ?? []);
  return offset && scale && higher.length === 0 && [offset, scale].every(isConstant)
    ? [offset, scale]
    : undefined;
}

/** A coordinate that is linear in t takes every value, so the curve is the whole graph. So is a full turn an ellipse. */
function eliminated(formulas: [Expr, Expr], context: Context): Expr {
  const t = symbol(PARAMETER);
  for (const axis of [0, 1] as const) {
    const [offset, scale] = linearInPart(formulas[axis], t, context) ?? [];
    if (!offset || !scale) continue;
    const solved = toExpression(divide(subtract(variable(LETTERS[axis]), offset), scale));
    return named(
      LETTERS[otherAxis(axis)],
      toExpression(exactly(at(formulas[otherAxis(axis)], PARAMETER, solved), context)),
    );
  }
  for (const [ofX = '', ofY = ''] of [
    ['cos', 'sin'],
    ['sin', 'cos'],
  ]) {
    const [x, y] = [
      linearInPart(formulas[0], call(ofX, t), context),
      linearInPart(formulas[1], call(ofY, t), context),
    ];
    if (x && y)
      return standardEquation(centralConic([x[0], y[0]], [squareOf(x[1]), squareOf(y[1])]));
  }
  return fail('unsupported', 'eliminating this parameter is not covered');
}

export const withoutParameter = defineWritten({
  name: 'eliminateParameter',
  takes: [coordinates],
  solve: ([formulas], context) => eliminated(formulas, context),
  check([[x, y]], equation, context) {
    const [left, right] = childrenOf(
      substitute(
        equation,
        new Map([
          ['x', x],
          ['y', y],
        ]),
      ),
    );
    return (
      left !== undefined &&
      right !== undefined &&
      agree(left, right, context) &&
      CHECKED.bySubstitution
    );
  },
  write: itself,
  arrangement: 'family',
  wording: { en: '{0}, without t', pt: '{0}, sem t', es: '{0}, sin t' },
});
