import { withoutNoise } from './answers.js';
import { ItemFault } from './bank-item.js';

type Calculation = (...operands: number[]) => number;

const SAME_IN_PHP =
  'abs acos acosh asin asinh atan atan2 atanh ceil cos cosh exp expm1 floor log10 log1p max min pow sin sinh sqrt tan tanh';
const FUNCTIONS = new Map<string, Calculation>([
  ...SAME_IN_PHP.split(' ').map((name) => [name, Math[name as 'max']] as const),
  ['pi', () => Math.PI],
  ['log', (value, base = Math.E) => Math.log(value) / Math.log(base)],
  ['fmod', (value, divisor) => value % divisor],
  ['deg2rad', (degrees) => (degrees * Math.PI) / 180],
  ['rad2deg', (radians) => (radians * 180) / Math.PI],
  ['round', round],
  ['decbin', (value) => Number(Math.trunc(value).toString(2))],
  ['decoct', (value) => Number(Math.trunc(value).toString(8))],
  ['bindec', (value) => parseInt(String(value), 2)],
  ['octdec', (value) => parseInt(String(value), 8)],
]);
/** From the loosest to the tightest. PHP's `^` is no power, so it is refused. */
const OPERATORS: Record<string, Calculation | undefined>[] = [
  { '==': (a, b) => Number(a === b), '!=': (a, b) => Number(a !== b) },
  {
    '<': (a, b) => Number(a < b),
    '>': (a, b) => Number(a > b),
    '<=': (a, b) => Number(a <= b),
    '>=': (a, b) => Number(a >= b),
  },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => a / b, '%': (a, b) => Math.trunc(a) % Math.trunc(b) },
];
const TOKEN = /\{[^{}]*\}|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|[a-z]\w*|\*\*|[<>=!]=|\S/gi;
const MOST_TOKENS = 1000;

/** The value of a formula of a calculated question, which Moodle gives to PHP. Nothing is run here. */
export function calculate(formula: string, values: ReadonlyMap<string, string>): number {
  const tokens = formula.match(TOKEN) ?? [];
  if (tokens.length > MOST_TOKENS) throw new ItemFault('its formula is too long');
  const reader = new FormulaReader(tokens, values);
  const value = reader.conditional();
  reader.expect(undefined);
  if (!Number.isFinite(value)) throw new ItemFault('its formula has no value for its first data');
  return withoutNoise(value);
}

/** A tie goes away from zero. */
export function round(value: number, places = 0): number {
  const scale = 10 ** places;
  return (Math.sign(value) * Math.round(withoutNoise(Math.abs(value) * scale))) / scale;
}

class FormulaReader {
  private position = 0;

  constructor(
    private readonly tokens: readonly string[],
    private readonly values: ReadonlyMap<string, string>,
  ) {}

  conditional(): number {
    const condition = this.operations(0);
    if (!this.takes('?')) return condition;
    const ifTrue = this.conditional();
    this.expect(':');
    const ifFalse = this.operations(0);
    return condition ? ifTrue : ifFalse;
  }

  expect(token: string | undefined): void {
    if (!this.takes(token)) throw unread(this.tokens[this.position]);
  }

  private operations(level: number): number {
    const operators = OPERATORS[level];
    if (!operators) return this.signed();
    let value = this.operations(level + 1);
    for (;;) {
      const sign = Object.keys(operators).find((one) => this.takes(one));
      const operator = sign && operators[sign];
      if (!operator) return value;
      value = operator(value, this.operations(level + 1));
    }
  }

  private signed(): number {
    if (this.takes('-')) return -this.signed();
    if (this.takes('+')) return this.signed();
    const base = this.operand();
    return this.takes('**') ? base ** this.signed() : base;
  }

  private operand(): number {
    if (this.takes('(')) return this.closedList(1)[0] ?? NaN;
    const token = this.tokens[this.position++] ?? '';
    const number = token.startsWith('{') ? this.values.get(token.slice(1, -1)) : token;
    if (number && /^[-+]?\.?\d/.test(number)) return Number(number);
    const calculation = FUNCTIONS.get(token.toLowerCase());
    if (!calculation) throw unread(token);
    this.expect('(');
    return calculation(...(this.takes(')') ? [] : this.closedList(Infinity)));
  }

  private closedList(most: number): number[] {
    const list = [this.conditional()];
    while (list.length < most && this.takes(',')) list.push(this.conditional());
    this.expect(')');
    return list;
  }

  private takes(token: string | undefined): boolean {
    const isNext = this.tokens[this.position] === token;
    if (isNext) this.position++;
    return isNext;
  }
}

function unread(token: string | undefined): ItemFault {
  return new ItemFault(`its formula cannot be worked out at ${token ? `"${token}"` : 'its end'}`);
}
