import {
  call,
  type Expr,
  isCall,
  list,
  literal,
  negate,
  symbol,
} from '@quaestio/verifier/internal';
import {
  either,
  optional,
  type Parser,
  repeated,
  rule,
  shared,
  table,
  token,
  words,
} from '../combinators.js';
import { pair } from './collections.js';
import { formula, letter, mentions, relationInNotation } from './notation.js';
import { rightHandSide } from './nouns.js';
import { ordinal } from './numbers.js';
import { equations } from './predicates.js';
import { term } from './terms.js';

/** Stands for the variable of a formula when the question leaves it to be worked out. */
const UNSTATED = list([]);

const body: Parser<Expr> = shared(() =>
  rule(
    [optional(words('the?', ['parabola', 'line'])), either(term, rightHandSide)],
    (_, expr) => expr,
  ),
);

const respectTo = shared(() => optional(rule([',?', 'withRespectTo', letter], (name) => name)));

export const differentiated: Parser<(order: number) => Expr> = shared(() =>
  rule(
    [body, respectTo],
    (expr, name) => (order: number) => call('derivative', expr, name ?? UNSTATED, literal(order)),
  ),
);

export const integrated: Parser<Expr> = shared(() => {
  const bounds = optional(
    rule([['from', 'between'], term, ['through', 'and'], term], (from, to) => [from, to]),
  );
  // A `d` inside it would be the start of a `dx` that notation read as two more factors.
  const integrand = rule([body], (expr) =>
    isCall(expr, 'integral') || mentions(expr, 'd') ? undefined : expr,
  );
  const differential = token(({ text }) =>
    /^d[a-z]$/.test(text) ? symbol(text.slice(1)) : undefined,
  );
  const variable = either<Expr | undefined>(respectTo, differential);
  const integral = (expr: Expr, name: Expr | undefined, limits: Expr[] | undefined) =>
    call('integral', expr, name ?? UNSTATED, ...(limits ?? []));
  return either(
    rule([integrand, variable, bounds], integral),
    rule([bounds, 'of', integrand, variable], (limits, expr, name) => integral(expr, name, limits)),
  );
});

const approach = () => {
  const point = either(
    term,
    rule([table({ plus: 1, minus: -1 }), term], (sign, size) => (sign < 0 ? negate(size) : size)),
  );
  return rule([',?', 'as', letter, ['approaches', '→'], point], (name, target): [Expr, Expr] => [
    name,
    target,
  ]);
};

const inPolynomial = () =>
  rule(
    [['in', 'of'], optional(words('the?', 'expansion', 'of')), either(body, equations)],
    (_, expr) => expr,
  );

export const functionNoun: Parser<Expr> = shared(() =>
  either(
    rule([optional(ordinal), 'derivative', 'of', differentiated], (order, derive) =>
      derive(order ?? 1),
    ),
    rule(['derivative', ordinal, 'of', differentiated], (order, derive) => derive(order)),
    rule([letter, repeated(words("'"))], (name, primes) =>
      mentions(name, 'y')
        ? call('derivative', name, symbol('x'), literal(primes.length))
        : undefined,
    ),
    rule(['image', 'of', term, 'under', 'the?', 'label?', rightHandSide], (point, definition) =>
      call('image', definition, point),
    ),
    rule(['inverseFunction', 'of', rightHandSide], (definition) => call('inverseOf', definition)),
    rule(['integral', 'of?', integrated], (integral) => integral),
    rule(['limit', 'of', body, approach()], (expr, [name, point]) =>
      call('limit', expr, name, point, literal(0)),
    ),
    rule(['limit', approach(), ',?', 'of', body], ([name, point], expr) =>
      call('limit', expr, name, point, literal(0)),
    ),
    rule(
      [
        'coefficient',
        'of',
        optional(words('the?', 'term', 'in?')),
        'the?',
        formula,
        'term?',
        inPolynomial(),
      ],
      (_, power, expr) => call('coefficient', expr, power),
    ),
    rule(['constantTerm', inPolynomial()], (expr) => call('coefficient', expr, literal(1))),
    rule(
      [
        table({
          leadingCoefficient: 'leadingCoefficient',
          degree: 'degree',
          discriminant: 'discriminant',
        }),
        inPolynomial(),
      ],
      (name, expr) => call(name, expr),
    ),
    rule(['sum', 'of', 'coefficients', inPolynomial()], (expr) => call('coefficientSum', expr)),
    rule([table({ domain: 'domain', vertex: 'vertex' }), 'of', body], (name, expr) =>
      call(name, expr),
    ),
    rule([table({ maximum: 1, minimum: -1 }), 'of', body], (direction, expr) =>
      call('extremum', expr, literal(direction)),
    ),
    rule(['slope', 'of', optional(words('the?', 'line')), relationInNotation], (_, line) =>
      call('slopeOfLine', line),
    ),
    rule(
      ['slope', optional(words('of', 'the?', 'line')), ['passingThrough', 'between'], pair],
      (_, [a, b]) => call('slope', a, b),
    ),
    rule(['midpoint', ['of', 'between'], pair], ([a, b]) => call('midpoint', a, b)),
  ),
);
