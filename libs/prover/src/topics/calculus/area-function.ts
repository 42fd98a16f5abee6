// The derivative of an integral with x in its bounds, by the fundamental theorem of calculus.

import {
  binary,
  childrenOf,
  contains,
  estimate,
  type Expr,
  isBinary,
  isCall,
  itemAt,
  list,
  nodesOf,
  symbolsOf,
  toExpression,
  withConstants,
} from '@quaestio/math';
import { requireNoGivens } from '../../answers/as-written.js';
import type { Goal } from '../../core/clause.js';
import { bodyOf } from '../../core/functions.js';
import { defineOperation, operationOf } from '../../core/operation.js';
import { letterName, pureNumber, unevaluated, type Worked } from '../../core/takers.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { CHECKED } from '../../steps/checks.js';
import { at, countIn, isConstantNamed, nameOf } from '../../values/terms.js';
import { scalar } from '../../values/value.js';
import { inNotation } from '../../words/word.js';
import { slopeOf } from './slopes.js';

const STEP = 1e-4;

const slopeOfArea = defineOperation({
  name: 'derivativeOfIntegral',
  takes: [unevaluated, letterName, pureNumber, pureNumber],
  solve([integrand, name, from, to], context) {
    requireNoGivens(context);
    const gainAt = ({ plain, value }: Worked) =>
      binary(at(integrand, name, plain), '*', toExpression(slopeOf(value, 'x', context)));
    return scalar(binary(gainAt(to), '-', gainAt(from)));
  },
  // A small step in x adds a thin strip at each bound.
  check([integrand, name, from, to], { plain }) {
    const strip = (bound: Expr, x: number) => {
      const [start, end] = [estimate(bound, { x: x - STEP }), estimate(bound, { x: x + STEP })];
      return estimate(integrand, { [name]: (start + end) / 2 }) * (end - start);
    };
    const agrees = (x: number) => {
      const slope = estimate(plain, { x });
      return (
        Math.abs((strip(to.plain, x) - strip(from.plain, x)) / (2 * STEP) - slope) <
        1e-5 * (1 + Math.abs(slope))
      );
    };
    return [0.37, 0.81].every(agrees) && CHECKED.byDefinition;
  },
  variableAt: 1,
  answer: { mayBeFormula: true },
  wording: inNotation('d/dx ∫[{2}; {3}] ({0}) d{1}'),
});

/** Only for an integrand that is defined everywhere, and so is continuous between any bounds. */
export function withAreaFunction(goal: Goal): Goal | undefined {
  const { subject } = goal;
  const isFirstDerivative =
    operationOf(subject)?.name === 'derivative' && countIn(subject, 1) === 1;
  const shown = isFirstDerivative ? itemAt(childrenOf(subject), 0) : undefined;
  const [integrand, letter, from, to] =
    shown && isCall(bodyOf(shown), 'integral') ? childrenOf(bodyOf(shown)) : [];
  if (!shown || !integrand || !letter || !from || !to || nameOf(letter) === 'x') return undefined;
  const isSmooth = (node: Expr) =>
    (!restrictsDomain(node) ||
      childrenOf(node)
        .slice(0, 1)
        .some((base) => isBinary(node, '^') && isConstantNamed(base, 'e'))) &&
    (node.kind !== 'call' || isCall(node, 'sin', 'cos', 'exp', 'atan'));
  const isPlain =
    nodesOf(withConstants(integrand, ['e'])).every(isSmooth) &&
    symbolsOf(integrand).every((name) => name === 'e' || name === nameOf(letter)) &&
    symbolsOf(shown).every((name) => ['e', 'x', nameOf(letter)].includes(name)) &&
    symbolsOf(from, to).join() === 'x' &&
    !contains(list([integrand, from, to]), ({ kind }) => kind === 'apply');
  return isPlain ? { ...goal, subject: slopeOfArea(integrand, letter, from, to) } : undefined;
}
