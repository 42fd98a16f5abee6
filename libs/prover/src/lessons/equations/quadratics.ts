import {
  add,
  asRational,
  binary,
  call,
  divide,
  type Exact,
  exact,
  type Expr,
  isConstant,
  isZero,
  literal,
  negate,
  relation,
  signOf,
  squareRoot,
  symbol,
  toExpression,
  variable,
} from '@quaestio/math';
import { coefficientsIn, discriminantOf } from '../../solving/polynomials.js';
import { withEachSign } from '../../steps/cases.js';
import { mentions } from '../../values/terms.js';
import { type Board, giveUp } from '../board.js';
import { monomialOf } from '../monomials.js';
import { naming, writtenAs } from '../rules.js';
import { isNumber, numberOf, oppositeOf, powerOf, squared, termsOf, underRoot } from '../shapes.js';
import { simplify } from '../simplifying/simplify.js';
import { ENDINGS } from '../simplifying/words.js';
import { divideSides, gather, leftOn, removing, rightOn, tidy, withTerms } from './balance.js';
import { SOLVING, WORKING_OUT } from './words.js';

export const NO_SOLUTION = call('or');

const eitherSign = (size: Expr) => binary(literal(0), '±', size);
const isBelowZero = (value: Exact, board: Board) =>
  board.setting.domain !== 'complex' && isConstant(value) && signOf(value) < 0;

export function hasRationalRoots([c, b, a]: Exact[], board: Board): boolean {
  const discriminant = a && b && c && board.valueOf(discriminantOf(a, b, c));
  if (!discriminant || !asRational(discriminant)) return false;
  return signOf(discriminant) >= 0 && asRational(squareRoot(discriminant)) !== undefined;
}

/** From ax² + bx + c = 0. */
export function byFormula(board: Board, name: string): void {
  const [c, b, a] = coefficientsIn(board.valueOf(leftOn(board)), name);
  if (!a || !b || !c) return giveUp();
  const formula = discriminantOf(a, b, c);
  const discriminant = board.valueOf(formula);
  const rule = naming(WORKING_OUT.discriminant, ...[a, b, c].map(toExpression));
  board.note(formula, writtenAs(rule, 'Δ = b² - 4ac = {0} = {1}'), toExpression(discriminant));
  if (isBelowZero(discriminant, board))
    return board.write(SOLVING.negativeDiscriminant, NO_SOLUTION);

  const opposite = isZero(b) ? literal(0) : negate(toExpression(b));
  const top = binary(opposite, '±', underRoot(toExpression(discriminant)));
  const roots = binary(top, '/', binary(literal(2), '*', toExpression(a)));
  board.write(naming(SOLVING.quadraticFormula, symbol(name)), relation(symbol(name), '=', roots));
  simplify(board);
  separateSigns(board);
}

function separateSigns(board: Board): void {
  const cases = withEachSign(board.line);
  if (cases.length > 1) board.write(SOLVING.separateSigns, call('or', ...cases));
}

/** Brings a tidy quadratic equation to (x + p)² = q. */
export function completeSquare(board: Board, name: string): void {
  gather(board, (term) => mentions(term, symbol(name)));
  board.write(
    ENDINGS.putInOrder,
    relation(toExpression(board.valueOf(leftOn(board))), '=', rightOn(board)),
  );
  const [, b, a] = coefficientsIn(board.valueOf(leftOn(board)), name);
  if (!a || !b) return giveUp();
  divideSides(board, monomialOf(toExpression(a)));
  if (isZero(b)) return;

  const coefficient = divide(b, a);
  const half = squared(binary(toExpression(coefficient), '/', literal(2)));
  const missing = toExpression(board.valueOf(half));
  const [left, right] = [leftOn(board), rightOn(board)].map((side) =>
    withTerms(side, termsOf(missing)),
  );
  board.write(
    naming(SOLVING.completeSquare, missing),
    relation(left ?? giveUp(), '=', right ?? giveUp()),
    [board.step(half, naming(WORKING_OUT.halfSquared, symbol(name)), missing)],
  );
  const square = squared(toExpression(add(variable(name), divide(coefficient, exact(2)))));
  board.write(WORKING_OUT.asSquare, relation(square, '=', rightOn(board)));
  board.write(
    WORKING_OUT.simplifySides,
    relation(square, '=', toExpression(board.valueOf(rightOn(board)))),
  );
}

/** From a whole power alone on the left, to the equations of its base. */
export function takeRoots(board: Board): void {
  const { base, exponent } = powerOf(leftOn(board));
  const [index, right] = [numberOf(exponent)?.n ?? giveUp(), rightOn(board)];
  const isEven = index % 2n === 0n;
  if (isEven && isBelowZero(board.valueOf(right), board))
    return board.write(SOLVING.noNegativeSquare, NO_SOLUTION);
  const rule = index === 2n ? SOLVING.squareRootProperty : naming(SOLVING.rootOfSides, exponent);
  if (isNumber(right, 0)) return board.write(rule, relation(base, '=', right));
  const root = underRoot(right, index);
  board.write(rule, relation(base, '=', isEven ? eitherSign(root) : root));
  tidy(board);
  const [letter, shift, ...more] = termsOf(leftOn(board));
  const signed = rightOn(board);
  if (
    letter?.kind === 'symbol' &&
    shift &&
    numberOf(shift) &&
    more.length === 0 &&
    signed.kind === 'binary' &&
    signed.operator === '±'
  )
    board.write(
      removing(board, [shift]),
      relation(letter, '=', { ...signed, left: oppositeOf(shift) }),
    );
  separateSigns(board);
}
