import {
  call,
  childrenOf,
  compare,
  comparisonsOf,
  contains,
  type Expr,
  isCall,
  itemAt,
  list,
  relation,
  substitute,
  symbol,
  symbolsOf,
} from '@quaestio/math';
import { CHECKED } from '../../steps/checks.js';
import { holdsAt } from '../../steps/entails.js';
import { rejecting } from '../../steps/rejection.js';
import type { Step } from '../../steps/step.js';
import { at, hasSymbol, oneOf } from '../../values/terms.js';
import { Board, giveUp, looksLike, type Setting } from '../board.js';
import { naming } from '../rules.js';
import { unorderedLook } from '../simplifying/lesson.js';
import { ENDINGS } from '../simplifying/words.js';
import { NO_SOLUTION } from './quadratics.js';
import { solveEquation } from './solve.js';
import { SOLVING, WIDENING, WORKING_OUT } from './words.js';

/** After these, a teacher puts each root back into the equation. */
const GAINING = [WIDENING.squareSides, WIDENING.joinLogarithms, WIDENING.equateArguments];

export interface SolvedEquation {
  /** As the question has it. */
  stated: Expr;
  /** With the known values in. */
  equation: Expr;
  known: ReadonlyMap<string, Expr>;
  /** There are other equations, so the lesson must say which one it is at. */
  isOneOfMany: boolean;
  name: string;
  /** What the proof found; undefined if the equation holds whatever the unknown is. */
  values: Expr[] | undefined;
}

export const isNotation = (expr: Expr): boolean =>
  !contains(expr, ({ kind }) => kind === 'operation' || kind === 'apply');

export const equating = (name: string, value: Expr): Expr => relation(symbol(name), '=', value);

/** The working from one equation to the values that the proof found. */
export function equationLesson(solved: SolvedEquation, setting: Setting): Step[] {
  const { equation, name, values } = solved;
  const board = new Board(equation, setting);
  solveEquation(board, name);
  if (values) arriveAt(board, values, solved);
  else if (hasSymbol(board.line) || isCall(board.line, 'or')) giveUp();
  return [...opening(solved, board), ...board.steps];
}

/** The working from a formula to one of its letters alone. */
export function rearrangingLesson(
  equation: Expr,
  name: string,
  value: Expr,
  setting: Setting,
): Step[] {
  const board = new Board(equation, setting);
  solveEquation(board, name);
  board.write(WORKING_OUT.simplifySides, equating(name, value));
  return board.steps;
}

function opening({ stated, equation, known, isOneOfMany }: SolvedEquation, board: Board): Step[] {
  if (looksLike(stated, equation)) {
    const isNeeded = isOneOfMany && board.steps.length > 0;
    return isNeeded ? [board.step(equation, SOLVING.takeEquation, equation)] : [];
  }
  const used = [...known].filter(([name]) => symbolsOf(stated).includes(name));
  const isSubstitution =
    isNotation(stated) && used.length > 0 && looksLike(substitute(stated, known), equation);
  if (!isSubstitution)
    return [
      board.step(equation, known.size > 0 ? WIDENING.putInKnown : SOLVING.takeEquation, equation),
    ];
  const givens = used.map(([name, value]) => equating(name, value));
  const rule = naming(WIDENING.substitute, list(givens));
  return [board.step(call('and', ...givens, stated), rule, equation)];
}

/** The lesson may have found values that the proof did not, but only ones that fail the equation. */
function arriveAt(board: Board, values: Expr[], { equation, name }: SolvedEquation): void {
  const cases = isCall(board.line, 'or') ? childrenOf(board.line) : [board.line];
  const found = cases.map((one) => itemAt(childrenOf(one), 1));
  const twinOf = (value: Expr, among: Expr[]) =>
    among.find((other) => compare(board.valueOf(value), board.valueOf(other)) === 'equal');
  const satisfies = (value: Expr) =>
    equation.kind === 'relation' &&
    comparisonsOf(equation).every((one) => holdsAt(one, new Map([[name, board.valueOf(value)]])));
  if (values.some((value) => !twinOf(value, found) && satisfies(value))) giveUp();

  const answered = found.map((value) => twinOf(value, values) ?? value);
  const isReordered = found.every(
    (value, index) => unorderedLook(value) === unorderedLook(itemAt(answered, index)),
  );
  const ending = isReordered ? ENDINGS.putInOrder : WORKING_OUT.simplifySides;
  if (found.length > 0) board.write(ending, oneOf(answered.map((value) => equating(name, value))));
  const mayHaveGained = board.steps.some(({ rule }) => GAINING.includes(rule));
  for (const value of found) {
    const candidate = equating(name, value);
    if (!twinOf(value, values))
      board.note(
        candidate,
        rejecting(() => !satisfies(value) && CHECKED.bySubstitution),
        NO_SOLUTION,
      );
    else if (mayHaveGained && !hasSymbol(value) && satisfies(value))
      board.note(candidate, naming(WIDENING.checkRoot, candidate), at(equation, name, value));
  }
}
