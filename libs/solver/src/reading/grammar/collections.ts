import {
  call,
  childrenOf,
  type Expr,
  isCall,
  list,
  literal,
  relation,
  symbol,
  symbolsOf,
} from '@quaestio/verifier/internal';
import { IT } from '../clause.js';
import {
  either,
  flag,
  keeping,
  optional,
  type Parser,
  repeated,
  rule,
  shared,
  table,
  words,
} from '../combinators.js';
import { formula, variable } from './notation.js';
import { rightHandSide } from './nouns.js';
import { count, ordinal } from './numbers.js';
import {
  adjective,
  allOf,
  equations,
  kindOfNumber,
  qualifier,
  statement,
  verbPhrase,
} from './predicates.js';
import { term } from './terms.js';

/** The question's own options, as a collection. */
export const OPTIONS = call('options');

/** A list does not end in the middle of "…, 4, 5, …". Offering each such end would cost the square of its length. */
function withoutBreakingOff(parse: Parser<Expr[]>): Parser<Expr[]> {
  return keeping(parse, ({ tokens }, _, end) => {
    const goesOn =
      tokens[end]?.text === ',' &&
      tokens[end + 1]?.type === 'number' &&
      tokens[end + 2]?.text === ',';
    return !goesOn;
  });
}

/** Two or more terms: "4, 8 and 15". */
export const items: Parser<Expr[]> = shared(() =>
  rule(
    [
      withoutBreakingOff(repeated(term, [',', ';'])),
      optional(rule([',?', 'and', term], (last) => last)),
    ],
    (first, last) => {
      const all = last ? [...first, last] : first;
      return all.length > 1 ? all : undefined;
    },
  ),
);

export const oneOrMore: Parser<Expr[]> = shared(() =>
  either(
    rule([term], (only) => [only]),
    items,
  ),
);

/** Notation reads the point A(1, 2) as A times a pair. */
function withoutPointName(expr: Expr): Expr {
  const isNamed =
    expr.kind === 'binary' &&
    expr.operator === '*' &&
    expr.left.kind === 'symbol' &&
    /^[A-Z]$/.test(expr.left.name);
  return isNamed && expr.right.kind === 'list' ? expr.right : expr;
}

export const pair: Parser<[Expr, Expr]> = shared(() =>
  rule([optional(words('the', ['points', 'data'])), term, 'and', term], (_, a, b): [Expr, Expr] => [
    withoutPointName(a),
    withoutPointName(b),
  ]),
);

const listed: Parser<Expr> = shared(() =>
  rule(
    [
      optional(words('this?', 'following?', 'data', 'following?', ':?')),
      either(
        items,
        rule([formula], (expr) =>
          expr.kind === 'list' && expr.items.length > 1 ? expr.items : undefined,
        ),
      ),
    ],
    (_, all) => list(all),
  ),
);

const modifier = () =>
  either(adjective, table({ distinct: call('distinct'), common: call('common') }));
const modifiers = shared(() =>
  rule([optional(repeated(modifier(), optional(words([',', 'and']))))], (all) => all ?? []),
);

/** "that are even", "less than 20", "such that n² < 50". */
const restriction = shared(() =>
  either(
    qualifier,
    rule(['that', verbPhrase], (said) => said),
  ),
);

const conditions = shared(() =>
  either(
    rule([',?', ['suchThat', 'in'], equations], (all) => all),
    rule([',?', 'suchThat', repeated(statement, 'and')], (all) => allOf(all)),
  ),
);

/** A head noun's source of members, once its complement is read. */
type Source = (complement: Expr[]) => Expr;

/** "The zeros of f(x) = x² − 1" are those of its formula, unlike the solutions of "f(x) = 0". */
function isDefinition(fact: Expr): boolean {
  const [head, body] = fact.kind === 'relation' ? fact.operands : [];
  const isApplied = head?.kind === 'apply' && head.args.every(({ kind }) => kind === 'symbol');
  return isApplied && body !== undefined && symbolsOf(body).length > 0;
}

/** The zeros of a formula, or the solutions of equations. */
const solved = () =>
  either(
    rule([equations], (all) => (isDefinition(all) ? undefined : all)),
    rule([either(term, rightHandSide)], (expr) => relation(expr, '=', literal(0))),
  );

/** `select(source, …properties)`, such as "the positive even divisors of 36 that are less than 20". */
const described: Parser<Expr> = shared(() => {
  const select = (source: Expr, ...properties: Expr[][]) =>
    call('select', source, ...properties.flat());
  const restrictions = rule([optional(repeated(restriction, 'and?'))], (all) => all ?? []);
  const complemented = (head: Parser<Source>, complement: Parser<Expr[]>) =>
    rule(
      [modifiers, head, modifiers, complement, restrictions],
      (before, source, after, args, rest) => select(source(args), before, after, rest),
    );
  const source =
    (name: string): Source =>
    (args) =>
      call(name, ...args);
  const solutions = table({ solutions: source('solutions'), roots: source('roots') });
  const numbers = either(
    rule([['numbers', 'values']], (): Expr[] => []),
    rule([kindOfNumber], (kind) => [kind]),
  );
  return either(
    complemented(
      solutions,
      rule(
        [optional(rule([['solutionOf', 'has', 'does'], solved(), flag('has')], (all) => all))],
        (all) => (all ? [all] : []),
      ),
    ),
    complemented(
      table({ divisors: source('divisors') }),
      rule([['of', 'has', 'does'], 'both?', oneOrMore, flag('has')], (all) => all),
    ),
    complemented(
      table({ digits: source('digits') }),
      rule([['of', 'has', 'does', 'in', 'thereAre'], 'in?', term, flag('has')], (number) => [
        number,
      ]),
    ),
    rule(
      [modifiers, 'multiples', modifiers, 'of', 'both?', oneOrMore, restrictions],
      (before, after, divisors, rest) =>
        select(
          call('numbers'),
          before,
          after,
          divisors.map((divisor) => call('divides', divisor, IT)),
          rest,
        ),
    ),
    rule([modifiers, numbers, modifiers, restrictions], (before, kind, after, rest) => {
      const properties = [...before, ...kind, ...after, ...rest];
      return properties.length > 0 ? select(call('numbers'), properties) : undefined;
    }),
    rule(
      [modifiers, numbers, modifiers, 'of?', variable, restrictions, optional(conditions)],
      (before, kind, after, unknown, rest, all) =>
        select(call('valuesOf', unknown, ...(all ? [all] : [])), before, kind, after, rest),
    ),
    rule([modifiers, numbers, modifiers, conditions], (before, kind, after, all) =>
      select(call('solutions', all), before, kind, after),
    ),
  );
});

