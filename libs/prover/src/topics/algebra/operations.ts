import {
  asRational,
  asTerm,
  atomsIn,
  binary,
  contains,
  degreeOf,
  divide,
  divisors,
  type Exact,
  type Expr,
  fail,
  isBinary,
  isCall,
  isConstant,
  isNegative,
  isUnity,
  isZero,
  itemAt,
  leadingOf,
  literal,
  negate,
  print,
  rational,
  signedContent,
  slicesIn,
  subtract,
  toExpression,
  valueAt,
  variable,
  variablesOf,
  withoutSign,
} from '@quaestio/math';
import { productSolution, writtenFactors } from '../../answers/products.js';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { givesBack, pureNumber, scalarOfKind, type Worked } from '../../core/takers.js';
import { withShortestTrigonometry } from '../../proof/restatement.js';
import { type Factorization, factorPolynomial } from '../../solving/factoring.js';
import { polynomialRoots } from '../../solving/polynomial-roots.js';
import {
  coefficientsIn,
  dividePolynomials,
  isPolynomial,
  soleVariable,
} from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { agree, exactly } from '../../values/evaluation.js';
import { folded, hasSymbol, raised } from '../../values/terms.js';
import { type Scalar, scalar } from '../../values/value.js';
import { inNotation } from '../../words/word.js';
import { simplestFormOf } from './simplest-form.js';

/** The result must be the same function, by the numeric route. */
function keepsValue([given]: [Worked], result: Scalar, context: Context): Check {
  return agree(result.written ?? result.plain, given.plain, context) && CHECKED.numerically;
}

export const simplified = defineOperation({
  name: 'simplify',
  takes: [pureNumber],
  solve([{ kind, plain, value }], context): Scalar {
    const shortest = withShortestTrigonometry(value);
    if (isConstant(shortest)) return { kind: kind === 'formula' ? 'real' : kind, plain };
    return { kind, plain, written: simplestFormOf(shortest, plain, context) };
  },
  check: ([given], result, context) =>
    agree(result.written ?? toExpression(given.value), given.plain, context) && CHECKED.numerically,
  answer: { forms: ['simplest'], mayRestate: true, mayBeFormula: true },
  wording: { en: '{0}, simplified', pt: '{0}, simplificado', es: '{0}, simplificado' },
});

export const expanded = defineOperation({
  name: 'expand',
  takes: [pureNumber],
  solve([{ plain, value }]) {
    // The "expanded form" of 345 or of 2^5 is a sum of places or a product, and that of a logarithm a sum of them.
    const hasBrackets = contains(plain, (node) => isBinary(node, '+', '-'));
    const isOfNumbers =
      !hasSymbol(plain) &&
      !(hasBrackets && contains(plain, (node) => /call|constant/.test(node.kind)));
    const hasFunction = contains(
      plain,
      (node) => node.kind === 'call' && !isCall(node, 'sqrt', 'mixed'),
    );
    if (isOfNumbers || hasFunction || !isUnity(value.denominator))
      fail('unsupported', 'expanding this is not covered');
    if (!hasBrackets && isBinary(plain, '^'))
      fail('unsupported', 'a power may be expanded into a product');
    return scalar(toExpression(value));
  },
  check: keepsValue,
  answer: { forms: ['expanded'], mayRestate: true, mayBeFormula: true },
  wording: { en: '{0}, expanded', pt: '{0}, desenvolvido', es: '{0}, desarrollado' },
});

/** "Multiply (x + 1)(x + 2)", which no product answers. */
export const multipliedOut = defineOperation({
  name: 'multiply',
  takes: [pureNumber],
  solve: ([{ value }]) => scalar(toExpression(value)),
  check: keepsValue,
  answer: { forms: ['expanded'], mayRestate: true, mayBeFormula: true },
  wording: { en: '{0}, multiplied out', pt: '{0}, multiplicado', es: '{0}, multiplicado' },
});

/** "Divide (x² + 1) ÷ (x − 1)": a quotient, plus what is left over the divisor. */
export const dividedOut = defineOperation({
  name: 'divide',
  takes: [pureNumber, pureNumber],
  solve([top, bottom], context): Scalar {
    const plain = binary(top.plain, '/', bottom.plain);
    const value = divide(top.value, bottom.value);
    const isLong =
      [top, bottom].every((part) => isPolynomial(part.value)) &&
      !isUnity(value.denominator) &&
      variablesOf(value).length === 1;
    const parts = isLong ? dividePolynomials(top.value, bottom.value) : undefined;
    if (!parts || isZero(parts.quotient)) {
      // By a single term, each term is divided in turn.
      const isTermwise =
        isPolynomial(top.value) && asTerm(bottom.value) && top.value.numerator.length > 1;
      return {
        kind: 'formula',
        plain,
        written: isTermwise ? toExpression(value) : simplestFormOf(value, plain, context),
      };
    }
    const rest = toExpression(parts.remainder);
    const leftOver = binary(withoutSign(rest), '/', toExpression(bottom.value));
    return {
      kind: 'formula',
      plain,
      written: binary(toExpression(parts.quotient), rest.kind === 'negate' ? '-' : '+', leftOver),
    };
  },
  check: ([top, bottom], result, context) =>
    givesBack(binary(result.written ?? result.plain, '*', bottom.plain), top.plain, context),
  answer: { forms: ['simplest'], mayBeFormula: true },
  wording: inNotation('({0}) ÷ ({1})'),
});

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

export function productOfFactors({ content, factors }: Factorization): Expr {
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

export const factored = defineOperation({
  name: 'factor',
  takes: [scalarOfKind('formula')],
  solve([{ value }], { asked }): Scalar {
    if (isConstant(value)) fail('unsupported', 'a polynomial is needed');
    if (asTerm(value)) fail('unsupported', 'a single term has no one factored form');
    const found = factorsIn(value, asked.use('domain'));
    if (found.factors.length === 1 && found.content.n === 1n)
      fail('unsupported', 'it has no factors among these numbers');
    return { kind: 'formula', plain: productOfFactors(found) };
  },
  check: ([given], { plain }, context) =>
    agree(plain, given.plain, context) &&
    writtenFactors(plain).every((factor) => hasNoRationalRoot(exactly(factor, context))) &&
    CHECKED.product,
  present({ plain }, context) {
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
  usesDomain: true,
  hasRealLetters: true,
  wording: { en: '{0}, factored', pt: '{0}, fatorado', es: '{0}, factorizado' },
});
