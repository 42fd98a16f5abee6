import type { Language } from '@quaestio/contracts';
import {
  asRational,
  asTerm,
  atomsIn,
  binary,
  contains,
  degreeOf,
  divide,
  divisors,
  evaluate,
  type Exact,
  exact,
  type Expr,
  fail,
  integerPower,
  isBinary,
  isConstant,
  isNegative,
  itemAt,
  leadingOf,
  literal,
  negate,
  print,
  rational,
  type Rational,
  signedContent,
  slicesIn,
  squareRoot,
  subtract,
  toExpression,
  valueAt,
  variable,
  variablesOf,
  withoutSign,
} from '@quaestio/math';
import { productSolution, writtenFactors } from '../../answers/products.js';
import { findingSolution } from '../../answers/verdicts.js';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import type { Solution } from '../../core/solution.js';
import { scalarOfKind } from '../../core/takers.js';
import { factoringLesson } from '../../lessons/factoring/factor.js';
import { type Factorization, factorPolynomial } from '../../solving/factoring.js';
import { polynomialRoots } from '../../solving/polynomial-roots.js';
import {
  coefficientsIn,
  discriminantOf,
  isPolynomial,
  soleVariable,
} from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, exactly } from '../../values/evaluation.js';
import { folded, isConstantNamed, isRoot, nameOf, raised } from '../../values/terms.js';
import { type Scalar, scalarOf } from '../../values/value.js';
import { w } from './words.js';

/** Irreducible factors over the rationals, with each quadratic split further where the question's numbers allow. */
function factorsIn(value: Exact, domain: Context['domain']): Factorization {
  const overRationals = factorPolynomial(value);
  if (!domain) return overRationals;
  let { content } = overRationals;
  const factors = overRationals.factors.flatMap((factor) => {
    const name = soleVariable(factor);
    const coefficients = coefficientsIn(factor, name);
    if (coefficients.length > 3)
      fail('unsupported', 'factoring this polynomial over these numbers is not covered');
    const roots =
      coefficients.length === 3
        ? polynomialRoots(coefficients, { wantsComplex: () => domain === 'complex' })
        : [];
    if (roots.length === 0) return factor;
    content = content.mul(asRational(itemAt(coefficients, -1)) ?? 1);
    return roots.map((root) => subtract(variable(name), root)).reverse();
  });
  return { content, factors };
}

export function factorizationShown({ content, factors }: Factorization): Expr {
  const tally = new Map<string, { factor: Expr; times: number }>();
  for (const factor of factors.map(toExpression)) {
    tally.set(print(factor), { factor, times: (tally.get(print(factor))?.times ?? 0) + 1 });
  }
  const powers = [...tally.values()].map(({ factor, times }) => raised(factor, times));
  const top = folded('*', content.n === 1n ? powers : [literal(content.n), ...powers]);
  const size = content.d === 1n ? top : binary(top, '/', literal(content.d));
  return isNegative(content) ? negate(size) : size;
}

/** The second route for a factor in one letter: no fraction that the rational root theorem allows is a root. */
function hasNoRationalRoot(factor: Exact): boolean {
  const [atom, ...others] = atomsIn(factor);
  const [polynomial] = (atom && others.length === 0 && slicesIn(factor.numerator, atom)) || [];
  if (!polynomial || degreeOf(polynomial) < 2) return true;
  const [tops, bottoms] = [itemAt(polynomial, 0), leadingOf(polynomial)].map(({ n }) =>
    divisors(n),
  );
  const roots = tops?.flatMap(
    (top) => bottoms?.flatMap((bottom) => [rational(top, bottom), rational(-top, bottom)]) ?? [],
  );
  return roots?.every((root) => valueAt(polynomial, root).n !== 0n) ?? false;
}

