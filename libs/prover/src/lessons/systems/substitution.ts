import {
  call,
  childrenOf,
  type Expr,
  isCall,
  itemAt,
  list,
  relation,
  substitute,
  symbol,
  symbolsOf,
} from '@quaestio/math';
import { at, mentions, nameOf } from '../../values/terms.js';
import { type Board, giveUp } from '../board.js';
import { solveEquation } from '../equations/solve.js';
import { naming } from '../rules.js';
import { rowOf } from './rows.js';
import { SYSTEMS } from './words.js';

/** Equations such as `x = 2`, or else what the system has shown itself to be. */
export type Found = Expr[] | 'impossible' | 'dependent';

const valueIn = (assignment: Expr) => itemAt(childrenOf(assignment), 1);
const unknownIn = (assignment: Expr): string => nameOf(itemAt(childrenOf(assignment), 0));

/** Solves the last line, which has one unknown at most. */
export function solveLast(board: Board): Found {
  solveEquation(board, symbolsOf(board.line)[0] ?? '');
  if (isCall(board.line, 'or')) return 'impossible';
  return unknownIn(board.line) ? [board.line] : 'dependent';
}

/** Puts what was found into each equation in turn, which leaves it one unknown. */
export function substituteBack(board: Board, found: Found, equations: readonly Expr[]): Found {
  return equations.reduce((known: Found, equation) => {
    if (!Array.isArray(known)) return known;
    const used = known.filter((one) => mentions(equation, symbol(unknownIn(one))));
    const after = substitute(equation, new Map(used.map((one) => [unknownIn(one), valueIn(one)])));
    const rule =
      used.length > 0 ? naming(SYSTEMS.backSubstitute, list(used), equation) : SYSTEMS.takeEquation;
    board.derive(call('and', ...used, equation), rule, after);
    const next = solveLast(board);
    return Array.isArray(next) ? [...known, ...next] : next;
  }, found);
}

function solvedFor(board: Board, equation: Expr, name: string): Expr {
  const corner = board.aside(equation);
  solveEquation(corner, name);
  if (corner.steps.length > 0)
    board.derive(
      equation,
      naming(SYSTEMS.solveFor, equation, symbol(name)),
      corner.line,
      corner.steps,
    );
  return corner.line;
}

/** How much work it is to get this unknown alone; infinite if the equation lacks it. */
export function effortOf(equation: Expr, name: string, board: Board): number {
  const names = symbolsOf(equation);
  const coefficient = rowOf(equation, names, board)[names.indexOf(name)];
  if (!coefficient || !names.includes(name) || coefficient.n === 0n) return Infinity;
  if (childrenOf(equation).some((side) => nameOf(side) === name)) return 0;
  return coefficient.abs().valueOf() + (coefficient.lt(0) ? 0.5 : 0) + Number(coefficient.d - 1n);
}

export function bySubstitution(board: Board, equations: readonly Expr[]): Found {
  const [first, ...others] = equations;
  if (!first) return [];
  if (others.length === 0) {
    board.line = first;
    return solveLast(board);
  }
  const choices = equations.flatMap((equation) =>
    symbolsOf(equation).map((name) => ({
      equation,
      name,
      effort: effortOf(equation, name, board),
    })),
  );
  const { equation, name } = itemAt(
    choices.sort((a, b) => a.effort - b.effort),
    0,
  );
  const formula = solvedFor(board, equation, name);
  const reduced = equations
    .filter((other) => other !== equation)
    .map((other) => {
      const after = at(other, name, valueIn(formula));
      if (mentions(other, symbol(name)))
        board.derive(
          call('and', formula, other),
          naming(SYSTEMS.substitute, formula, other),
          after,
        );
      return after;
    });
  const found = bySubstitution(board, reduced);
  if (symbolsOf(formula).length > 1) return substituteBack(board, found, [formula]);
  return Array.isArray(found) ? [...found, formula] : found;
}

/** Every equation is solved for the same unknown. */
export function byEqualisation(board: Board, equations: readonly Expr[]): Found {
  if (equations.length === 1) return bySubstitution(board, equations);
  const totalEffort = (name: string) =>
    equations.reduce((sum, one) => sum + effortOf(one, name, board), 0);
  const name = itemAt(
    symbolsOf(...equations).sort((a, b) => totalEffort(a) - totalEffort(b)),
    0,
  );
  if (totalEffort(name) === Infinity) return bySubstitution(board, equations);
  const [first = giveUp(), ...others] = equations.map((equation) =>
    solvedFor(board, equation, name),
  );
  const equated = others.map((other) => {
    const after = relation(valueIn(first), '=', valueIn(other));
    board.derive(call('and', first, other), naming(SYSTEMS.equateExpressions, symbol(name)), after);
    return after;
  });
  return substituteBack(board, byEqualisation(board, equated), [first]);
}
