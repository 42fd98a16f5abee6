import {
  call,
  type Expr,
  mapChildren,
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
  if (!terms.some((term) => hasBar(term) && mentions(term, unknown))) return false;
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

function excludeValues(board: Board, denominator: Expr, name: string): void {
  const excluded = zerosOf([denominator], name, board.setting).map((zero) =>
    relation(symbol(name), '≠', toExpression(zero)),
  );
  if (excluded.length > 0 && board.setting.domain !== 'complex')
    board.note(board.line, WIDENING.excludeValues, call('and', ...excluded));
}
