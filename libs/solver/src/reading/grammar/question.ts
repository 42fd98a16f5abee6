import { ask, type Clause } from '../clause.js';
import {
  chain,
  either,
  optional,
  type Parser,
  rule,
  shared,
  token,
  words,
} from '../combinators.js';
import { asking } from './asks.js';
import { describedCollection } from './collections.js';
import { informing } from './givens.js';
import { term } from './terms.js';

const mark = (pattern: RegExp) =>
  token(({ type, text }) => (type !== 'letter' && pattern.test(text)) || undefined);

/** A run of punctuation, taken whole. */
const punctuation: Parser<string> = (input, position) => {
  let end = position;
  while (/^(?:[.,;:?¿]|\\\\|\\(?:begin|end)\{cases\})$/.test(input.tokens[end]?.text ?? '')) end++;
  input.reach(end);
  return [
    {
      value: input.tokens
        .slice(position, end)
        .map(({ text }) => text)
        .join(''),
      end,
    },
  ];
};

interface Continuation {
  marks: string;
  isJoined: boolean;
  clauses: Clause[];
}

/**
 * A statement with no "if" or "let" is a given only at the start, after another given, or after a
 * command to solve. Elsewhere it could be part of what is asked, and must not be assumed true.
 */
function append(
  before: Clause[],
  { marks, isJoined, clauses }: Continuation,
): Clause[] | undefined {
  const [previous, next] = [before.at(-1), clauses[0]];
  if (next?.kind === 'ask' && before.some(({ kind }) => kind === 'ask')) return undefined;
  if (next?.kind === 'wanted' && !before.some(({ kind }) => kind === 'ask')) return undefined;
  const isSetApart = marks !== '' || isJoined;
  if (next?.kind === 'given' && next.isBare && previous) {
    const continuesGivens =
      previous.kind !== 'ask' || (previous.task !== 'decide' && /[.?:]/.test(marks));
    if (!isSetApart || !continuesGivens) return undefined;
  }
  return [...before, ...clauses];
}

/** A whole question: clauses, with punctuation or "and" between them. */
export const question: Parser<Clause[]> = shared(() => {
  const plain = either(asking, informing);
  const clause = either(
    plain,
    rule(['(', informing, '.?', ')'], (clauses) => clauses),
  );
  const bareSubject = rule([either(term, describedCollection)], (subject) => [
    ask('value', subject),
  ]);
  const opening = rule([clause], (clauses) =>
    clauses[0]?.kind === 'wanted' ? undefined : clauses,
  );
  const continuation = rule(
    [punctuation, optional(words('then')), clause],
    (marks, joined, clauses) => ({ marks, isJoined: Boolean(joined), clauses }),
  );
  const sentences = chain(either(opening, bareSubject), continuation, append);
  return rule(
    [optional(mark(/^¿$/)), sentences, punctuation, optional(mark(/^…$/))],
    (_, clauses) => clauses,
  );
});
