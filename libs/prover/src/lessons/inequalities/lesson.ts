import {
  call,
  childrenOf,
  comparisonsOf,
  contains,
  type Expr,
  isCall,
  itemAt,
  literal,
  relation,
  signOf,
  symbol,
  symbolsOf,
  unless,
} from '@quaestio/math';
import { coefficientsIn } from '../../solving/polynomials.js';
import type { Step } from '../../steps/step.js';
import { allOf, hasSymbol, mentions } from '../../values/terms.js';
import type { Span } from '../../values/value.js';
import { Board, giveUp, type Setting } from '../board.js';
import {
  compareWithZero,
  isolate,
  leftOn,
  rightOn,
  sidesOn,
  withSides,
} from '../equations/balance.js';
import { simplifySides } from '../equations/denominators.js';
import { isNotation } from '../equations/lesson.js';
import {
  gapOn,
  judgeNumbers,
  solveEach,
  solveEquation,
  toStandardForm,
} from '../equations/solve.js';
import { factor, factoringSteps, inFactors } from '../factoring/factor.js';
import { writtenMonomial } from '../monomials.js';
import { naming } from '../rules.js';
import {
  factorsOf,
  isNumber,
  oppositeOf,
  over,
  overOne,
  signOfTerm,
  sumOfTerms,
  termsOf,
} from '../shapes.js';
import { simplify } from '../simplifying/simplify.js';
import { FRACTIONS } from '../simplifying/words.js';
import { conditionsOfDomain } from './domain.js';
import { asStatement, bySignTable } from './sign-table.js';
import { REGIONS } from './words.js';

/** The working from conditions on one unknown to the intervals that the proof found. */
export function inequalityLesson(
  conditions: readonly Expr[],
  name: string,
  intervals: readonly Span[],
  setting: Setting,
): Step[] {
  const formula = domainAskedBy(conditions);
  const start = allOf(formula ? conditionsOfDomain(formula) : conditions);
  if (!isNotation(start) || symbolsOf(start).some((other) => other !== name)) giveUp();
  const board = new Board(start, setting);
  if (formula)
    board.note(
      start,
      childrenOf(start).length > 0 ? REGIONS.whereDefined : REGIONS.definedEverywhere,
      start,
    );
  solveStatement(board, name);
  const answer = asStatement(intervals, name);
  // Cancelling a factor keeps a value, but may let in a point that the question rules out.
  board.step(start, REGIONS.conclude, answer);
  const joining = isCall(board.line, 'and') ? REGIONS.intersection : REGIONS.union;
  const isSettled = board.line.kind === 'relation' || childrenOf(board.line).length === 0;
  board.write(isSettled ? REGIONS.conclude : joining, answer);
  return board.steps;
}

/** The formula, if all that is asked is that it have a real value. */
function domainAskedBy([only, ...others]: readonly Expr[]): Expr | undefined {
  const isAboutDomain = only?.kind === 'operation' && only.operation.name === 'isReal';
  return isAboutDomain && others.length === 0 ? only.args[0] : undefined;
}

/** p(x) ≠ 0 holds everywhere but at the roots of p(x) = 0. */
function excludeRoots(board: Board, name: string): void {
  const equation = relation(leftOn(board), '=', rightOn(board));
  const corner = board.aside(equation);
  solveEquation(corner, name);
  const roots = isCall(corner.line, 'or') ? childrenOf(corner.line) : [corner.line];
  const excluded = roots.map((root) => relation(symbol(name), '≠', itemAt(childrenOf(root), 1)));
  board.write(naming(REGIONS.excludeRoots, equation), allOf(excluded), corner.steps);
}

const hasBars = (expr: Expr) => contains(expr, (node) => isCall(node, 'abs') && hasSymbol(node));

function solveStatement(board: Board, name: string): void {
  if (isCall(board.line, 'and', 'or'))
    return solveEach(board, (corner) => solveStatement(corner, name));
  const { line } = board;
  if (line.kind !== 'relation') return giveUp();
  if (line.operands.length > 2) return solveChain(board, name);
  if (line.comparators.includes('≠')) return excludeRoots(board, name);
  if (hasBars(line)) return openAbsoluteValue(board, name);
  if (isFactoredAgainstZero(board)) return factorAndTabulate(board, name);
  simplifySides(board, name);
  const coefficients = unless(['unsupported'], () => coefficientsIn(gapOn(board), name));
  if (coefficients && coefficients.length <= 2) return solveLinear(board, name);
  if (coefficients) toStandardForm(board);
  else {
    compareWithZero(board);
    simplify(board);
  }
  factorAndTabulate(board, name);
}

function solveLinear(board: Board, name: string): void {
  if (hasSymbol(board.line)) isolate(board, name);
  if (!hasSymbol(board.line)) judgeNumbers(board);
}

function solveChain(board: Board, name: string): void {
  const { line } = board;
  const middle = itemAt(sidesOn(board), 1);
  const isLinear =
    unless(['unsupported'], () => coefficientsIn(board.valueOf(middle), name))?.length === 2;
  const isInMiddle = sidesOn(board).every(
    (side) => side === middle || !mentions(side, symbol(name)),
  );
  if (isLinear && isInMiddle && sidesOn(board).length === 3) {
    simplifySides(board, name);
    return isolate(board, name);
  }
  const parts = line.kind === 'relation' ? comparisonsOf(line) : [];
  board.write(
    REGIONS.splitChain,
    call('and', ...parts.map(({ left, comparator, right }) => relation(left, comparator, right))),
  );
  solveStatement(board, name);
}

function openAbsoluteValue(board: Board, name: string): void {
  isolate(board, name, hasBars);
  const { line } = board;
  const [inside] = isCall(leftOn(board), 'abs') ? childrenOf(leftOn(board)) : [];
  const [comparator] = line.kind === 'relation' ? line.comparators : [];
  const bound = rightOn(board);
  if (!inside || !comparator) return giveUp();
  const isUpperBound = comparator === '<' || comparator === '≤';
  if (!hasSymbol(bound) && signOf(board.valueOf(bound)) < 0)
    return board.write(REGIONS.neverNegative, call(isUpperBound ? 'or' : 'and'));
  const opposite = sumOfTerms(termsOf(bound).map(oppositeOf));
  if (isUpperBound) {
    const operands = [opposite, inside, bound];
    board.write(REGIONS.withinBounds, {
      kind: 'relation',
      comparators: [comparator, comparator],
      operands,
    });
  } else {
    const below = relation(inside, comparator === '>' ? '<' : '≤', opposite);
    board.write(REGIONS.beyondBounds, call('or', below, relation(inside, comparator, bound)));
  }
  solveStatement(board, name);
}

function isFactoredAgainstZero(board: Board): boolean {
  const { top, bottom } = overOne(leftOn(board));
  const isProduct = factorsOf(signOfTerm(top).size).filter(hasSymbol).length > 1;
  return isNumber(rightOn(board), 0) && (isProduct || hasSymbol(bottom));
}

function factorAndTabulate(board: Board, name: string): void {
  const { line } = board;
  const againstZero = (side: Expr) => withSides(line, side, literal(0));
  const { top, bottom } = overOne(leftOn(board));
  if (isNumber(bottom, 1)) factor(board, top, againstZero);
  else {
    const factored = (part: Expr) => writtenMonomial(inFactors(part, board));
    const substeps = [top, bottom].flatMap((part) => factoringSteps(part, board));
    if (substeps.length > 0)
      board.write(
        FRACTIONS.factorBoth,
        againstZero(over(factored(top), factored(bottom))),
        substeps,
      );
  }
  bySignTable(board, name);
}
