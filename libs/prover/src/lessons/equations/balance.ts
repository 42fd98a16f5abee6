// What may be done to both sides of an equation or an inequality, or to each part of a chain.

import {
  binary,
  childrenOf,
  type Comparator,
  type Expr,
  isConstant,
  isWhole,
  itemAt,
  literal,
  mapChildren,
  rational,
  signOf,
  symbol,
} from '@quaestio/math';
import type { Rule } from '../../steps/step.js';
import { mentions } from '../../values/terms.js';
import { type Board, giveUp } from '../board.js';
import { FACTORING } from '../factoring/words.js';
import {
  collected,
  constantMonomial,
  dividedBy,
  isOne,
  type Monomial,
  monomialOf,
  scaled,
  times,
  writtenMonomial,
} from '../monomials.js';
import { naming } from '../rules.js';
import { isNumber, oppositeOf, signOfTerm, sumOfTerms, termsOf } from '../shapes.js';
import { simplify } from '../simplifying/simplify.js';
import { BALANCING, ON_EACH_PART, WORKING_OUT } from './words.js';

const TURNED: Partial<Record<Comparator, Comparator>> = { '<': '>', '>': '<', '≤': '≥', '≥': '≤' };

export const sidesOn = ({ line }: Board): Expr[] => childrenOf(line);
export const leftOn = (board: Board): Expr => itemAt(sidesOn(board), 0);
export const rightOn = (board: Board): Expr => itemAt(sidesOn(board), -1);

const rulesOn = (board: Board) => (sidesOn(board).length > 2 ? ON_EACH_PART : BALANCING);

/** The line itself, unless it has a sign that a negative factor turns round. */
function turned(line: Expr): Expr {
  return line.kind === 'relation' && line.comparators.some((sign) => sign in TURNED)
    ? { ...line, comparators: line.comparators.map((sign) => TURNED[sign] ?? sign) }
    : line;
}

function swapSides(board: Board): void {
  const line = turned(board.line);
  if (line.kind !== 'relation') return;
  const { comparators, operands } = line;
  board.write(BALANCING.swapSides, {
    ...line,
    comparators: comparators.toReversed(),
    operands: operands.toReversed(),
  });
}

/** Fractions stay apart, since clearing them is simpler than adding them. */
export const tidy = (board: Board): void =>
  simplify(board, { leaving: ['joining', 'rationalising'] });

export function collectSides(board: Board): void {
  const after = mapChildren(board.line, (side) => collected(termsOf(side), board.usesDecimals));
  board.write(WORKING_OUT.simplifySides, after);
}

export const withTerms = (side: Expr, terms: Expr[]): Expr =>
  sumOfTerms([...(isNumber(side, 0) ? [] : termsOf(side)), ...terms]);

export const removing = (board: Board, terms: Expr[]): Rule =>
  signOfTerm(itemAt(terms, 0)).isNegative
    ? naming(rulesOn(board).addToSides, sumOfTerms(terms.map(oppositeOf)))
    : naming(rulesOn(board).subtractFromSides, sumOfTerms(terms));

/** Takes these terms away from every side. */
function removeTerms(board: Board, terms: Expr[]): void {
  if (terms.every((term) => isNumber(term, 0))) return;
  const opposites = terms.map(oppositeOf);
  const rule = removing(board, terms);
  board.write(
    rule,
    mapChildren(board.line, (side) => sumOfTerms([...termsOf(side), ...opposites])),
  );
  collectSides(board);
}

