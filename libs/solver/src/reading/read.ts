import type { Expr } from '@quaestio/verifier/internal';
import type { Clause } from './clause.js';
import type { Parser } from './combinators.js';
import { option } from './grammar/option.js';
import { question } from './grammar/question.js';
import { type Dialect, Input } from './input.js';

export interface Parses<Value> {
  /** Every way to read the whole text. A reading that stops short is none. */
  values: Value[];
  /** When there is no reading: where the text stopped making sense. */
  unread: string;
}

const QUOTED_TOKENS = 4;

export const readQuestion = (text: string, dialect: Dialect): Parses<Clause[]> =>
  readWhole(question, text, dialect);

export const readOption = (text: string, dialect: Dialect): Parses<Expr> =>
  readWhole(option, text, dialect);

function readWhole<Value>(parse: Parser<Value>, text: string, dialect: Dialect): Parses<Value> {
  const input = new Input(text, dialect);
  const values = parse(input, 0).flatMap(({ value, end }) =>
    end === input.tokens.length ? [value] : [],
  );
  return { values, unread: values.length > 0 ? '' : describeUnread(input) };
}

function describeUnread({ tokens, furthest, source, notationErrors }: Input): string {
  const stretch = tokens.slice(furthest, furthest + QUOTED_TOKENS);
  const [first, last] = [stretch[0], stretch.at(-1)];
  if (!first || !last) return 'the text ends before it says what is asked';
  const quoted = source.slice(first.start, Math.min(last.end, first.start + 60));
  const cause = notationErrors.get(furthest);
  return `could not read "${quoted}"${cause ? ` (${cause})` : ''}`;
}
