import { parseCommandArgument } from './brackets.js';
import { Cursor } from './cursor.js';
import { binary, call, constant, type Expr, literal, symbol } from './expression.js';
import { parseProduct, parseSigned, parseSum, seesDifferential } from './operators.js';

/** `integral(body, x, from?, to?)`, `sigma(body, k, from, to)` or `bigProduct(body, k, from, to)`. */
export function parseBigOperator(cursor: Cursor): Expr {
  const sign = cursor.next().text;
  if (sign === '∫') return parseIntegral(cursor);
  cursor.expect('_');
  cursor.expect('{');
  const index = parseVariable(cursor);
  cursor.expect('=');
  const from = parseSum(cursor);
  cursor.expect('}');
  const to = parseBound(cursor, '^');
  const body = parseOperatorBody(cursor, `how much of a sum ${sign} takes`, false);
  return call(sign === '∑' ? 'sigma' : 'bigProduct', body, index, from, to);
}

/** With no brackets, an operator such as ∑ or d/dx may take one term of a sum, or all. */
function parseOperatorBody(cursor: Cursor, ambiguity: string, likelyTakesAll: boolean): Expr {
  const start = cursor.position;
  const term = parseProduct(cursor);
  const sumFollows =
    !term.enclosed && (cursor.sees('+') || cursor.sees('-')) && cursor.peek(1)?.text !== '∑';
  if (!sumFollows || !cursor.choose(ambiguity, [likelyTakesAll, !likelyTakesAll])) return term;
  cursor.position = start;
  return parseSum(cursor);
}

function parseIntegral(cursor: Cursor): Expr {
  const bounds = cursor.sees('_') ? [parseBound(cursor, '_'), parseBound(cursor, '^')] : [];
  const { inIntegral } = cursor;
  cursor.inIntegral = true;
  const body = seesDifferential(cursor) ? literal(1) : parseSum(cursor);
  cursor.inIntegral = inIntegral;
  cursor.expect('d');
  return call('integral', body, parseVariable(cursor), ...bounds);
}

function parseBound(cursor: Cursor, marker: string): Expr {
  cursor.expect(marker);
  return parseSigned(cursor, parseCommandArgument);
}

function parseVariable(cursor: Cursor): Expr {
  return cursor.peek()?.type === 'letter' ? symbol(cursor.next().text) : cursor.reject();
}

/** `limit(body, x, point, side)`: side is 1 from above, -1 from below, 0 from both. */
export function parseLimit(cursor: Cursor): Expr {
  cursor.expect('lim');
  cursor.accept('_');
  const closer = cursor.accept('{') ? '}' : cursor.accept('(') ? ')' : undefined;
  const variable = parseVariable(cursor);
  cursor.expect('→');
  const size = parseSigned(cursor, parseApproached);
  const point =
    closer && cursor.accept('/') ? binary(size, '/', parseCommandArgument(cursor)) : size;
  const side = parseSide(cursor, closer);
  if (closer) cursor.expect(closer);
  return call('limit', parseSum(cursor), variable, point, literal(side));
}

function parseApproached(cursor: Cursor): Expr {
  return cursor.accept('inf') || cursor.accept('oo')
    ? constant('infinity')
    : parseCommandArgument(cursor);
}

function parseSide(cursor: Cursor, closer: string | undefined): number {
  for (const [sign, side] of [
    ['+', 1],
    ['-', -1],
  ] as const) {
    if (cursor.accept('^', '{', sign, '}') || cursor.accept('^', sign)) return side;
    if (closer && cursor.accept(sign)) return side;
    // With no closing bracket, the sign of `x→0+` could as well belong to the body.
    if (cursor.sees(sign) && !cursor.peek()?.spaced) cursor.reject();
  }
  return 0;
}

/** `d/dx …` or `\frac{d}{dx} …` as `derivative(body, x, 1)`, if that comes next. */
export function parseLeibnizDerivative(cursor: Cursor): Expr | undefined {
  if (
    cursor.accept('d', 'y', '/', 'd', 'x') ||
    cursor.accept('\\frac', '{', 'd', 'y', '}', '{', 'd', 'x', '}')
  ) {
    return call('derivative', symbol('y'), symbol('x'), literal(1));
  }
  const isFraction =
    cursor.peek(6)?.type === 'letter' && cursor.accept('\\frac', '{', 'd', '}', '{', 'd');
  const isSlashed = !isFraction && cursor.sees('d', '/', 'd') && cursor.peek(3)?.type === 'letter';
  if (!isFraction && !isSlashed) return undefined;
  if (isSlashed) cursor.accept('d', '/', 'd');
  const variable = parseVariable(cursor);
  if (isFraction) cursor.expect('}');
  const body = parseOperatorBody(cursor, 'how much of a sum d/dx takes', true);
  return call('derivative', body, variable, literal(1));
}
