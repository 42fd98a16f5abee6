// With no question, the first lines say what the exercise is.

import { call, childrenOf, type Expr, relation, symbol, symbolsOf } from '@quaestio/math';
import type { Context } from '../core/context.js';
import { allOf, nameOf } from '../values/terms.js';
import type { Start } from './exercise.js';
import { implies } from './implication.js';
import type { Piece } from './line.js';
import { namesFirstDerivative } from './side-work.js';

const MAX_ROWS = 4;

const membersOf = (piece: Piece | undefined) =>
  piece?.kind === 'chain' && !piece.goesOn && !piece.note ? piece.members : [];

/** "f(x) = x³", and then "f′(x) = …". */
export function impliedDerivative([first, second]: readonly Piece[]): Start | undefined {
  const [head, body, ...more] = membersOf(first);
  const [slope] = membersOf(second);
  if (!head || !body || more.length > 0 || !slope || !namesFirstDerivative(slope)) return undefined;
  const isOfHead =
    head.kind === 'apply'
      ? head.primes === 0 && slope.kind === 'apply' && slope.name === head.name
      : nameOf(head) === 'y' && slope.kind !== 'apply';
  const [letter, ...others] = symbolsOf(body);
  const isInLetter = childrenOf(slope).every((part) =>
    symbolsOf(part).every((name) => name === letter || name === 'y'),
  );
  return isOfHead && letter && letter !== 'y' && others.length === 0 && isInLetter
    ? { kind: 'value', expression: call('derivative', body, symbol(letter)), restated: body }
    : undefined;
}

/** A system with one equation to a line. It shows itself when a later line is down to one letter. */
export function impliedSystem(
  first: Expr,
  later: readonly Piece[],
  context: Context,
): Expr | undefined {
  const equations = later.map((piece) => {
    const [left, right, ...more] = membersOf(piece);
    return left && right && more.length === 0 ? relation(left, '=', right) : undefined;
  });
  const rows = [first];
  for (const row of equations.slice(0, MAX_ROWS - 1)) {
    if (rows.length >= symbolsOf(...rows).length) break;
    if (!row || symbolsOf(row).length < 2) return undefined;
    const isStep = rows.some((one) => implies(one, row, context) || implies(row, one, context));
    if (isStep) return undefined;
    rows.push(row);
  }
  const isSquare = rows.length > 1 && rows.length === symbolsOf(...rows).length;
  const isSolvedLater = equations.some((one) => one && symbolsOf(one).length === 1);
  return isSquare && isSolvedLater ? allOf(rows) : undefined;
}
