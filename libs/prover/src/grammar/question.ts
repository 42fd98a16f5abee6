import { contains } from '@quaestio/math';
import { askValue, type Clause, given, wanted } from '../core/clause.js';
import { operationOf } from '../core/operation.js';
import { conjuncts } from '../values/terms.js';
import { common } from './common-words.js';
import { optionQuestion, yesOrNoQuestion } from './decisions.js';
import { DIRECTION_WORDS } from './direction-words.js';
import { informing, namedMethod } from './givens.js';
import { describedCollection } from './lists.js';
import { anyPunctuation, punctuation, stop } from './notation.js';
import { chain, either, optional, type Parser, shared } from './parser.js';
import { repeatedInstruction, valueQuestion } from './requests.js';
import { aSign, flag, itself, maybe, perhaps, phrase, rule } from './rule.js';
import { type Heading, slots } from './slots.js';
import { equations } from './statements.js';

interface Continuation {
  marks: string;
  isJoined: boolean;
  clauses: Clause[];
}

const isAsk = (clause: Clause) => clause.kind === 'ask';

/** These may open a question. A form may not: "In base 2, …" and "In decimal, …" may say how it is written. */
const mayComeFirst = (clause: Clause | undefined) =>
  clause?.kind !== 'wanted' ||
  Boolean(clause.wanted.method ?? clause.wanted.domain ?? clause.wanted.positive);

/**
 * A statement with no "if" or "let" is a given only at the start, after another given, or after a
 * command to solve. Elsewhere it could be part of what is asked, and must not be assumed true.
 */
function append(
  before: Clause[],
  { marks, isJoined, clauses }: Continuation,
): Clause[] | undefined {
  const [previous, next] = [
    before.findLast(({ kind }) => kind !== 'wanted' && kind !== 'options'),
    clauses[0],
  ];
  const earlier = before.find(isAsk);
  if (earlier && clauses.some(isAsk)) {
    return isJoined && leavesUnsolved(earlier, clauses)
      ? undefined
      : afterSolving(before, earlier, clauses);
  }
  if (!mayComeFirst(next) && !earlier && !marks.includes('.')) return undefined;
  if (next?.kind === 'given' && next.isBare && before.length > 0) {
    const continuesGivens =
      previous?.kind !== 'ask' || (previous.task !== 'decide' && /[.?:]/.test(marks));
    if ((marks === '' && !isJoined) || !continuesGivens) return undefined;
  }
  return [...before, ...clauses];
}

/** "Solve." may head any exercise, but "Solve and classify" asks two things of its equations. */
function leavesUnsolved(solving: Clause & { kind: 'ask' }, clauses: Clause[]): boolean {
  const showsEquation = (clause: Clause) =>
    clause.kind === 'ask' && contains(clause.subject, ({ kind }) => kind === 'relation');
  return conjuncts(solving.subject).length === 0 && clauses.some(showsEquation);
}

/** "Solve the system and find x + y": the equations are givens of the second request. */
function afterSolving(
  before: Clause[],
  solving: Clause & { kind: 'ask' },
  clauses: Clause[],
): Clause[] | undefined {
  if (solving.task !== 'solve' || before.some(({ kind }) => kind === 'unknowns')) return undefined;
  const others = before.filter((clause) => clause !== solving);
  if (conjuncts(solving.subject).length === 0) return [...others, ...clauses];
  const next = clauses.find(isAsk);
  // "Solve 2x = 4. Simplify x + x." is two exercises.
  return next?.task === 'value' && !operationOf(next.subject)?.answer?.mayBeFormula
    ? [...others, given(solving.subject), ...clauses]
    : undefined;
}

/** Dots leave room for the answer after "is" or "=". After 1.414 or 1 + 2 + 3 they say that there is more. */
const trailingDots: Parser<unknown> = (input, position) => {
  const before = input.tokens[position - 1];
  const leavesRoom = before?.type === 'word' || /^[=?:aé]$/.test(before?.text ?? '');
  return leavesRoom ? aSign(/^…$/).parse(input, position) : [];
};

/** A whole question: clauses, with punctuation or "and" between them. */
export const question: Parser<Clause[]> = shared(() => {
  const usingGiven = phrase(
    common.use,
    ['this', 'each'],
    'following?',
    DIRECTION_WORDS.givenThings,
    'following?',
  );
  const anyValue = rule(
    [perhaps(usingGiven, common.inOrderTo), common.find, 'the?', DIRECTION_WORDS.whatIsAsked],
    (): Heading => itself,
  );
  const clause = either(
    valueQuestion(),
    yesOrNoQuestion(),
    optionQuestion(),
    slots.asking,
    informing,
    rule(['(', informing, '.?', ')'], itself),
    rule([usingGiven, optional(equations), common.inOrderTo], (facts) =>
      facts ? [given(facts)] : [],
    ),
    rule([common.use, namedMethod, common.inOrderTo], (method) => [wanted({ method })]),
  );
  const opening = either(
    rule([clause], (clauses) => (mayComeFirst(clauses[0]) ? clauses : undefined)),
    rule([either(slots.term, describedCollection)], askValue),
  );
  const continuation = either<Continuation>(
    rule([punctuation, flag('then'), clause], (marks, isJoined, clauses) => ({
      marks,
      isJoined,
      clauses,
    })),
    // "Knowing that a = 1 and that b = 2".
    rule([',?', 'and', 'that', clause], (clauses): Continuation | undefined =>
      clauses.every(({ kind }) => kind === 'given')
        ? { marks: '', isJoined: true, clauses }
        : undefined,
    ),
  );
  const inverted = { parse: optional(aSign(/^¿$/).parse) };
  const body = rule([inverted, chain(opening, continuation, append)], itself);
  const headed = rule(
    [maybe('courtesy', ',?'), either(slots.heading, repeatedInstruction(), anyValue), stop, body],
    (heading, clauses) => heading(clauses),
  );
  return rule([either(body, headed), anyPunctuation, { parse: optional(trailingDots) }], itself);
});