/** Of a quadratic in one letter, or of ax² + bxy + cy². Nothing else is called irreducible. */
function discriminantIn(value: Exact): Rational {
  const [name = '', other] = variablesOf(value);
  const [c, b, a, ...higher] = coefficientsIn(value, name);
  const square = other === undefined ? exact(1) : integerPower(variable(other), 2n);
  const discriminant =
    a && b && c && isConstant(a) && higher.length === 0
      ? asRational(divide(evaluate(discriminantOf(a, b, c)), square))
      : undefined;
  return discriminant ?? fail('unsupported', 'it has no factors among these numbers');
}

/** x² − 2 has no rational factors, but real ones may be wanted. English books call any such trinomial prime. A z may be complex. */
const mayBeSplitFurther = (value: Exact, language: Language) =>
  isNegative(discriminantIn(value))
    ? variablesOf(value).join() === 'z'
    : language !== 'en' || value.numerator.length < 3;

const isOneFactor = (plain: Expr) => isBinary(plain, '+', '-');

function irreducibleSolution(polynomial: Expr, context: Context): Solution {
  const said = findingSolution({ kind: 'finding', word: w.irreducible, rivals: [] }, context);
  const product = productSolution(polynomial, () => false, context);
  return {
    ...said,
    judge(candidate, role) {
      if (candidate.kind === 'operation') return said.judge(candidate, role);
      // Factors with roots or with i show that other numbers may be meant.
      const hasOtherNumbers = contains(
        candidate,
        (node) => isRoot(node) || nameOf(node) === 'i' || isConstantNamed(node, 'i'),
      );
      return hasOtherNumbers ? 'unread' : product.judge(candidate, role);
    },
  };
}

function hasNoSquareDiscriminant(value: Exact): boolean {
  const discriminant = discriminantIn(value);
  return isNegative(discriminant) || !asRational(squareRoot(exact(discriminant)));
}

export const factored = defineOperation({
  name: 'factor',
  takes: [scalarOfKind('formula')],
  solve([{ value }], { asked, language }): Scalar {
    if (isConstant(value)) fail('unsupported', 'a polynomial is needed');
    if (asTerm(value)) fail('unsupported', 'a single term has no one factored form');
    const domain = asked.use('domain');
    const found = factorsIn(value, domain);
    if (found.factors.length > 1 || found.content.n !== 1n) {
      return { kind: 'formula', plain: factorizationShown(found) };
    }
    const isSettled = asked.use('mayBePrime') ?? !mayBeSplitFurther(value, language);
    return isSettled && found.content.equals(1)
      ? scalarOf(value)
      : fail('unsupported', 'it has no factors among these numbers');
  },
  check([given], result, context) {
    if (isOneFactor(result.plain))
      return hasNoSquareDiscriminant(given.value) && CHECKED.byDefinition;
    return (
      agree(result.plain, given.plain, context) &&
      writtenFactors(result.plain).every((factor) => hasNoRationalRoot(exactly(factor, context))) &&
      CHECKED.product
    );
  },
  present({ plain }, context) {
    context.asked.use('mayBePrime');
    if (isOneFactor(plain)) return irreducibleSolution(plain, context);
    const varying = (factors: Exact[]) => factors.filter((factor) => !isConstant(factor));
    const own = writtenFactors(plain).map((factor) => exactly(factor, context));
    const hasWholeContent = !isBinary(withoutSign(plain), '/');
    const hidesNumber = (factor: Exact) =>
      hasWholeContent && !signedContent(factor.numerator).abs().equals(1);
    const isComplete = (offered: Exact[]) =>
      offered.every(isPolynomial) &&
      varying(offered).length >= varying(own).length &&
      !varying(offered).some(hidesNumber);
    return productSolution(plain, isComplete, context);
  },
  teach: ([given], { plain }, context) => factoringLesson(given.plain, plain, context),
  approaches: ['ruffini'],
  usesDomain: true,
  hasRealLetters: true,
  wording: { en: '{0}, factored', pt: '{0}, fatorado', es: '{0}, factorizado' },
});
