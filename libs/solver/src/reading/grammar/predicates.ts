import {
  call,
  type Comparator,
  type Expr,
  literal,
  relation,
  substitute,
} from '@quaestio/verifier/internal';
import { IT } from '../clause.js';
import {
  chain,
  either,
  flag,
  optional,
  type Parser,
  repeated,
  rule,
  shared,
  table,
  token,
  words,
} from '../combinators.js';
import { items, oneOrMore } from './collections.js';
import { formula, relationInNotation } from './notation.js';
import { count } from './numbers.js';
import { term } from './terms.js';

const is = (property: string) => call(property, IT);
const compared = (comparator: Comparator, other: Expr) => relation(IT, comparator, other);
export const allOf = (facts: Expr[]): Expr =>
  facts.length === 1 && facts[0] ? facts[0] : call('and', ...facts);
export const negated = (isNegated: boolean, fact: Expr): Expr =>
  isNegated ? call('not', fact) : fact;

export function saidOf(predicate: Expr, subject: Expr): Expr {
  return substitute(predicate, new Map([['•', subject]]));
}

/** Properties that can stand alone as a noun, as in "the primes". */
export const kindOfNumber: Parser<Expr> = table({
  prime: is('prime'),
  integer: is('integer'),
  natural: is('natural'),
  perfectSquare: is('square'),
  perfectCube: is('cube'),
});

export const adjective: Parser<Expr> = shared(() =>
  either(
    kindOfNumber,
    table({
      composite: is('composite'),
      even: is('even'),
      odd: is('odd'),
      whole: is('whole'),
      real: is('real'),
      complex: is('complex'),
      rational: is('rational'),
      irrational: is('irrational'),
      positive: compared('>', literal(0)),
      negative: compared('<', literal(0)),
      nonNegative: compared('≥', literal(0)),
      nonZero: compared('≠', literal(0)),
    }),
    rule(['with?', count, '-?', ['digit', 'digits']], (length) =>
      length > 0 && length < 20 ? call('digitCount', IT, literal(length)) : undefined,
    ),
  ),
);

const comparison = () =>
  table({
    equalTo: '=',
    unequalTo: '≠',
    greaterThan: '>',
    lessThan: '<',
    atLeast: '≥',
    atMost: '≤',
  });

/** What can follow a noun: "greater than 3", "divisible by 4 and 6", "between 1 and 9". */
export const qualifier: Parser<Expr> = shared(() => {
  const within = (from: Expr, to: Expr): Expr => ({
    kind: 'relation',
    comparators: ['≤', '≤'],
    operands: [from, IT, to],
  });
  return either(
    rule([comparison(), term], compared),
    rule(['divisibleBy', 'both?', oneOrMore], (divisors) =>
      allOf(divisors.map((divisor) => call('divides', divisor, IT))),
    ),
    rule(['multiples', 'of', 'both?', oneOrMore], (divisors) =>
      allOf(divisors.map((divisor) => call('divides', divisor, IT))),
    ),
    rule(['between', term, 'and', term, flag(',?', 'inclusive')], (from, to, isInclusive) =>
      isInclusive ? within(from, to) : call('between', IT, from, to),
    ),
    rule(['in', 'the', 'solutions', 'of', equations], (conditions) =>
      call('satisfies', IT, conditions),
    ),
    rule(['from', term, 'through', term, flag(',?', 'inclusive')], (from, to) => within(from, to)),
  );
});

const lineBreak = token(({ text }) => text === '\\\\' || undefined);
const casesMark = token(({ text }) => text === '\\begin{cases}' || undefined);

export const equations: Parser<Expr> = shared(() =>
  rule(
    [
      optional(words('the?', 'following?', 'equation', 'following?', ':?')),
      '{?',
      optional(words(casesMark)),
      repeated(
        relationInNotation,
        either(words([',', ';', 'and']), words(',', 'and'), words(',?', lineBreak)),
      ),
      '}?',
      flag(['true', 'satisfied']),
    ],
    (_label, _mark, all) => allOf(all),
  ),
);

