import { isWhole } from '../exact/rational.js';
import {
  matrixOf,
  opensBrackets,
  parseArguments,
  parseBrackets,
  parseCommandArgument,
} from './brackets.js';
import { parseBigOperator, parseLeibnizDerivative, parseLimit } from './calculus-notation.js';
import { Cursor } from './cursor.js';
import {
  binary,
  call,
  constant,
  type ConstantName,
  enclose,
  type Expr,
  list,
  literal,
  symbol,
} from './expression.js';
import { parseFunction, parseRadicalSign } from './function-notation.js';
import { parseSum } from './operators.js';
import { itemAt, symbolsOf } from './tree.js';

const CONSTANTS = new Map<string, ConstantName>([
  ['π', 'pi'],
  ['∞', 'infinity'],
  ['…', 'ellipsis'],
]);

const FENCES = new Map([
  ['|', { closer: '|', name: 'abs' }],
  ['‖', { closer: '‖', name: 'norm' }],
  ['⌊', { closer: '⌋', name: 'floor' }],
  ['⌈', { closer: '⌉', name: 'ceil' }],
]);

const ARRAY = '\\begin{array}';
const ARRAY_FENCES = new Map([
  ['[', ']'],
  ['(', ')'],
  ['|', '|'],
]);

/** The smallest self-contained piece: a number, a letter, a function or anything in brackets. */
export function parseOperand(cursor: Cursor): Expr {
  return cursor.nested(() => {
    const { type, text } = cursor.peek() ?? cursor.reject();
    const derivative = parseLeibnizDerivative(cursor);
    if (derivative) return derivative;
    if (type === 'number') return parseNumber(cursor);
    if (type === 'letter') return parseLetter(cursor);
    if (type === 'command') return parseCommand(cursor);
    if (cursor.functionName()) return parseFunction(cursor);
    if (cursor.peek(1)?.text === ARRAY && ARRAY_FENCES.has(text)) return parseArray(cursor);
    if (opensBrackets(text)) return parseComposition(cursor) ?? parseGroup(cursor);
    if (FENCES.has(text)) return parseFence(cursor);
    if (/^[√∛∜]$/.test(text) || cursor.seesRootIndex()) return parseRadicalSign(cursor);
    if (/^[∫∑∏]$/.test(text)) return parseBigOperator(cursor);
    if (text === 'lim') return parseLimit(cursor);
    if (cursor.accept('∅')) return list([], '{}');
    if (cursor.accept('□')) return symbol('□');
    const name = CONSTANTS.get(text) ?? cursor.reject();
    cursor.next();
    return constant(name);
  });
}

function parseNumber(cursor: Cursor): Expr {
  const { numeral } = cursor.next();
  const whole: Expr = { kind: 'number', ...(numeral ?? cursor.reject()) };
  const isScript = /^(?:[_^/]|\*\*|\\frac)$/.test(cursor.peek(-2)?.text ?? '');
  const parts = isWhole(whole.value) && !isScript ? acceptProperFraction(cursor) : undefined;
  return parts ? call('mixed', whole, ...parts) : whole;
}

/** The `1/2` of `2 1/2`, in plain or LaTeX notation. */
function acceptProperFraction(cursor: Cursor): [Expr, Expr] | undefined {
  const shapes = [
    ['#', '/', '#'],
    ['\\frac', '{', '#', '}', '{', '#', '}'],
    ['\\frac', '#', '#'],
  ];
  const shape = shapes.find((texts) =>
    texts.every((text, offset) => {
      const token = cursor.peek(offset);
      return text === '#' ? token?.numeral && !token.numeral.spelling : token?.text === text;
    }),
  );
  if (!shape) return undefined;
  const values = shape.flatMap((_, offset) => cursor.peek(offset)?.numeral?.value ?? []);
  const [top, bottom] = [itemAt(values, 0), itemAt(values, 1)];
  // Before an improper fraction, or a power of one, a whole number could as well be a factor.
  if (top.gte(bottom) || cursor.peek(shape.length)?.text === '^') cursor.reject();
  cursor.position += shape.length;
  return [literal(top), literal(bottom)];
}

function parseLetter(cursor: Cursor): Expr {
  let name = cursor.next().text;
  if (cursor.sees('_') && !cursor.peek()?.spaced) name += `_${parseSubscriptText(cursor)}`;
  const inner = /^[∘°]$/.test(cursor.peek()?.text ?? '') ? cursor.peek(1)?.text : undefined;
  if (inner && cursor.isFunction(name) && cursor.isFunction(inner)) {
    cursor.position += 2;
    return cursor.sees('(') ? cursor.reject() : call('compose', symbol(name), symbol(inner));
  }
  const isInverse = cursor.isFunction(name) && cursor.sees('^', '{', '-', '1', '}', '(');
  if (isInverse || (cursor.isFunction(name) && cursor.sees('^', '-', '1', '('))) {
    cursor.position += isInverse ? 5 : 3;
    return call('inverse', { kind: 'apply', name, args: parseArguments(cursor), primes: 0 });
  }
  let primes = 0;
  while (cursor.peek(primes)?.text === "'") primes++;
  if (name === 'y' && !cursor.isFunction(name)) return parseUnknownFunction(cursor, primes);
  if (!cursor.isFunction(name) || cursor.peek(primes)?.text !== '(') return symbol(name);
  cursor.position += primes;
  return { kind: 'apply', name, args: parseArguments(cursor), primes };
}

