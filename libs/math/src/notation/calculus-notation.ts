import { parseCommandArgument } from './brackets.js';
import { Cursor } from './cursor.js';
import { binary, call, constant, type Expr, literal, symbol } from './expression.js';
import {
  parsePower,
  parseProduct,
  parseSigned,
  parseSum,
  seesDifferential,
  seesJuxtaposed,
} from './operators.js';
import { symbolsOf } from './tree.js';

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
  const overBar = parseDifferentialOverBar(cursor);
  if (overBar) return call('integral', ...overBar, ...bounds);
  const { inIntegral } = cursor;
  cursor.inIntegral = true;
  const body = seesDifferential(cursor) ? literal(1) : parseSum(cursor);
  cursor.inIntegral = inIntegral;
  cursor.expect('d');
  return call('integral', body, parseVariable(cursor), ...bounds);
}

/** `\frac{x dx}{x² + 1}` and `dx/x`, as the integrand and its variable. */
function parseDifferentialOverBar(cursor: Cursor): [body: Expr, variable: Expr] | undefined {
  if (seesDifferential(cursor) && cursor.peek(2)?.text === '/') {
    cursor.next();
    const variable = parseVariable(cursor);
    cursor.next();
    const below = parsePower(cursor);
    return goesOn(cursor) ? cursor.reject() : [binary(literal(1), '/', below), variable];
  }
  if (!cursor.sees('\\frac', '{')) return undefined;
  const { position, inIntegral } = cursor;
  cursor.position += 2;
  cursor.inIntegral = true;
  const above = seesDifferential(cursor) ? literal(1) : parseProduct(cursor);
  cursor.inIntegral = inIntegral;
  if (!seesDifferential(cursor) || cursor.peek(2)?.text !== '}') {
    cursor.position = position;
    return undefined;
  }
  cursor.next();
  const variable = parseVariable(cursor);
  cursor.next();
  const body = binary(above, '/', parseCommandArgument(cursor));
  return goesOn(cursor) ? cursor.reject() : [body, variable];
}

/** What follows the differential's fraction may be under the integral sign or not. */
const goesOn = (cursor: Cursor) =>
  seesJuxtaposed(cursor) || ['*', '/', '÷', '^'].some((sign) => cursor.sees(sign));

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
  const isApproaching = [1, 2, 3].some((offset) => cursor.peek(offset)?.text === '→');
  if (!isApproaching && !cursor.sees('_')) return parseLimitOfSequence(cursor);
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

/** With nothing under the sign, n can only go to infinity. */
function parseLimitOfSequence(cursor: Cursor): Expr {
  const body = parseSum(cursor);
  const letters = symbolsOf(body).filter((name) => name !== 'e');
  return letters.join() === 'n'
    ? call('limit', body, symbol('n'), constant('infinity'), literal(0))
    : cursor.reject();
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