/** What can follow "is": "a positive prime number", "not divisible by 3". */
export const predicate: Parser<Expr> = shared(() => {
  const adjectives = repeated(adjective);
  const nominal = either(
    rule([adjectives, 'numbers?'], allOf),
    rule([optional(adjectives), 'numbers', adjectives], (before, after) =>
      allOf([...(before ?? []), ...after]),
    ),
  );
  const single = either(
    rule(['a?', nominal, optional(qualifier)], (kind, more) => (more ? allOf([kind, more]) : kind)),
    rule(['a?', qualifier], (quality) => quality),
    rule(['a?', optional(adjectives), 'divisors', 'of', 'both?', oneOrMore], (kinds, numbers) =>
      allOf([...(kinds ?? []), ...numbers.map((number) => call('divides', IT, number))]),
    ),
    rule(['a?', ['solutions', 'roots'], 'solutionOf', equations], (conditions) =>
      call('satisfies', IT, conditions),
    ),
    rule(['ordered?', table({ ascending: 1, descending: -1 })], (direction) =>
      call('ordered', IT, literal(direction)),
    ),
  );
  return chain(
    rule([flag('not'), single], negated),
    rule(['and', single], (next) => next),
    (left, right) =>
      left.kind === 'call' && left.name === 'not' ? undefined : allOf([left, right]),
  );
});

/** A verb and what follows it, said of `IT`. */
export const verbPhrase: Parser<Expr> = shared(() =>
  either(
    rule([flag('not'), 'is', predicate], negated),
    rule([flag('does?', 'not'), 'divides', term], (isNegated, number) =>
      negated(isNegated, call('divides', IT, number)),
    ),
    rule([flag('does?', 'not'), 'equals', term], (isNegated, other) =>
      negated(isNegated, compared('=', other)),
    ),
    rule(
      [table({ proportionalTo: false, cannotBeProportionalTo: true }), term],
      (isNegated, other) => negated(isNegated, compared('=', other)),
    ),
    rule([flag('does?', 'not'), 'satisfies', equations], (isNegated, conditions) =>
      negated(isNegated, call('satisfies', IT, conditions)),
    ),
    rule(['has', 'a', 'absoluteValue', qualifier], (quality) => saidOf(quality, call('abs', IT))),
  ),
);

/** What two things can be to each other. */
export const mutualRelation: Parser<(a: Expr, b: Expr) => Expr> = table({
  areEqual: (a: Expr, b: Expr) => relation(a, '=', b),
  areUnequal: (a: Expr, b: Expr) => relation(a, '≠', b),
  coprime: (a: Expr, b: Expr) => relation(call('gcd', a, b), '=', literal(1)),
});

/** A statement with a verb of its own or a sign, which no list of terms could be mistaken for. */
export const explicitStatement: Parser<Expr> = shared(() =>
  either(
    rule([relationInNotation, flag('is?', ['true', 'satisfied'])], (fact) => fact),
    rule([term, verbPhrase], (subject, said) => saidOf(said, subject)),
    rule([term, 'canBeWritten', formula], (expr, pattern) => call('identity', expr, pattern)),
    rule([items, 'is', 'the', ['roots', 'solutions'], 'solutionOf', equations], (names, equation) =>
      call('areRoots', equation, ...names),
    ),
    rule([term, '=', term], (left, right) => relation(left, '=', right)),
    rule([term, 'and', term, ['is', 'has'], mutualRelation], (a, b, relate) => relate(a, b)),
  ),
);

export const statement: Parser<Expr> = shared(() => {
  const single = either(
    explicitStatement,
    rule([term, 'is', term], (left, right) => relation(left, '=', right)),
    rule([items, 'is', predicate], (subjects, said) =>
      allOf(subjects.map((subject) => saidOf(said, subject))),
    ),
  );
  return rule([repeated(single, 'or')], (cases) =>
    cases.length > 1 ? call('or', ...cases) : cases[0],
  );
});
