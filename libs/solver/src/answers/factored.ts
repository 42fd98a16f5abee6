import {
  asInteger,
  binary,
  childrenOf,
  compare,
  type Exact,
  type Expr,
  fail,
  isBinary,
  isConstant,
  isEqual,
  isNegative,
  isPrime,
  isWhole,
  literal,
  negate,
  print,
  signedContent,
  toExpression,
  withoutSign,
} from '@quaestio/verifier/internal';
import { folded, raised } from '../topics/arithmetic.js';
import { powerProduct, provedFactors } from '../topics/collections/number-parts.js';
import { factorPolynomial } from '../topics/factoring.js';
import { checked } from '../topics/values.js';
import { type AnswerContext, candidateValue, type Solution } from './solution.js';

/** The factors as written, each as often as its exponent says. A numeric divisor is left out. */
function writtenFactors(expr: Expr): Expr[] {
  const size = withoutSign(expr);
  if (isBinary(size, '*')) return childrenOf(size).flatMap(writtenFactors);
  if (size.kind !== 'binary' || size.right.kind !== 'number' || !isWhole(size.right.value))
    return [size];
  if (size.operator === '/') return writtenFactors(size.left);
  if (size.operator !== '^' || size.right.value.gt(1000)) return [size];
  return Array.from({ length: size.right.value.valueOf() }, () => writtenFactors(size.left)).flat();
}

function factoredSolution(
  value: Exact,
  product: Expr,
  isComplete: (factors: Exact[]) => boolean,
  context: AnswerContext,
): Solution {
  if (!isEqual(checked(product, context), value))
    fail('unsupported', 'the factors did not multiply back');
  context.working.check('checkedProduct');
  return {
    text: (mark) => print(product, mark),
    judge(candidate) {
      const sameness = compare(candidateValue(candidate, context), value);
      if (sameness !== 'equal') return sameness === 'different' ? 'mismatch' : 'unread';
      return isComplete(writtenFactors(candidate).map((factor) => candidateValue(factor, context)))
        ? 'match'
        : 'near';
    },
  };
}

export function primeFactorsSolution(value: Exact, context: AnswerContext): Solution {
  const n = asInteger(value) ?? fail('unsupported', 'only a whole number has prime factors');
  const primes = provedFactors(n, context);
  if (primes.length === 0) fail('undefined', '1 has no prime factors');
  return factoredSolution(
    value,
    powerProduct(primes),
    (factors) => factors.every((factor) => isPrime(asInteger(factor) ?? 0n)),
    context,
  );
}

export function polynomialFactorsSolution(value: Exact, context: AnswerContext): Solution {
  const { content, factors } = factorPolynomial(value);
  if (factors.length === 1 && content.abs().equals(1))
    fail('unsupported', 'it has no factors with rational coefficients');
  const texts = factors.map((factor) => print(toExpression(factor)));
  const powers = factors.flatMap((factor, index) =>
    texts.indexOf(texts[index] ?? '') === index
      ? raised(toExpression(factor), texts.filter((text) => text === texts[index]).length)
      : [],
  );
  const top = folded('*', content.n === 1n ? powers : [literal(content.n), ...powers]);
  const size = content.d === 1n ? top : binary(top, '/', literal(content.d));

  const isComplete = (offered: Exact[]) => {
    const varying = offered.filter((factor) => !isConstant(factor));
    const hidesNumber = (factor: Exact) =>
      isWhole(content) && signedContent(factor.numerator).n > 1n;
    return varying.length >= factors.length && !varying.some(hidesNumber);
  };
  return factoredSolution(value, isNegative(content) ? negate(size) : size, isComplete, context);
}
