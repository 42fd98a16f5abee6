import { enclose, type Expr } from '@quaestio/math';
import { looksLike } from '../board.js';
import { collected, grouped, kindOf, monomialOf } from '../monomials.js';
import {
  isNumber,
  isSum,
  numberOf,
  oppositeOf,
  signOfTerm,
  sumOfTerms,
  termsOf,
} from '../shapes.js';
import { move, type Rewrite } from './rewrite.js';
import { ALGEBRA, NUMBERS } from './words.js';

export const removeBrackets: Rewrite = (node) => {
  const terms = termsOf(node).map((term) => ({ term, ...signOfTerm(term) }));
  const brackets = terms.filter(({ size }) => isSum(size));
  if (brackets.length === 0) return undefined;
  const opened = terms.flatMap(({ term, isNegative, size }) => {
    if (!isSum(size)) return term;
    return isNegative ? termsOf(size).map(oppositeOf) : termsOf(size);
  });
  const hasMinus = brackets.some(({ isNegative }) => isNegative);
  return move(hasMinus ? ALGEBRA.removeBrackets : ALGEBRA.openBrackets, sumOfTerms(opened));
};

export const leaveOutZero: Rewrite = (node) => {
  const terms = termsOf(node);
  const kept = terms.filter((term) => !isNumber(signOfTerm(term).size, 0));
  return kept.length < terms.length ? move(ALGEBRA.leaveOutZero, sumOfTerms(kept)) : undefined;
};

export const combineLikeTerms: Rewrite = (node, board) => {
  const terms = termsOf(node);
  const groups = grouped(terms, (term) => kindOf(monomialOf(term)));
  const alike = groups.filter((group) => group.length > 1);
  if (alike.length === 0) return undefined;
  const substeps = (groups.length > 1 ? alike : []).map((group) => {
    const rule = group.every(numberOf) ? NUMBERS.addConstants : ALGEBRA.addCoefficients;
    return board.step(sumOfTerms(group), rule, collected(group, board.usesDecimals));
  });
  const rule = terms.every(numberOf) ? NUMBERS.functionValue : ALGEBRA.combineLikeTerms;
  return move(rule, collected(terms, board.usesDecimals), substeps);
};

const allTerms = (sum: Expr): Expr[] =>
  termsOf(sum).flatMap((term) => (isSum(term) ? allTerms(term) : term));

/** The commutative and associative properties: terms that are easy to add go together. */
export const regroup: Rewrite = (node) => {
  const terms = allTerms(node);
  const groups = grouped(terms, (term) => {
    const monomial = monomialOf(term);
    return `${kindOf(monomial)}/${monomial.coefficient.d}`;
  });
  if (groups.length === 1 || groups.length === terms.length) return undefined;
  const after = sumOfTerms(
    groups.map((group) => (group.length > 1 ? enclose(sumOfTerms(group)) : sumOfTerms(group))),
  );
  return looksLike(after, node) ? undefined : move(ALGEBRA.regroup, after);
};
