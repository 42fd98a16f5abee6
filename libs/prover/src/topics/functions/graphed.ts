import { fail, symbolsOf } from '@quaestio/math';
import { functionOfOne } from '../../core/functions.js';
import type { Taker } from '../../core/operation.js';
import { asFormula } from '../../grammar/notation.js';
import { hasSymbol } from '../../values/terms.js';
import type { FunctionOfOne } from '../../values/value.js';

/** A function however an exercise shows it: `f(x) = x²`, `y = x²` or `x²`. */
export const graphedFunction: Taker<FunctionOfOne> = (term, context) => {
  if (!hasSymbol(term) || term.kind === 'list') fail('notation', 'a function is needed');
  const shown = asFormula(term) ?? fail('unsupported', 'a function given by one formula is needed');
  const given = functionOfOne(shown, context);
  return symbolsOf(given.plain).join() === given.variable && !given.point
    ? given
    : fail('unsupported', 'a function of one letter alone is needed');
};