/** A described collection with no article before it, as after "how many". */
export const bareCollection: Parser<Expr> = shared(() =>
  either(
    described,
    rule([count, table({ smallest: 1, largest: -1 }), described], (length, direction, members) =>
      call('outermost', members, literal(length), literal(direction)),
    ),
    rule([count, described], (length, members) =>
      isCall(childrenOf(members)[0] ?? members, 'solutions', 'roots')
        ? call('numbering', members, literal(length))
        : undefined,
    ),
    rule(['first', count, described], (length, members) => call('first', members, literal(length))),
    rule([count, 'first', described], (length, members) => call('first', members, literal(length))),
  ),
);

export const describedCollection: Parser<Expr> = shared(() =>
  either(
    rule([optional(words(['the', 'all', 'its'])), bareCollection], (_, members) => members),
    rule(['all', modifiers, variable, conditions], (kinds, name, all) =>
      call('select', call('valuesOf', name, all), ...kinds),
    ),
  ),
);

/** "three consecutive even integers", which start at an unknown. */
const consecutive: Parser<Expr> = shared(() => {
  const kind = optional(table({ even: 'even', odd: 'odd' }));
  const noun = words(optional(words('numbers')), optional(words('integer')));
  return rule(
    [count, flag('consecutive'), kind, noun, kind, flag('consecutive')],
    (length, before, parity, _, parityAfter, after) =>
      before !== after && length > 1 && length <= 100
        ? call(
            'consecutive',
            literal(length),
            call(parity ?? parityAfter ?? 'integer', symbol('n₁')),
          )
        : undefined,
  );
});

export const collection: Parser<Expr> = shared(() =>
  either(listed, describedCollection, consecutive),
);

export const theOptions: Parser<Expr> = shared(() =>
  either(
    rule(['these'], () => OPTIONS),
    rule(['this?', 'following', 'option?'], () => OPTIONS),
    rule(['this?', 'option', 'following?'], () => OPTIONS),
  ),
);

/** "second largest", "closest to 5": picks one member of a collection. */
export const superlative: Parser<(members: Expr) => Expr> = shared(() =>
  either(
    rule(
      [
        optional(ordinal),
        'option?',
        table({ largest: 'largest', smallest: 'smallest' }),
        'option?',
      ],
      (rank, name) => (members: Expr) => call(name, members, literal(rank ?? 1)),
    ),
    rule(
      ['option?', 'closest', term],
      (target) => (members: Expr) => call('closest', members, target),
    ),
  ),
);

const AGGREGATES = {
  sum: 'sum',
  product: 'product',
  mean: 'mean',
  geometricMean: 'geometricMean',
  median: 'median',
  mode: 'mode',
  range: 'range',
  gcd: 'commonDivisor',
  lcm: 'commonMultiple',
  commonDenominator: 'commonDenominator',
};

/** "The sum of the numbers from 1 to 10" can only mean the whole ones. */
function asCountable(members: Expr): Expr {
  const [source, range, ...others] = isCall(members, 'select') ? childrenOf(members) : [];
  const isRange =
    source &&
    isCall(source, 'numbers') &&
    range?.kind === 'relation' &&
    range.operands.length === 3;
  return isRange && others.length === 0
    ? call('select', source, range, call('integer', IT))
    : members;
}

export const collectionNoun: Parser<Expr> = shared(() =>
  either(
    rule(
      [
        table(AGGREGATES),
        optional(rule(['(', table(AGGREGATES), ')'], (short) => short)),
        ['of', 'between', 'in'],
        collection,
      ],
      (name, short, members) =>
        (short ?? name) === name ? call(name, asCountable(members)) : undefined,
    ),
    rule(['sum', 'of', table({ squares: 2, cubes: 3 }), 'of', collection], (exponent, members) =>
      call('sumOfPowers', members, literal(exponent)),
    ),
    rule(
      [table({ sum: 'sum', product: 'product' }), 'of', term, 'togetherWith', term],
      (name, a, b) => call(name, list([a, b])),
    ),
    rule(['weightedMean', 'of', listed, ',?', 'withWeights', listed], (values, weights) =>
      call('weightedMean', values, weights),
    ),
    rule(['count', 'of', describedCollection], (members) => call('count', members)),
    rule([superlative, 'among', either(collection, theOptions)], (pick, members) => pick(members)),
    // "The least common multiple" is a name, and is read above.
    rule([superlative, described], (pick, members) =>
      isCall(childrenOf(members)[1] ?? members, 'common') ? undefined : pick(members),
    ),
    rule([superlative, 'following?'], (pick) => pick(OPTIONS)),
    rule([ordinal, described], (rank, members) => call('smallest', members, literal(rank))),
  ),
);
