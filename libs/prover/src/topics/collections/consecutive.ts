import {
  binary,
  childrenOf,
  type Expr,
  fail,
  list,
  literal,
  mapChildren,
  nodesOf,
  print,
  symbol,
} from '@quaestio/math';
import { mapStatements, type Statements, theOptions } from '../../core/clause.js';
import { type Applier, applies, defineMention } from '../../core/operation.js';
import { count } from '../../grammar/numbers.js';
import { either, optional, type Parser, table } from '../../grammar/parser.js';
import { phrase, rule } from '../../grammar/rule.js';
import { isEven, isInteger, isOdd } from '../integers/properties.js';
import { inAscendingOrder } from './selections.js';
import { w } from './words.js';

const FIRST = symbol('n₁');

/** `consecutiveRun(length, what is true of the first, step)`. */
const consecutiveRun = defineMention('consecutive', 'nothing is said of the consecutive numbers');
export const theNumbers = defineMention('theNumbers', 'it is unclear which numbers are meant');

/** "three consecutive even integers", which start at an unknown. */
export function consecutiveNumbers(): Parser<Expr> {
  const parity = optional(table(w, { even: isEven, odd: isOdd }));
  const noun = [w.integer, 'numbers', phrase('numbers', w.integer)] as const;
  const run = (length: number, kind: Applier<[Expr]> | undefined) =>
    length > 1 && length <= 100
      ? consecutiveRun(literal(length), (kind ?? isInteger)(FIRST), literal(kind ? 2 : 1))
      : undefined;
  return either(
    rule([count, w.consecutive, parity, noun], run),
    rule([count, noun, parity, w.consecutive], run),
  );
}

/** Spells out the run, which a later "the largest" or "the numbers" then refers to. */
export function withConsecutiveNumbers(statements: Statements): Statements {
  const [run, ...others] = statements.facts
    .flatMap(nodesOf)
    .filter((node) => applies(node, consecutiveRun));
  const [length, property, step] = run ? childrenOf(run) : [];
  if (!length || !property || !step) return statements;
  if (others.length > 0) fail('unsupported', 'the question has more than one run of numbers');

  const [size, stride] = [Number(print(length)), Number(print(step))];
  const numbers = list(
    Array.from({ length: size }, (_, index) =>
      index === 0 ? FIRST : binary(FIRST, '+', literal(index * stride)),
    ),
  );
  const spell = (expr: Expr): Expr => {
    if (applies(expr, theNumbers)) return inAscendingOrder(numbers);
    return applies(expr, consecutiveRun, theOptions) ? numbers : mapChildren(expr, spell);
  };
  const spelled = mapStatements(statements, spell);
  return { ...spelled, facts: [...spelled.facts, property] };
}
