import { fail } from '../math-error.js';
import { parseItems } from './brackets.js';
import { Cursor, type ParseOptions } from './cursor.js';
import { type Expr, list } from './expression.js';
import { splitLetterRuns, withTimesLetters } from './letter-runs.js';
import { parseOperand } from './operands.js';
import { parseRelation } from './operators.js';
import type { Token } from './token.js';
import { tokenize, type TokenizeOptions } from './tokenize.js';

export type NotationOptions = ParseOptions & TokenizeOptions;

/** Parses a text that is notation from end to end; a bare `1, 2` is a list. Throws a `MathError`. */
export function parseNotation(text: string, options: NotationOptions = {}): Expr {
  const tokens = withTimesLetters(splitLetterRuns(tokenize(text, options), () => true));
  const cursor = new Cursor(tokens, 0, options, parseOperand);
  const items = parseItems(cursor);
  if (cursor.peek()) cursor.reject();
  return items.length > 1 ? list(items) : (items[0] ?? fail('notation', 'there is no expression'));
}

/** Parses the longest expression that starts at a token, for notation that stands in prose. */
export function parseNotationAt(
  tokens: readonly Token[],
  position: number,
  options: ParseOptions = {},
): { expr: Expr; end: number } | undefined {
  const cursor = new Cursor(tokens, position, options, parseOperand);
  if (!cursor.startsOperand()) return undefined;
  const expr = parseRelation(cursor);
  return { expr, end: cursor.position };
}
