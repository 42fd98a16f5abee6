import { childrenOf, fail, symbolsOf } from '@quaestio/math';
import { requireNoGivens } from '../../answers/as-written.js';
import { functionOfOne } from '../../core/functions.js';
import type { Taker } from '../../core/operation.js';
import { asFormula } from '../../grammar/notation.js';
import { hasSymbol, nameOf, sidesOf } from '../../values/terms.js';
import type { FunctionOfOne } from '../../values/value.js';

/** A function however an exercise shows it: `f(x) = x²`, `y = x²` or `x²`. */
export const graphedFunction: Taker<FunctionOfOne> = (term, context) => {
  if (!hasSymbol(term) || term.kind === 'list') fail('notation', 'a function is needed');
  // Such a function's critical points are read by the topic of several variables.
  const [head] = sidesOf(term) ?? [];
  if (head?.kind === 'apply' && head.args.length > 1)
    fail('notation', 'a function of one letter is needed');
  const shown = asFormula(term) ?? fail('unsupported', 'a function given by one formula is needed');
  if (/^[rρ]$/.test(nameOf(childrenOf(term)[0] ?? term)) && sidesOf(term))
    fail('unsupported', 'the curve may be in polar coordinates');
  const given = functionOfOne(shown, context);
  requireNoGivens(context);
  if (context.positive.size > 0 || /^[kmn]$/.test(given.variable))
    fail('unsupported', 'the function may be meant on part of the line only');
  return symbolsOf(given.plain).join() === given.variable && !given.point
    ? given
    : fail('unsupported', 'a function of one letter alone is needed');
};
