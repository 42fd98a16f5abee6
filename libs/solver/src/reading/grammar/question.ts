import { ask, type Clause, given } from '../clause.js';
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
import { describedCollection } from './collections.js';
import { command, solveCommand } from './commands.js';
import { optionQuestion, yesOrNoQuestion } from './decisions.js';
import { informing } from './givens.js';
import { term } from './terms.js';
import { countingQuestion, inBaseQuestion, valueQuestion } from './value-questions.js';

/** A clause that says what is wanted. */
const asking: Parser<Clause[]> = shared(() =>
  either(
    valueQuestion(),
    countingQuestion(),
    inBaseQuestion,
    command(),
    solveCommand(),
    yesOrNoQuestion(),
    optionQuestion(),
  ),
);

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
  const isAsked = before.some(({ kind }) => kind === 'ask');
  if (isAsked && clauses.some(({ kind }) => kind === 'ask')) {
    // "Solve the system and find x + y": the equations are givens of the second request.
    const solving = before.find((clause) => clause.kind === 'ask' && clause.task === 'solve');
    if (solving?.kind !== 'ask' || next?.kind !== 'ask' || next.task !== 'value') return undefined;
    return [
      ...before.filter((clause) => clause.kind === 'given' || clause.kind === 'numbers'),
      given(solving.subject),
      ...clauses,
    ];
  }
  // A form comes after the request, unless it is a sentence of its own.
  if (next?.kind === 'wanted' && !isAsked && !marks.includes('.')) return undefined;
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
