import {
  binary,
  call,
  enclose,
  type Expr,
  isBinary,
  literal,
  negate,
} from '@quaestio/verifier/internal';
import {
  either,
  optional,
  type Parser,
  rule,
  shared,
  table,
  token,
  words,
} from '../combinators.js';
import { chanceNoun } from './chance.js';
import { collectionNoun, items, pair } from './collections.js';
import { figureNoun } from './figures.js';
import { functionNoun } from './functions.js';
import { clockTime } from './measures.js';
import { formula, isLooseSum, letter, mentions, relationInNotation } from './notation.js';
import { count, ordinal, placeSize } from './numbers.js';
import { progressionNoun } from './progressions.js';
import { closeArgument, term } from './terms.js';

/** What ends an instruction that its formula follows. */
export const stop: Parser<true> = token(({ text }) => /^[?.:]$/.test(text) || undefined, 'sign');
const times = (factor: number) => (x: Expr) => binary(literal(factor), '*', x);
const raised = (exponent: number) => (x: Expr) => binary(x, '^', literal(exponent));
const named = (name: string) => (x: Expr) => call(name, x);

const closeFunction = () =>
  either<(x: Expr) => Expr | undefined>(
    table({
      double: times(2),
      half: (x: Expr) => binary(x, '/', literal(2)),
      triple: times(3),
      quadruple: times(4),
      square: raised(2),
      cube: raised(3),
      squareRoot: named('sqrt'),
      cubeRoot: (x: Expr) => call('root', x, literal(3)),
      reciprocal: (x: Expr) => binary(literal(1), '/', x),
      opposite: negate,
      successor: (x: Expr) => call('neighbour', x, literal(1)),
      predecessor: (x: Expr) => call('neighbour', x, literal(-1)),
      absoluteValue: named('abs'),
      factorial: named('factorial'),
      floor: named('floor'),
      ceiling: named('ceil'),
      sine: named('sin'),
      cosine: named('cos'),
      tangent: named('tan'),
      naturalLog: named('ln'),
      commonLog: (x: Expr) => call('log', x, literal(10)),
      // In "log of 8 in base 2", the base is the logarithm's, not the numeral's.
      logarithm: (x: Expr) =>
        x.kind === 'number' && x.spelling?.radix ? undefined : call('log', x),
    }),
    rule([ordinal, 'root'], (degree) => (x: Expr) => call('root', x, literal(degree))),
    rule(['root', ordinal], (degree) => (x: Expr) => call('root', x, literal(degree))),
    rule([ordinal, 'power'], raised),
    rule(
      ['logarithm', optional(words(['in', 'of', 'to'])), 'the?', 'base', formula],
      (_, base) => (x: Expr) => call('log', x, base),
    ),
  );

const wideFunction = () =>
  either<(x: Expr) => Expr>(
    table({
      conjugate: named('conj'),
      realPart: named('re'),
      imaginaryPart: named('im'),
      determinant: named('det'),
      generatingFraction: named('asFraction'),
    }),
    rule([placeSize, 'digit'], (place) => (x: Expr) => call('digit', x, place)),
    rule(
      ['digit', ['of', 'in'], 'the?', optional(words('place', 'of')), placeSize, 'place?'],
      (_, place) => (x: Expr) => call('digit', x, place),
    ),
    rule(['last', 'digit'], () => (x: Expr) => call('lastDigit', x)),
  );

/** "the expression 2 + 3", "a seguinte fração: 6/8", "the function f(x) = x²". */
const labelled = () =>
  rule(
    [
      either(
        words(
          'following?',
          optional(
            words(
              count,
              token(({ text }) => text === '*' || undefined, 'sign'),
              count,
            ),
          ),
          'label',
          'following?',
          optional(words('in', letter)),
          ':?',
        ),
        words(['following', 'answer'], ':'),
        words('label', 'following', stop),
        words('following', 'label', stop),
      ),
      either(term, rightHandSide),
    ],
    (_, value) => value,
  );

/** The `x²` of "f(x) = x²" or "y = x²", where a formula is wanted. */
export const rightHandSide: Parser<Expr> = shared(() =>
  rule([relationInNotation], (definition) => {
    if (definition.kind !== 'relation' || definition.comparators.join() !== '=') return undefined;
    const [name, body] = definition.operands;
    const isApplied =
      name?.kind === 'apply' &&
      name.primes === 0 &&
      name.args.every((arg) => arg.kind === 'symbol');
    const isNamed = isApplied || (name?.kind === 'symbol' && body && !mentions(body, name.name));
    return isNamed && name && body ? call('named', body, name) : undefined;
  }),
);

