import { binary, call, enclose, type Expr, literal, rational } from '@quaestio/math';
import {
  aNumeral,
  count,
  fractionInWords,
  isCutAtAnd,
  numberInWords,
} from '../../../grammar/numbers.js';
import { either, keeping, type Parser, shared } from '../../../grammar/parser.js';
import { aSign, rule } from '../../../grammar/rule.js';
import { w } from '../lexicon/words.js';

export const number: Parser<Expr> = shared(() =>
  either(
    keeping(aNumeral, ({ tokens }, start) => !/^0\d/.test(tokens[start]?.text ?? '')),
    rule([keeping(numberInWords, (input, start, end) => !isCutAtAnd(input, start, end))], (value) =>
      literal(value),
    ),
  ),
);

export const percentage: Parser<Expr> = shared(() =>
  rule([number, [aSign(/^%$/), w.percent]], (size) => call('percent', size)),
);

/** "3/4". One that is not less than 1 may be a date. */
const properFraction: Parser<Expr> = shared(() =>
  rule([count, '/', count], (top, bottom) =>
    top > 0 && top < bottom ? enclose(binary(literal(top), '/', literal(bottom))) : undefined,
  ),
);

/** "3/4" or "2 1/2", before the name of a measure. */
export const fractional: Parser<Expr> = shared(() =>
  either(
    properFraction,
    rule([count, properFraction], (whole, part) => enclose(binary(literal(whole), '+', part))),
  ),
);

/** What part of something is meant: "half", "two thirds", "3/4", "20%". */
export const share: Parser<Expr> = shared(() =>
  either(
    properFraction,
    fractionInWords,
    percentage,
    rule([w.half], () => literal(rational(1, 2))),
  ),
);

export const dozens: Parser<Expr> = shared(() =>
  either(
    rule([number, w.dozen], (size) => enclose(binary(size, '*', literal(12)))),
    rule(['a', w.dozen], () => literal(12)),
  ),
);
