import {
  call,
  type Expr,
  literal,
  mapChildren,
  terminatingPlaces,
  relation,
  symbol,
  symbolsOf,
  toExpression,
  rational,
} from '@quaestio/math';
import { zerosOf } from '../../solving/critical-points.js';
import { hasSymbol, isEquation, mentions } from '../../values/terms.js';
import type { Board } from '../board.js';
import { inFactors } from '../factoring/factor.js';
import {
  commonMultiple,
  dividedBy,
  isOne,
  type Monomial,
  monomialOf,
  scaled,
  times,
  writtenMonomial,
} from '../monomials.js';
import { naming } from '../rules.js';
import {
  factorsOf,
  overOne,
  productOfFactors,
  signOfTerm,
  sumOfTerms,
  termsOf,
} from '../shapes.js';
import { sidesOn, tidy } from './balance.js';
import { BALANCING, WIDENING } from './words.js';

interface Split {
  top: Monomial;
  bottom: Monomial;
}

function split(term: Expr, board: Board): Split {
  const { isNegative, size } = signOfTerm(term);
  const parts = factorsOf(size).map(overOne);
  const top = monomialOf(productOfFactors(parts.map((part) => part.top)));
  return {
    top: { ...top, coefficient: top.coefficient.mul(rational(isNegative ? -1 : 1)) },
    bottom: inFactors(productOfFactors(parts.map((part) => part.bottom)), board),
  };
}

/** Working out the brackets may bring new fractions to light, so they are cleared twice. */
export function simplifySides(board: Board, name: string): void {
  if (board.setting.approach === 'clearingDecimals') clearDecimals(board);
  clearDenominators(board, name);
  tidy(board);
  if (clearDenominators(board, name)) tidy(board);
}

/** Multiplies through, if the unknown stands in a fraction. An inequality is multiplied only by numbers. */
function clearDenominators(board: Board, name: string): boolean {
  const unknown = symbol(name);
  const hasBar = (term: Expr) =>
    factorsOf(signOfTerm(term).size).some((one) => overOne(one).top !== one);
  const terms = sidesOn(board).flatMap(termsOf);
  const isNamed = board.setting.approach === 'clearingFractions';
  if (!terms.some((term) => hasBar(term) && (isNamed || mentions(term, unknown)))) return false;
  const bottoms = terms.map((term) => split(term, board).bottom);
  const multiple = bottoms.reduce(commonMultiple);
  const shown = writtenMonomial(multiple);
  if (isOne(multiple) || (hasSymbol(shown) && !isEquation(board.line))) return false;
  if (mentions(shown, unknown) && symbolsOf(board.line).length === 1)
    excludeValues(board, shown, name);

  const cleared = (term: Expr) => {
    const { top, bottom } = split(term, board);
    return writtenMonomial(times(dividedBy(multiple, bottom), top), board.usesDecimals);
  };
  const rule = hasSymbol(shown) ? WIDENING.clearDenominators : BALANCING.clearFractions;
  board.write(
    naming(rule, shown),
    mapChildren(board.line, (side) => sumOfTerms(termsOf(side).map(cleared))),
  );
  return true;
}

function clearDecimals(board: Board): void {
  const placesOf = (term: Expr) => terminatingPlaces(monomialOf(term).coefficient) ?? 0;
  const places = Math.max(...sidesOn(board).flatMap(termsOf).map(placesOf));
  const scale = rational(10n ** BigInt(places));
  const cleared = (term: Expr) => writtenMonomial(scaled(monomialOf(term), scale), true);
  board.write(
    naming(BALANCING.clearDecimals, literal(scale)),
    mapChildren(board.line, (side) => sumOfTerms(termsOf(side).map(cleared))),
  );
}

function excludeValues(board: Board, denominator: Expr, name: string): void {
  const excluded = zerosOf([denominator], name, board.setting).map((zero) =>
    relation(symbol(name), '≠', toExpression(zero)),
  );
  if (excluded.length > 0 && board.setting.domain !== 'complex')
    board.note(board.line, WIDENING.excludeValues, call('and', ...excluded));
}
