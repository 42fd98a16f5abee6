import {
  enclose,
  type Expr,
  isCall,
  MathError,
  parseNotationAt,
  relation,
  symbol,
  type Token,
} from '@quaestio/math';
import { definition } from '../core/functions.js';
import { BLANK, isEquation, mentions, nameOf, sidesOf } from '../values/terms.js';
import type { Input } from './input.js';
import { mayBeLaidOut } from './layout.js';
import { aToken, type Parsed, type Parser, shared, startingWith } from './parser.js';
import { aSign, type Phrase, rule } from './rule.js';

/** The longest stretch of notation that starts here. */
const notation: Parser<Expr> = shared(() =>
  startingWith(
    (opening) =>
      opening.type !== undefined &&
      (opening.type !== 'word' || opening.isNotationWord) &&
      !/[.,;:?=)]/.test(opening.sign),
    readNotation,
  ),
);

function readNotation(input: Input, position: number): Parsed<Expr>[] {
  const parsed = parseOrNote(input, position);
  if (!parsed) return [];
  const tokens = input.tokens.slice(position, parsed.end);
  if (tokens.some(hasLeadingZero) || tokens.some(startsTemperatureScale)) return [];
  if (mayBeLaidOut(tokens, input.source, input.dialect)) return [];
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

const startsTemperatureScale = ({ text }: Token, index: number, all: Token[]) =>
  text === '°' && /^[CFK]$/.test(all[index + 1]?.text ?? '');

export const isStatement = (expr: Expr): boolean =>
  expr.kind === 'relation' || isCall(expr, 'congruent', 'and', 'or');

export const formula = rule([notation], (expr) => (isStatement(expr) ? undefined : expr));

export const relationInNotation = rule([notation], (expr) =>
  isStatement(expr) ? expr : undefined,
);

export const aLetter: Parser<Expr> = aToken(({ text }) => symbol(text), 'letter');

/** A letter, perhaps with a subscript. */
export const aVariable = rule([notation], (expr) =>
  expr.kind === 'symbol' ? symbol(expr.name) : undefined,
);

/** "y = f(x) = x²" gives one function two names. */
function withoutLeadingY(fact: Expr): Expr {
  const [first, head, body, ...others] = isEquation(fact) ? fact.operands : [];
  const hasTwoNames =
    first && nameOf(first) === 'y' && head?.kind === 'apply' && others.length === 0;
  return hasTwoNames && body && !mentions(head, first) && !mentions(body, first)
    ? relation(head, '=', body)
    : fact;
}

/** "f(x) = x²" or "y = x²", where a formula is wanted. */
export function asDefinition(fact: Expr): Expr | undefined {
  const [head, body] = sidesOf(withoutLeadingY(fact)) ?? [];
  if (!head || !body) return undefined;
  if (head.kind === 'symbol' && body.kind === 'matrix') return body;
  const isApplied =
    head.kind === 'apply' && head.primes === 0 && head.args.every(({ kind }) => kind === 'symbol');
  const isLetter =
    head.kind === 'symbol' && !mentions(body, head) && nameOf(head) !== nameOf(BLANK);
  return (isApplied || isLetter) && !mentions(body, BLANK) ? definition(head, body) : undefined;
}

/** "x = 2y + 4" is likelier to give y than to define a function x. */
function asFunction(fact: Expr): Expr | undefined {
  const [head, body] = sidesOf(fact) ?? [];
  const isSwapped = head && body && nameOf(head) === 'x' && mentions(body, symbol('y'));
  return isSwapped ? undefined : asDefinition(fact);
}

export const definedFormula = rule([relationInNotation], asFunction);

/** An exercise as one formula: not a list, and no equation but a definition. */
export function asFormula(item: Expr): Expr | undefined {
  if (item.kind === 'list' && item.brackets === '') return undefined;
  return isStatement(item) ? asFunction(item) : item;
}

/** Letters and digits with no space between them, as typed. */
export const unbrokenRun: Parser<string> = startingWith(
  ({ type }) => type === 'number' || type === 'letter' || type === 'word',
  (input, position) => {
    const first = input.tokens[position];
    const run =
      first && /^[\p{L}\d]+/u.exec(input.source.slice(first.start, first.start + 1000))?.[0];
    if (!run) return [];
    let end = position;
    while ((input.tokens[end]?.end ?? Infinity) <= first.start + run.length) end++;
    return input.tokens[end - 1]?.end === first.start + run.length ? [{ value: run, end }] : [];
  },
);

/** What ends an instruction that its exercise follows. */
export const stop = aSign(/^[?.:]$/);

/** A run of punctuation, perhaps empty, taken whole. */
export const punctuation: Parser<string> = (input, position) => {
  let end = position;
  while (/^(?:[.,;:?¿]|\\\\)$/.test(input.tokens[end]?.text ?? '')) end++;
  input.reach(end);
  const marks = input.tokens.slice(position, end).map(({ text }) => text);
  return [{ value: marks.join(''), end }];
};

export const anyPunctuation: Phrase = { parse: punctuation };
