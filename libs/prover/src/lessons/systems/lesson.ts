import { type Expr, symbolsOf } from '@quaestio/math';
import type { Approach } from '../../steps/approaches.js';
import type { Step } from '../../steps/step.js';
import { allOf, at } from '../../values/terms.js';
import { Board, giveUp, type Setting } from '../board.js';
import { tidy } from '../equations/balance.js';
import { equating, isNotation } from '../equations/lesson.js';
import { WORKING_OUT } from '../equations/words.js';
import { naming } from '../rules.js';
import { byCramer, byElimination, byGauss } from './elimination.js';
import { rowOf } from './rows.js';
import { byEqualisation, bySubstitution, effortOf, type Found } from './substitution.js';
import { SYSTEMS } from './words.js';

const MAX_UNKNOWNS = 5;

type Way = (board: Board, equations: Expr[], names: string[]) => Found;

const WAYS: Partial<Record<Approach, Way>> = {
  substitution: bySubstitution,
  equalisation: byEqualisation,
  elimination: byElimination,
  gauss: byGauss,
  cramer: byCramer,
};

/** The working from a linear system to what the proof found: one solution, none, or a free unknown. */
export function systemLesson(
  equations: Expr[],
  solutions: readonly ReadonlyMap<string, Expr>[],
  setting: Setting,
): Step[] {
  const names = symbolsOf(...equations).sort();
  const isSquare = names.length === equations.length && names.length <= MAX_UNKNOWNS;
  if (!isSquare || solutions.length > 1 || !equations.every(isNotation)) giveUp();
  const board = new Board(allOf(equations), setting);
  for (const equation of equations) rowOf(equation, names, board);
  const way = (setting.approach && WAYS[setting.approach]) ?? usualWay(board, equations);
  const found = way(board, equations, names);

  const [solution] = solutions;
  if (!solution) return found === 'impossible' ? board.steps : giveUp();
  if (solution.size < names.length) return found === 'dependent' ? board.steps : giveUp();
  if (!Array.isArray(found)) return giveUp();
  const answer = names.map((name) => equating(name, solution.get(name) ?? giveUp()));
  board.derive(allOf(found), SYSTEMS.solution, allOf(answer));
  return board.steps;
}

function usualWay(board: Board, equations: Expr[]): Way {
  // Givens that each bring in one more unknown are best taken one by one.
  if (equations.some((equation) => symbolsOf(equation).length === 1)) giveUp();
  const isEasy = (equation: Expr) =>
    symbolsOf(equation).some((name) => effortOf(equation, name, board) < 2);
  const isIsolated = (equation: Expr) =>
    symbolsOf(equation).some((name) => effortOf(equation, name, board) === 0);
  return equations.some(equations.length === 2 ? isEasy : isIsolated)
    ? bySubstitution
    : byElimination;
}

/** The working for an unknown that was written in terms of another, once that one is found. */
export function backSubstitutionLesson(
  sought: { name: string; formula: Expr; result: Expr },
  found: { name: string; value: Expr },
  setting: Setting,
): Step[] {
  const equation = equating(sought.name, sought.formula);
  const given = equating(found.name, found.value);
  const board = new Board(allOf([given, equation]), setting);
  board.write(
    naming(SYSTEMS.backSubstitute, given, equation),
    at(equation, found.name, found.value),
  );
  tidy(board);
  board.write(WORKING_OUT.simplifySides, equating(sought.name, sought.result));
  return board.steps;
}
