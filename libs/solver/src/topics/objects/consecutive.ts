import {
  binary,
  type Expr,
  fail,
  isCall,
  list,
  literal,
  mapChildren,
  nodesOf,
} from '@quaestio/verifier/internal';
import { argument, asCall, smallNumber } from '../context.js';
import type { Statements } from './objects.js';

/** Spells out "three consecutive integers", which a later "the largest" then chooses from. */
export function withConsecutiveNumbers({ subject, facts }: Statements): Statements {
  const [run, ...others] = facts
    .flatMap(nodesOf)
    .flatMap((node) => asCall(node, 'consecutive') ?? []);
  const property = run && asCall(argument(run, 1), 'integer', 'even', 'odd');
  if (!run || !property) return { subject, facts };
  if (others.length > 0) fail('unsupported', 'the question has more than one run of numbers');

  const step = property.name === 'integer' ? 1 : 2;
  const numbers = list(
    Array.from({ length: smallNumber(argument(run, 0)) }, (_, index) =>
      binary(argument(property, 0), '+', literal(index * step)),
    ),
  );
  const spell = (expr: Expr): Expr =>
    isCall(expr, 'consecutive', 'options') ? numbers : mapChildren(expr, spell);
  return { subject: spell(subject), facts: [...facts.map(spell), property] };
}