/** In a differential equation, `y''` and `y^{(4)}` are symbols of their own. Anywhere else the primes stay unread. */
function parseUnknownFunction(cursor: Cursor, primes: number): Expr {
  const isNumbered =
    cursor.sees('^', '{', '(') &&
    /^[3-9]$/.test(cursor.peek(3)?.text ?? '') &&
    cursor.peek(4)?.text === ')';
  const length = isNumbered ? 6 : primes;
  if (length === 0) return symbol('y');
  const texts = cursor.tokens.map(({ text }) => text);
  const isInEquation = /^[-+=(]$/.test(cursor.peek(length)?.text ?? '') && texts.includes('=');
  if (!isInEquation || !texts.includes("'") || texts.indexOf('y') === texts.lastIndexOf('y'))
    return symbol('y');
  const order = isNumbered ? Number(cursor.peek(3)?.text) : primes;
  cursor.position += length;
  return symbol(`y${"'".repeat(order)}`);
}

/** `(f ∘ g)(x)` as `f(g(x))`, if that comes next. LaTeX's ring is the same token as its degree sign. */
function parseComposition(cursor: Cursor): Expr | undefined {
  const [outer = '', ring = '', inner = ''] = [1, 2, 3].map((offset) => cursor.peek(offset)?.text);
  const isComposition =
    /^[∘°o]$/.test(ring) && cursor.isFunction(outer) && cursor.isFunction(inner);
  if (!isComposition || !cursor.sees('(', outer, ring, inner, ')', '(')) return undefined;
  cursor.position += 5;
  const applied = (name: string, args: Expr[]): Expr => ({ kind: 'apply', name, args, primes: 0 });
  return applied(outer, [applied(inner, parseArguments(cursor))]);
}

/** Brackets, or `pointwise(f + g, 2)` for `(f + g)(2)`. */
function parseGroup(cursor: Cursor): Expr {
  const group = parseBrackets(cursor);
  const { isDefined } = cursor.options;
  if (!isDefined || !cursor.sees('(')) return group;
  const names = symbolsOf(group);
  return names.length > 0 && names.every(isDefined)
    ? call('pointwise', group, ...parseArguments(cursor))
    : group;
}

function parseSubscriptText(cursor: Cursor): string {
  cursor.expect('_');
  const closer = cursor.accept('{') ? '}' : cursor.accept('(') ? ')' : undefined;
  if (!closer) return cursor.next().text;
  let text = '';
  while (!cursor.accept(closer)) text += cursor.next().text;
  return text;
}

function parseFence(cursor: Cursor): Expr {
  const { closer, name } = FENCES.get(cursor.next().text) ?? cursor.reject();
  const { inBars } = cursor;
  cursor.inBars = /^[|‖]$/.test(closer);
  const inside = parseSum(cursor);
  cursor.expect(closer);
  cursor.inBars = inBars;
  return call(name, inside);
}

function parseCommand(cursor: Cursor): Expr {
  const environment = /^\\begin\{(\w*matrix)\}$/.exec(cursor.peek()?.text ?? '')?.[1];
  if (environment) return parseMatrix(cursor, environment);
  const argument = () => parseCommandArgument(cursor);
  if (cursor.accept('\\frac')) return enclose(binary(argument(), '/', argument()));
  if (cursor.accept('\\binom')) return call('binomial', argument(), argument());
  if (cursor.accept('\\boxed')) return argument();
  if (cursor.accept('\\vec')) return call('vector', argument());
  if (cursor.accept('\\overline') || cursor.accept('\\bar')) return call('overline', argument());
  cursor.expect('\\sqrt');
  cursor.accept('[', ']');
  const index = cursor.sees('[') ? parseBrackets(cursor) : undefined;
  return index ? call('root', argument(), index) : call('sqrt', argument());
}

function parseMatrix(cursor: Cursor, environment: string): Expr {
  cursor.next();
  const isAugmented = environment === 'array' && skipColumnLayout(cursor);
  const rows: Expr[][] = [];
  while (!cursor.accept(`\\end{${environment}}`)) {
    const row = [parseSum(cursor)];
    while (cursor.accept('&')) row.push(parseSum(cursor));
    rows.push(row);
    cursor.accept('\\\\');
  }
  const matrix = matrixOf(cursor, rows);
  if (isAugmented) return call('augmented', matrix);
  return environment === 'vmatrix' ? call('det', matrix) : matrix;
}

/** True if a bar before the last column marks an augmented matrix, which is no plain one. */
function skipColumnLayout(cursor: Cursor): boolean {
  cursor.expect('{');
  while (/^[lcr]+$/.test(cursor.peek()?.text ?? '')) cursor.next();
  const isAugmented = ['l', 'c', 'r'].some((last) => cursor.accept('|', last));
  cursor.expect('}');
  return isAugmented;
}

/** An `array` between brackets is a matrix, and between bars a determinant. */
function parseArray(cursor: Cursor): Expr {
  const opener = cursor.next().text;
  const matrix = parseMatrix(cursor, 'array');
  cursor.expect(ARRAY_FENCES.get(opener) ?? cursor.reject());
  return opener === '|' ? call('det', matrix) : matrix;
}