/** Divides every side, or multiplies it by the reciprocal of a fraction. */
export function divideSides(board: Board, divisor: Monomial): void {
  if (isOne(divisor)) return;
  if (isOne(scaled(divisor, rational(-1)))) return changeSigns(board);
  const { usesDecimals } = board;
  const shown = writtenMonomial(divisor, usesDecimals);
  const value = board.valueOf(shown);
  const turns = turned(board.line) !== board.line && isConstant(value) && signOf(value) < 0;
  const inverse = dividedBy(constantMonomial(rational(1)), divisor);
  const multiplies = divisor.powers.size === 0 && !isWhole(divisor.coefficient) && !usesDecimals;
  const rules = rulesOn(board);
  const factor = writtenMonomial(inverse);
  const rule = multiplies
    ? naming(turns ? rules.multiplyAndTurn : rules.multiplySides, factor)
    : naming(turns ? rules.divideAndTurn : rules.divideSides, shown);
  const start = turns ? turned(board.line) : board.line;
  board.write(
    rule,
    mapChildren(start, (side) =>
      multiplies ? binary(factor, '*', side) : binary(side, '/', shown),
    ),
  );
  const divided = (side: Expr) => {
    const parts = divisor.powers.size > 0 ? [side] : termsOf(side);
    return sumOfTerms(
      parts.map((part) => writtenMonomial(times(monomialOf(part), inverse), usesDecimals)),
    );
  };
  board.write(WORKING_OUT.simplifySides, mapChildren(start, divided));
}

function changeSigns(board: Board): void {
  const line = turned(board.line);
  const opposite = (side: Expr) =>
    isNumber(side, 0) ? side : sumOfTerms(termsOf(side).map(oppositeOf));
  const rule = line === board.line ? BALANCING.changeSigns : BALANCING.changeSignsAndTurn;
  board.write(rule, mapChildren(line, opposite));
}

/** Leaves the sought terms alone on the left, or in the middle of a chain. */
export function gather(board: Board, isSought: (term: Expr) => boolean): void {
  const soughtIn = (side: Expr) => termsOf(side).filter(isSought);
  const place = sidesOn(board).length > 2 ? 1 : 0;
  if (place === 0 && soughtIn(leftOn(board)).length === 0) swapSides(board);
  if (place === 0) removeTerms(board, soughtIn(rightOn(board)));
  const own = termsOf(itemAt(sidesOn(board), place));
  if (own.some(isSought))
    removeTerms(
      board,
      own.filter((term) => !isSought(term)),
    );
}

/** Leaves one term with the unknown, and with no coefficient. */
export function isolate(
  board: Board,
  name: string,
  isSought = (term: Expr) => mentions(term, symbol(name)),
): void {
  gather(board, isSought);
  const place = sidesOn(board).length > 2 ? 1 : 0;
  const terms = termsOf(itemAt(sidesOn(board), place));
  if (!terms.some(isSought)) return;
  if (terms.length > 1) factorOutUnknown(board, terms, name);
  const { coefficient, powers } = monomialOf(itemAt(sidesOn(board), place));
  const fixed = [...powers].filter(([, { base }]) => !mentions(base, symbol(name)));
  divideSides(board, { coefficient, powers: new Map(fixed) });
}

/** ax + bx = c, as (a + b)x = c. */
function factorOutUnknown(board: Board, terms: Expr[], name: string): void {
  const unknown = symbol(name);
  const rest = terms.map((term) =>
    writtenMonomial(dividedBy(monomialOf(term), monomialOf(unknown))),
  );
  if (rest.some((term) => mentions(term, unknown))) giveUp();
  const product = binary(sumOfTerms(rest), '*', unknown);
  const left = leftOn(board);
  board.write(
    naming(FACTORING.commonFactor, unknown),
    mapChildren(board.line, (side) => (side === left ? product : side)),
  );
}

/** Everything on the left, in order of degree, and 0 on the right. */
export function compareWithZero(board: Board): void {
  if (isNumber(leftOn(board), 0)) swapSides(board);
  const [left, right] = [leftOn(board), rightOn(board)];
  if (isNumber(right, 0)) return;
  const moved = withTerms(left, termsOf(right).map(oppositeOf));
  board.write(BALANCING.moveTermsLeft, withSides(board.line, moved, literal(0)));
}

export const withSides = (line: Expr, ...operands: Expr[]): Expr =>
  line.kind === 'relation' ? { ...line, operands } : line;
