import { binary, type Expr, itemAt } from '@quaestio/math';
import { hasSymbol } from '../../values/terms.js';
import { looksLike } from '../board.js';
import { factoringSteps, inFactors } from '../factoring/factor.js';
import {
  commonDivisor,
  commonMultiple,
  dividedBy,
  hasDenominator,
  isOne,
  monomialOf,
  times,
  writtenMonomial,
} from '../monomials.js';
import { naming } from '../rules.js';
import {
  factorsOf,
  isSum,
  numberOf,
  over,
  overOne,
  productOfFactors,
  quotientOf,
  signOfTerm,
  sumOfTerms,
  termsOf,
  withSign,
} from '../shapes.js';
import { type Move, move, type Rewrite } from './rewrite.js';
import { FRACTIONS, NUMBERS } from './words.js';

/** (6x² + 4x)/(2x), where every term can be divided. */
export const divideEachTerm: Rewrite = (node) => {
  const { top, bottom } = overOne(node);
  const terms = termsOf(top);
  const divides = (term: Expr) => !hasDenominator(dividedBy(monomialOf(term), monomialOf(bottom)));
  if (terms.length === 1 || !terms.every(divides)) return undefined;
  const parts = terms
    .map(signOfTerm)
    .map(({ isNegative, size }) => withSign(isNegative, binary(size, '/', bottom)));
  return move(FRACTIONS.divideEachTerm, sumOfTerms(parts));
};

export const cancelFactors: Rewrite = (node, board) => {
  const { top, bottom } = overOne(node);
  if (numberOf(node) || quotientOf(top) || quotientOf(bottom)) return undefined;
  const [above, below] = [inFactors(top, board), inFactors(bottom, board)];
  const common = commonDivisor(above, below);
  const after = writtenMonomial(dividedBy(above, below), board.usesDecimals);
  if (isOne(common)) {
    const isTidied = signOfTerm(bottom).isNegative || numberOf(bottom)?.equals(1);
    return isTidied ? move(NUMBERS.ruleOfSigns, after) : undefined;
  }
  const factored: Move = {
    rule: FRACTIONS.factorBoth,
    after: binary(writtenMonomial(above), '/', writtenMonomial(below)),
    substeps: [top, bottom].flatMap((part) => factoringSteps(part, board)),
  };
  const cancelled = move(
    naming(FRACTIONS.cancelFactors, writtenMonomial(common, board.usesDecimals)),
    after,
  );
  return factored.substeps?.length ? [factored, ...cancelled] : cancelled;
};

/** A fraction of fractions, times the common denominator of them all above and below. */
export const clearInnerFractions: Rewrite = (node, board) => {
  const { top, bottom } = overOne(node);
  const split = (term: Expr) => ({
    ...overOne(term),
    below: inFactors(overOne(term).bottom, board),
  });
  const multiple = [top, bottom]
    .flatMap(termsOf)
    .map((term) => split(term).below)
    .reduce(commonMultiple);
  if (isOne(multiple)) return undefined;
  const cleared = (side: Expr) =>
    sumOfTerms(
      termsOf(side)
        .map(split)
        .map((term) =>
          writtenMonomial(times(monomialOf(term.top), dividedBy(multiple, term.below))),
        ),
    );
  const rule = naming(FRACTIONS.scaleFraction, writtenMonomial(multiple));
  return move(rule, over(cleared(top), cleared(bottom)));
};

/** Fractions with letters below, or with sums above, which like terms cannot add. */
export const addQuotients: Rewrite = (node, board) => {
  const terms = termsOf(node)
    .map(signOfTerm)
    .map(({ isNegative, size }) => ({ isNegative, ...overOne(size) }));
  const needsIt = terms.some(
    ({ top, bottom }) => hasSymbol(bottom) || (isSum(top) && !numberOf(bottom)?.equals(1)),
  );
  if (!needsIt) return undefined;
  const sumWith = (part: (term: (typeof terms)[number], index: number) => Expr) =>
    sumOfTerms(terms.map((term, index) => withSign(term.isNegative, part(term, index))));
  const first = itemAt(terms, 0).bottom;
  if (terms.every(({ bottom }) => looksLike(bottom, first)))
    return move(
      FRACTIONS.joinNumerators,
      over(
        sumWith(({ top }) => top),
        first,
      ),
    );

  const bottoms = terms.map(({ bottom }) => inFactors(bottom, board));
  const multiple = bottoms.reduce(commonMultiple);
  const common = writtenMonomial(multiple);
  const tops = terms.map(({ top }, index) => {
    const missing = factorsOf(writtenMonomial(dividedBy(multiple, itemAt(bottoms, index))));
    return productOfFactors(isSum(top) ? [...missing, top] : [top, ...missing]);
  });
  return [
    {
      rule: FRACTIONS.factorDenominators,
      after: sumWith(({ top }, index) => over(top, writtenMonomial(itemAt(bottoms, index)))),
      substeps: terms.flatMap(({ bottom }) => factoringSteps(bottom, board)),
    },
    {
      rule: naming(FRACTIONS.commonDenominator, common),
      after: sumWith((_, index) => over(itemAt(tops, index), common)),
    },
    {
      rule: FRACTIONS.joinNumerators,
      after: over(
        sumWith((_, index) => itemAt(tops, index)),
        common,
      ),
    },
  ];
};
