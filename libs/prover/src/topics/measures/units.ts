import {
  asRational,
  binary,
  childrenOf,
  divide,
  enclose,
  evaluate,
  type Expr,
  hasUnit,
  isBinary,
  isCall,
  itemAt,
  literal,
  negate,
  print,
  rational,
  UNIT_SYMBOLS,
  UNIT_WORDS,
  unless,
} from '@quaestio/math';
import { unitNamed } from '../../answers/scale.js';
import { common } from '../../grammar/common-words.js';
import { formula } from '../../grammar/notation.js';
import { aNumeral, fractionInWords } from '../../grammar/numbers.js';
import {
  aToken,
  chain,
  either,
  keeping,
  lookUp,
  optional,
  type Parser,
  shared,
  startingWith,
  table,
} from '../../grammar/parser.js';
import { aSign, flag, itself, rule } from '../../grammar/rule.js';
import { BLANK, isLooseSum, isPlainFraction, mentions, raised } from '../../values/terms.js';
import type { Temperature } from '../../values/value.js';
import { defineTable } from '../../words/word.js';
import { spelledNumber } from '../arithmetic/topic.js';
import { temperatureIn } from './operations.js';
import { w } from './words.js';

export const UNITS = defineTable('units', (language) => UNIT_WORDS[language]);

const unitSymbol: Parser<Expr> = startingWith(
  ({ isUnitSymbol }) => isUnitSymbol,
  (input, position) => {
    const { type, text = '', span } = input.tokens[position] ?? {};
    const name = UNIT_SYMBOLS.get(text);
    if (!name || (type === 'letter' && (span !== 0 || input.isVariable(text)))) return [];
    return [{ value: unitNamed(name), end: position + 1 }];
  },
);

/** "km", "square metres", "cm²", "km/h", "metros por segundo". */
export const unit: Parser<Expr> = shared(() => {
  const digit = aToken(({ text }) => (text === '2' || text === '3' ? Number(text) : undefined));
  const inWords = table(w, { squareUnit: 2, cubicUnit: 3 });
  const exponent = either<number>(
    rule([aSign(/^\^$/), '{', digit, '}'], itself),
    rule([aSign(/^\^$/), digit], itself),
    keeping(digit, ({ tokens }, start) => tokens[start]?.spaced === false),
    inWords,
  );
  const simple = either(unitSymbol, rule([lookUp(UNITS)], unitNamed));
  const single = either(
    rule([simple, optional(exponent)], (base, power) => raised(base, power ?? 1)),
    rule([table(w, { squareBefore: 2, cubicUnit: 3 }), simple], (power, base) =>
      raised(base, power),
    ),
  );
  return either(
    chain(single, rule([['/', w.per], single], itself), (above, below) =>
      binary(above, '/', below),
    ),
    rule([w.milesPerHour], () => binary(unitNamed('mi'), '/', unitNamed('h'))),
  );
});

export const temperatureScale: Parser<Temperature['scale']> = shared(() => {
  const named = table(w, { celsius: 'C', fahrenheit: 'F', kelvin: 'K' });
  const lettered = aToken(
    ({ text }) => (['C', 'F', 'K'] as const).find((name) => name === text),
    'letter',
  );
  return either(
    rule(['°?', either(named, lettered)], itself),
    rule([common.degrees, named], itself),
  );
});

const amount: Parser<Expr> = shared(() => {
  // The 5 of "5m" or "5h30", which notation would read on past.
  const bare = rule([flag('-'), aNumeral], (isBelowZero, size) =>
    isBelowZero ? negate(size) : size,
  );
  return rule([either(formula, spelledNumber, bare)], (size) => {
    const isLetter = size.kind === 'symbol' && !mentions(size, BLANK);
    const isOpen =
      isLooseSum(size) || (!size.enclosed && isBinary(size, '/') && !isPlainFraction(size));
    return isLetter || isOpen ? undefined : size;
  });
});

const amountOf = (size: Expr, measure: Expr): Expr => enclose(binary(size, '*', measure));

/** "2.30 hours" is often two and a half. */
function mayBeHoursAndMinutes(size: Expr, measure: Expr): boolean {
  return /^\d+\.(?:[1-5]0|[014]5)$/.test(print(size)) && /^(?:h|min)$/.test(print(measure));
}

/** "2 h 30 min": an amount told in a larger unit and a smaller one. */
function compound(large: Expr, small: Expr): Expr | undefined {
  const [first, second] = [large, small].map((one) => evaluate(itemAt(childrenOf(one), 1)));
  const ratio = first && second && asRational(divide(first, second));
  const [size, measure] = childrenOf(large);
  if (measure && size?.kind === 'binary' && size.operator === '*') {
    // Notation takes the "2 × 1" of "2 × 1 h 30 min" for one size.
    const whole = compound(amountOf(size.right, measure), small);
    return whole && enclose(binary(size.left, '*', whole));
  }
  const arePlain = [large, small].every((one) => childrenOf(one)[0]?.kind === 'number');
  return ratio?.gt(1) && arePlain ? enclose(binary(large, '+', small)) : undefined;
}

function withoutDegreeSign(expr: Expr): Expr {
  if (expr.kind === 'negate') return negate(withoutDegreeSign(expr.operand));
  return isCall(expr, 'degrees') ? itemAt(childrenOf(expr), 0) : expr;
}

/** An amount with its unit, currency or temperature scale. */
export function measured(): Parser<Expr> {
  const single = shared(() =>
    either(
      rule([amount, unit], (size, measure) =>
        mayBeHoursAndMinutes(size, measure) ? undefined : amountOf(size, measure),
      ),
      rule(['a', unit], (measure) => amountOf(literal(1), measure)),
      rule([fractionInWords, 'a?', unit], amountOf),
      rule([w.half, 'a', unit], (measure) => amountOf(literal(rational(1, 2)), measure)),
    ),
  );
  const currency = aToken(({ text }) => UNIT_SYMBOLS.get(text), 'sign');
  return either(
    single,
    rule([single, 'and?', single], compound),
    rule([amount, w.unitless], itself),
    rule([currency, amount], (name, size) => amountOf(size, unitNamed(name))),
    rule([amount, temperatureScale], (size, scale) =>
      temperatureIn(scale)(withoutDegreeSign(size)),
    ),
  );
}

/** Is an amount of the same kind as this unit? */
export const isMeasuredIn = (amount: Expr, name: string): boolean =>
  unless(
    ['unsupported', 'notation'],
    () => !hasUnit(evaluate(binary(amount, '/', unitNamed(name)))),
  ) ?? false;
