import {
  binary,
  call,
  childrenOf,
  contains,
  enclose,
  type Expr,
  isBinary,
  isCall,
  literal,
  negate,
  print,
  rational,
} from '@quaestio/verifier/internal';
import { either, flag, type Parser, rule, shared } from '../combinators.js';
import { BLANK } from '../prepare-tokens.js';
import { currencySign, quantity, temperatureScale, unit } from './measures.js';
import { formula, isLooseSum, isPlainFraction } from './notation.js';
import { fractionInWords, numeral, spelledNumber } from './numbers.js';

const amount: Parser<Expr> = shared(() => {
  // The 5 of "5m" or "5h30", which notation would read on past.
  const bare = rule([flag('-'), numeral], (minus, size) => (minus ? negate(size) : size));
  return rule([either(formula, spelledNumber, bare)], (size) => {
    const isLetter = size.kind === 'symbol' && size.name !== BLANK;
    const isOpen =
      isLooseSum(size) || (!size.enclosed && isBinary(size, '/') && !isPlainFraction(size));
    return isLetter || isOpen ? undefined : size;
  });
});

const measureOf = (expr: Expr) => print(childrenOf(expr).at(-1) ?? expr);

/** "2 h 30 min": an amount told in two units. */
function compound(large: Expr, small: Expr): Expr | undefined {
  const isNegative = contains(binary(large, '+', small), (node) => node.kind === 'negate');
  return isNegative || measureOf(large) === measureOf(small)
    ? undefined
    : enclose(binary(large, '+', small));
}

/** An amount with its unit, currency or temperature scale. */
export const measured: Parser<Expr> = shared(() => {
  const single = shared(() =>
    either(
      rule([amount, unit], quantity),
      rule(['a', unit], (measure) => quantity(literal(1), measure)),
      rule([fractionInWords, 'a?', unit], quantity),
      rule(['half', 'a', unit], (measure) => quantity(literal(rational(1, 2)), measure)),
    ),
  );
  return either(
    single,
    rule([single, 'and?', single], compound),
    rule([amount, 'unitless'], (size) => size),
    rule([currencySign, amount], (currency, size) => quantity(size, currency)),
    rule([amount, temperatureScale], (size, scale) =>
      call('temperature', withoutDegreeSign(size), scale),
    ),
  );
});

function withoutDegreeSign(expr: Expr): Expr {
  if (expr.kind === 'negate') return negate(withoutDegreeSign(expr.operand));
  return isCall(expr, 'degrees') ? (childrenOf(expr)[0] ?? expr) : expr;
}
