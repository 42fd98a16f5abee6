import {
  childrenOf,
  contains,
  enclose,
  type Expr,
  isBinary,
  isCall,
  MathError,
  parseNotationAt,
  symbol,
  type Token,
  withoutSign,
} from '@quaestio/verifier/internal';
import { type Parsed, type Parser, rule, shared, startingWith, token } from '../combinators.js';
import type { Input } from '../input.js';

/** The longest stretch of notation that starts here. */
const notation: Parser<Expr> = shared(() =>
  startingWith(
    ({ type, sign, isNotationWord }) =>
      type !== undefined && (type !== 'word' || isNotationWord) && !/[.,;:?=)]/.test(sign),
    readNotation,
  ),
);

function readNotation(input: Input, position: number): Parsed<Expr>[] {
  const parsed = parseOrNote(input, position);
  if (!parsed) return [];
  const tokens = input.tokens.slice(position, parsed.end);
  if (tokens.some(hasLeadingZero)) return [];
  input.reach(parsed.end);
  const [first, last] = [tokens[0], tokens.at(-1)];
  const isOneSpan =
    first && first.span > 0 && first.span === last?.span && parsed.expr.kind !== 'list';
  return [{ value: isOneSpan ? enclose(parsed.expr) : parsed.expr, end: parsed.end }];
}

function parseOrNote(input: Input, position: number) {
  try {
    return parseNotationAt(input.tokens, position, input.notation);
  } catch (error) {
    if (!(error instanceof MathError) || error.failure !== 'notation') throw error;
    input.notationErrors.set(position, error.message);
    return undefined;
  }
}

/** `05` belongs to a date or a code, not to arithmetic. */
const hasLeadingZero = ({ type, text, numeral }: Token) =>
  type === 'number' && /^0\d/.test(text) && !numeral?.spelling?.radix;

const isStatement = (expr: Expr): boolean => expr.kind === 'relation' || isCall(expr, 'congruent');

export const formula: Parser<Expr> = rule([notation], (expr) =>
  isStatement(expr) ? undefined : expr,
);

export const relationInNotation: Parser<Expr> = rule([notation], (expr) =>
  isStatement(expr) ? expr : undefined,
);

export const letter: Parser<Expr> = token(({ text }) => symbol(text), 'letter');

/** A letter, perhaps with a subscript. */
export const variable: Parser<Expr> = rule([notation], (expr) =>
  expr.kind === 'symbol' ? symbol(expr.name) : undefined,
);

/** "9 + 16" with no brackets: a word beside it may take one term of it, or all. */
export const isLooseSum = (expr: Expr): boolean => !expr.enclosed && isBinary(expr, '+', '-', '±');

export const isPlainFraction = (expr: Expr): boolean =>
  isBinary(expr, '/') && childrenOf(expr).every((part) => withoutSign(part).kind === 'number');

export const mentions = (expr: Expr, name: string): boolean =>
  contains(expr, (node) => node.kind === 'symbol' && node.name === name);
