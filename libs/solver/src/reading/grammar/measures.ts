import {
  binary,
  call,
  enclose,
  type Expr,
  literal,
  symbol,
  UNIT_SYMBOLS,
} from '@quaestio/verifier/internal';
import {
  chain,
  either,
  lookUp,
  optional,
  type Parser,
  rule,
  shared,
  startingWith,
  table,
  token,
} from '../combinators.js';

const unitNamed = (name: string): Expr => ({ kind: 'unit', name });

const unitSymbol: Parser<Expr> = startingWith(
  ({ isUnitSymbol }) => isUnitSymbol,
  (input, position) => {
    const { type, text = '', span } = input.tokens[position] ?? {};
    const name = UNIT_SYMBOLS.get(text);
    if (!name || (type === 'letter' && (span !== 0 || input.isVariable(text)))) return [];
    return [{ value: unitNamed(name), end: position + 1 }];
  },
);

const exponent: Parser<number> = (() => {
  const digit = token(({ text }) => (text === '2' || text === '3' ? Number(text) : undefined));
  const caret = token(({ text }) => text === '^' || undefined);
  return either(
    rule([caret, '{', digit, '}'], (_, power) => power),
    rule([caret, digit], (_, power) => power),
    token(({ text, spaced }) => (!spaced && /^[23]$/.test(text) ? Number(text) : undefined)),
    table({ squareUnit: 2, cubicUnit: 3 }),
  );
})();

/** "km", "square metres", "cm²", "km/h", "metros por segundo". */
export const unit: Parser<Expr> = shared(() => {
  const simple = either(unitSymbol, rule([lookUp('units')], unitNamed));
  const raised = (base: Expr, power: number) => binary(base, '^', literal(power));
  const single = either(
    rule([simple, optional(exponent)], (base, power) => (power ? raised(base, power) : base)),
    rule([table({ squareUnit: 2, cubicUnit: 3 }), simple], (power, base) => raised(base, power)),
  );
  return either(
    chain(
      single,
      rule([['/', 'per'], single], (below) => below),
      (above, below) => binary(above, '/', below),
    ),
    rule(['milesPerHour'], () => binary(unitNamed('mi'), '/', unitNamed('h'))),
  );
});

export const currencySign: Parser<Expr> = token(({ text }) => {
  const name = UNIT_SYMBOLS.get(text);
  return name === undefined ? undefined : unitNamed(name);
}, 'sign');

export const quantity = (amount: Expr, measure: Expr): Expr =>
  enclose(binary(amount, '*', measure));

export const temperatureScale: Parser<Expr> = (() => {
  const named = table({ celsius: 'C', fahrenheit: 'F', kelvin: 'K' });
  const lettered = token(({ text }) => (/^[CFK]$/.test(text) ? text : undefined), 'letter');
  return rule(
    [
      either(
        rule(['°?', either<string>(named, lettered)], (name) => name),
        rule(['degrees', named], (name) => name),
      ),
    ],
    (name) => symbol(name),
  );
})();

/** `clock(minutes since midnight, cycle)`: the cycle is 12 with AM or PM, 24 past noon, else 0 for unknown. */
export const clockTime: Parser<Expr> = shared(() => {
  const twoDigits = token(
    ({ text }) => (/^\d\d?$/.test(text) ? Number(text) : undefined),
    'number',
  );
  const hourMark = token(({ text, spaced }) => (text === 'h' && !spaced) || undefined);
  const withColon = token(({ text }) => text, 'clock');
  const meridiem = table({ am: 0, pm: 12 });
  const at = (hours: number, minutes: number, cycle: number) =>
    hours < 24 && minutes < 60
      ? call('clock', literal(hours * 60 + minutes), literal(cycle))
      : undefined;
  const onTwelveHours = (hours: number, minutes: number, offset: number) =>
    hours >= 1 && hours <= 12 ? at((hours % 12) + offset, minutes, 12) : undefined;
  return either(
    rule([withColon, optional(meridiem)], (text, offset) => {
      const [hours = 0, minutes = 0] = text.split(':').map(Number);
      if (offset !== undefined) return onTwelveHours(hours, minutes, offset);
      return at(hours, minutes, hours > 12 || text.startsWith('0') ? 24 : 0);
    }),
    rule([twoDigits, meridiem], (hours, offset) => onTwelveHours(hours, 0, offset)),
    rule(
      [
        twoDigits,
        hourMark,
        optional(twoDigits),
        optional(token(({ text }) => text === 'min' || undefined)),
      ],
      (hours, _, minutes) => at(hours, minutes ?? 0, 24),
    ),
  );
});