function division(): Parser<[Expr, Expr]> {
  const both = (dividend: Expr, divisor: Expr): [Expr, Expr] => [dividend, divisor];
  const written = rule([formula], (expr) =>
    expr.kind === 'binary' && expr.operator === '/' ? both(expr.left, expr.right) : undefined,
  );
  return either(
    rule(['when', term, 'isDividedBy', term], both),
    rule([['of', 'when', 'in'], 'the?', 'division', 'of?', term, 'by', term], both),
    rule(['of', term, ['dividedBy', 'by'], term], both),
    rule(['of', optional(words('division')), written], (_, operands) => operands),
  );
}

/** "the product of 32 × 67", which names the operation twice. */
const restatedOperation = () =>
  rule(
    [
      table({ sum: '+', difference: '-', product: '*', quotient: '/', division: '/' }),
      optional(either(words('of'), stop)),
      formula,
    ],
    (operator, _, expr) => (isBinary(expr, operator) ? expr : undefined),
  );

/** "add 3 and 4", "subtract 4 from 10": a command, or what follows "the result of". */
export const operation: Parser<Expr> = shared(() => {
  const joinedBy = (operator: '+' | '*') => (all: Expr[]) =>
    all.reduce((left, right) => binary(left, operator, right));
  return either(
    rule(['add', items], joinedBy('+')),
    rule(['add', term, ['to', 'togetherWith'], term], (a, b) => binary(b, '+', a)),
    rule(['multiply', items], joinedBy('*')),
    rule(['multiply', term, 'by', term], (a, b) => binary(a, '*', b)),
    rule(['subtract', term, 'from', term], (part, whole) => binary(whole, '-', part)),
    rule(['divide', term, 'by', term], (a, b) => binary(a, '/', b)),
  );
});

const timeNoun = () =>
  either(
    rule(['between', clockTime, 'and', clockTime], (from, to) => call('elapsed', from, to)),
    rule([['from', 'of'], clockTime, 'through', 'the?', clockTime], (from, to) =>
      call('elapsed', from, to),
    ),
  );

/** "40 minutes after 9:30 AM". Not a noun phrase, since it starts with a term. */
export const shiftedTime: Parser<Expr> = shared(() =>
  rule([term, table({ after: 1, before: -1 }), clockTime], (duration, direction, time) =>
    call('shift', time, duration, literal(direction)),
  ),
);

const noun = () =>
  either(
    rule([closeFunction(), 'of', closeArgument], (apply, x) => apply(x)),
    rule(['twice', closeArgument], times(2)),
    rule([['placeValue', 'digitValue'], 'the?', 'digit?', count, 'in', term], (digit, number) =>
      call('placeValue', number, literal(digit)),
    ),
    rule(['logarithm', 'of?', closeArgument, ['in', 'to'], 'the?', 'base', formula], (x, base) =>
      call('log', x, base),
    ),
    rule(['absoluteValue', 'of', formula], (z) =>
      isLooseSum(z) && mentions(z, 'i') ? call('abs', z) : undefined,
    ),
    rule([wideFunction(), ['of', 'in'], term], (apply, x) => apply(x)),
    restatedOperation(),
    rule(['resultOf', operation], (value) => value),
    rule(['gap', pair], ([a, b]) => call('distance', a, b)),
    rule(['difference', 'of', pair], ([a, b]) => call('difference', a, b)),
    rule(['differenceBetween', pair], ([a, b]) => call('difference', a, b)),
    rule(['ratio', ['of', 'between'], term, ['and', 'to'], term], (a, b) => binary(a, '/', b)),
    rule(['division', 'of', term, 'by', term], (a, b) => binary(a, '/', b)),
    rule(['quotient', ['of', 'between'], pair], ([a, b]) => call('quotient', a, b)),
    rule(['product', 'of', term, 'by', term], (a, b) => binary(a, '*', b)),
    rule([table({ quotient: 'quotient', remainder: 'remainder' }), division()], (name, [a, b]) =>
      call(name, a, b),
    ),
    rule(
      [table({ percentIncrease: 1, percentDecrease: -1 }), 'from', term, 'to', term],
      (direction, from, to) =>
        call(
          'asPercent',
          binary(direction > 0 ? binary(to, '-', from) : binary(from, '-', to), '/', from),
        ),
    ),
    timeNoun(),
    collectionNoun,
    functionNoun,
    figureNoun,
    progressionNoun,
    chanceNoun,
  );

export const nounPhrase: Parser<Expr> = shared(() => {
  const determiner = optional(words(['the', 'its']));
  // These add no brackets: "the value of 9 + 16" is as open to its neighbours as "9 + 16".
  const transparent = either(
    rule(['resultOf', term], (value) => (value.kind === 'number' ? call('worth', value) : value)),
    labelled(),
    rule([formula, 'percent', 'of', closeArgument], (rate, whole) =>
      isLooseSum(rate) ? undefined : enclose(binary(call('percent', rate), '*', whole)),
    ),

    rule([formula], (expr) => (expr.kind === 'call' ? expr : undefined)),
  );
  return either(
    rule([determiner, shared(noun)], (_, value) => enclose(value)),
    rule([determiner, transparent], (_, value) => value),
  );
});
