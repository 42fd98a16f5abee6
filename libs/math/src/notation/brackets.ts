import { isWhole } from '../exact/rational.js';
import { Cursor } from './cursor.js';
import { call, enclose, type Expr, list, symbol } from './expression.js';
import { parseRelation, parseSum } from './operators.js';
import { contains } from './tree.js';

/** Each opening bracket with what may close it: intervals mix theirs. */
const CLOSERS = new Map([
  ['(', [')', ']']],
  ['[', [']', ')']],
  ['{', ['}']],
  ['\\{', ['\\}']],
  ['⟨', ['⟩']],
]);

export const opensBrackets = (text: string): boolean => CLOSERS.has(text);

export function parseArguments(cursor: Cursor): Expr[] {
  const inside = parseBrackets(cursor);
  return inside.kind === 'list' && !inside.enclosed ? inside.items : [inside];
}

/** A braced group, or one token with nothing that follows it. */
export function parseCommandArgument(cursor: Cursor): Expr {
  const token = cursor.peek() ?? cursor.reject();
  if (token.type !== 'letter' && !token.numeral) return cursor.operand();
  cursor.next();
  return token.numeral ? { kind: 'number', ...token.numeral } : symbol(token.text);
}

export function parseBrackets(cursor: Cursor): Expr {
  const opener = cursor.next().text;
  const closers = CLOSERS.get(opener) ?? [];
  const opensTwice = cursor.sees('{');
  const { inBars, inIntegral } = cursor;
  cursor.inBars = false;
  cursor.inIntegral = inIntegral && opener === '{';
  const items = closers.some((closer) => cursor.sees(closer)) ? [] : parseItems(cursor);
  if (cursor.accept('\\choose'))
    items.push(call('binomial', items.splice(0)[0] ?? cursor.reject(), parseSum(cursor)));
  const closer = closers.find((candidate) => cursor.accept(candidate)) ?? cursor.reject();
  Object.assign(cursor, { inBars, inIntegral });

  const brackets = (opener + closer).replaceAll('\\', '');
  const [only] = items;
  // School arithmetic nests `{[( )]}`, so one item in escaped braces is a set only as a lone value.
  const holdsSet = opener === '{' && only?.kind === 'list' && (!only.items.length || opensTwice);
  const isSingleton = holdsSet || (opener === '\\{' && only?.kind !== 'binary');
  if (only && items.length === 1 && !isSingleton) {
    // Angle brackets hold coordinates, so `⟨3,4⟩` is no decimal.
    if (closer !== closers[0] || opener === '⟨') cursor.reject();
    return opener === '[' && meansFloor(cursor, only) ? call('floor', only) : enclose(only);
  }
  const rows = items.flatMap((row) =>
    row.kind === 'list' && row.brackets === '[]' ? [row.items] : [],
  );
  const isMatrix = brackets === '[]' && rows.length === items.length;
  return isMatrix ? matrixOf(cursor, rows) : list(items, brackets);
}

/** Square brackets around round ones group. Elsewhere they may be the old sign for the floor. */
function meansFloor(cursor: Cursor, inside: Expr): boolean {
  const isWholeNumber = inside.kind === 'number' && isWhole(inside.value);
  if (
    !cursor.options.doubtsSquareBrackets ||
    isWholeNumber ||
    contains(inside, (node) => node.enclosed === true && node.kind !== 'number')
  )
    return false;
  return cursor.choose('square brackets may group or round down', [false, true]);
}

export function parseItems(cursor: Cursor): Expr[] {
  const items = [parseRelation(cursor)];
  while (cursor.accept(',') || cursor.accept(';')) items.push(parseRelation(cursor));
  return items;
}

export function matrixOf(cursor: Cursor, rows: Expr[][]): Expr {
  const isRectangular = rows.length > 0 && rows.every((row) => row.length === rows[0]?.length);
  return isRectangular ? { kind: 'matrix', rows } : cursor.reject();
}
