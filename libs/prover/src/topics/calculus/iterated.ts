// Double and triple integrals whose inner bounds depend on the outer letters.

import {
  binary,
  childrenOf,
  contains,
  estimate,
  type Expr,
  fail,
  isCall,
  list,
  symbol,
  symbolsOf,
  toExpression,
} from '@quaestio/math';
import { requireNoGivens } from '../../answers/as-written.js';
import { defineOperation } from '../../core/operation.js';
import { unevaluated } from '../../core/takers.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { exactly } from '../../values/evaluation.js';
import { at, nameOf } from '../../values/terms.js';
import { scalarOf } from '../../values/value.js';
import { inNotation } from '../../words/word.js';
import { Integrator } from './integrator.js';
import { BY_QUADRATURE, nodesOnUnitInterval } from './quadrature.js';

interface Layer {
  name: string;
  from: Expr;
  to: Expr;
}

/** `integral(integral(body, y, …), x, …)` as its body and its layers, the innermost first. */
function layersOf(node: Expr): { body: Expr; layers: Layer[] } {
  const [inner, letter, from, to] = isCall(node, 'integral') ? childrenOf(node) : [];
  if (!inner || !letter || !from || !to) return { body: node, layers: [] };
  const { body, layers } = layersOf(inner);
  return { body, layers: [...layers, { name: nameOf(letter), from, to }] };
}

const NODES = nodesOnUnitInterval(7);

function nestedQuadrature(body: Expr, layers: Layer[], values: Record<string, number>): number {
  const outer = layers.at(-1);
  if (!outer) return estimate(body, values);
  const [from, to] = [estimate(outer.from, values), estimate(outer.to, values)];
  const inner = layers.slice(0, -1);
  return NODES.reduce(
    (sum, { share, weight }) =>
      sum +
      weight *
        (to - from) *
        nestedQuadrature(body, inner, { ...values, [outer.name]: from + share * (to - from) }),
    0,
  );
}

/** Its second operand lists each letter and its bounds, the innermost first. */
const iteratedIntegral = defineOperation({
  name: 'iteratedIntegral',
  takes: [unevaluated, unevaluated],
  solve([body, ranges], context) {
    requireNoGivens(context);
    if (contains(body, restrictsDomain)) fail('unsupported', 'the integrand may not be continuous');
    const layers = childrenOf(ranges).map((range): Layer => {
      const [from = range, letter = range, to = range] = childrenOf(range);
      return { name: nameOf(letter), from, to };
    });
    const value = layers.reduce(
      (integrand, { name, from, to }) => {
        const primitive = toExpression(new Integrator(name, context).integrate(integrand));
        return exactly(binary(at(primitive, name, to), '-', at(primitive, name, from)), context);
      },
      exactly(body, context),
    );
    return { ...scalarOf(value), layers };
  },
  check: ([body], { plain, layers }) =>
    Math.abs(nestedQuadrature(body, layers, {}) - estimate(plain)) <
      1e-7 * (1 + Math.abs(estimate(plain))) && BY_QUADRATURE,
  hasRealLetters: true,
  wording: inNotation('∫ ({0}) [{1}]'),
});

export function readIteratedIntegral(node: Expr): Expr | undefined {
  const { body, layers } = layersOf(node);
  if (
    layers.length > 3 ||
    !layers.slice(0, -1).some(({ from, to }) => symbolsOf(from, to).some((name) => name !== 'e'))
  )
    return undefined;
  const ranges = layers.map(({ name, from, to }): Expr => ({
    kind: 'relation',
    comparators: ['≤', '≤'],
    operands: [from, symbol(name), to],
  }));
  return iteratedIntegral(body, list(ranges));
}
