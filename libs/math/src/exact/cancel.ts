import { spend } from '../work-budget.js';
import type { Atom, Polynomial, Term } from './normal-form.js';
import {
  atomsOf,
  collectTerms,
  commonFactors,
  contentOf,
  exponentOf,
  monomial,
  multiplyPolynomials,
  reciprocalFactors,
  UNITY,
} from './polynomial.js';
import { isNegative, isWhole, ONE, rational, type Rational, ZERO } from './rational.js';
import { commonDivisor, type Univariate } from './univariate.js';

const MAX_DEGREE = 400;

/** Divides out what the two share. Complete when the denominator has one atom; else a best effort. */
export function cancel(numerator: Polynomial, denominator: Polynomial): [Polynomial, Polynomial] {
  const atoms = atomsOf(denominator);
  if (atoms.some((atom) => atom.cycle)) return [numerator, denominator];

  const [only] = atoms;
  const shift = commonFactors(numerator).filter(({ atom }) => !atom.cycle);
  const core = multiplyPolynomials(numerator, monomial(ONE, reciprocalFactors(shift)));
  const candidates =
    only && atoms.length === 1 ? [sharedFactor(core, denominator, only)] : [denominator, core];
  for (const divisor of candidates.filter((candidate) => candidate.length > 1)) {
    const top = divideExactly(core, divisor);
    const bottom = top && divideExactly(denominator, divisor);
    if (top && bottom) return [multiplyPolynomials(top, monomial(ONE, shift)), bottom];
  }
  return [numerator, denominator];
}

function sharedFactor(numerator: Polynomial, denominator: Polynomial, atom: Atom): Polynomial {
  const bottom = slicesIn(denominator, atom);
  const top = slicesIn(numerator, atom);
  if (!top || !bottom) return denominator;
  return fromUnivariate([...bottom, ...top].reduce(commonDivisor), atom);
}

/** One polynomial in `atom` for each product of the other atoms; undefined if an exponent is not natural. */
export function slicesIn(polynomial: Polynomial, atom: Atom): Univariate[] | undefined {
  const slices = new Map<string, Rational[]>();
  for (const term of polynomial) {
    const exponent = exponentOf(term, atom);
    if (!isWhole(exponent) || isNegative(exponent) || exponent.n > MAX_DEGREE) return undefined;
    const others = term.factors.filter((factor) => factor.atom.key !== atom.key);
    const key = monomial(ONE, others)[0]?.key ?? '';
    const slice = slices.get(key) ?? [];
    slice[Number(exponent.n)] = term.coefficient;
    slices.set(key, slice);
  }
  return [...slices.values()].map((slice) => Array.from(slice, (part?: Rational) => part ?? ZERO));
}

export function fromUnivariate(coefficients: Univariate, atom: Atom): Polynomial {
  return collectTerms(
    coefficients.flatMap((value, power) => monomial(value, [{ atom, exponent: rational(power) }])),
  );
}

/** The quotient, when there is no remainder. Neither side may have a negative exponent. */
export function divideExactly(dividend: Polynomial, divisor: Polynomial): Polynomial | undefined {
  if (atomsOf(divisor).some((atom) => atom.cycle)) return undefined;
  if (dividend === divisor) return UNITY;
  const order = atomsOf([...divisor, ...dividend]);
  const lead = leadingTerm(divisor, order);
  const quotient: Term[] = [];
  for (let rest = dividend; rest.length > 0;) {
    spend(rest.length * order.length);
    const top = leadingTerm(rest, order);
    if (lead.factors.some(({ atom, exponent }) => exponentOf(top, atom).lt(exponent)))
      return undefined;
    const factors = [...top.factors, ...reciprocalFactors(lead.factors)];
    const scale = top.coefficient.div(lead.coefficient);
    quotient.push(...monomial(scale, factors));
    rest = collectTerms([...rest, ...multiplyPolynomials(monomial(scale.neg(), factors), divisor)]);
  }
  return collectTerms(quotient);
}

function leadingTerm(polynomial: Polynomial, order: Atom[]): Term {
  const outranks = (a: Term, b: Term) => {
    const decisive = order.find((atom) => !exponentOf(a, atom).equals(exponentOf(b, atom)));
    return decisive !== undefined && exponentOf(a, decisive).gt(exponentOf(b, decisive));
  };
  return polynomial.reduce((best, term) => (outranks(term, best) ? term : best));
}

/** The signed rational that leaves whole, coprime coefficients and a positive leading term. */
export function signedContent(polynomial: Polynomial): Rational {
  const content = contentOf(polynomial.map((term) => term.coefficient));
  const order = atomsOf(polynomial).sort(
    (a, b) => b.variables.length - a.variables.length || (a.key < b.key ? -1 : 1),
  );
  return isNegative(leadingTerm(polynomial, order).coefficient) ? content.neg() : content;
}
