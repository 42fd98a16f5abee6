import {
  absolute,
  add,
  asTerm,
  type Atom,
  binary,
  call,
  divide,
  exact,
  type Exact,
  exponentOf,
  type Expr,
  fail,
  fromAtom,
  fromFactors,
  fromPolynomial,
  hasAtom,
  integerPower,
  isComplex,
  isUnity,
  isWhole,
  isZero,
  multiply,
  naturalLog,
  signOf,
  squareRoot,
  subtract,
  sumOf,
  symbolAtom,
  toExpression,
  unless,
  variable,
  variablesOf,
  withTrigonometricIdentities,
} from '@quaestio/math';
import { polynomialRoots } from '../../solving/polynomial-roots.js';
import { coefficientsIn, dividePolynomials } from '../../solving/polynomials.js';
import { type Assumptions, exactly } from '../../values/evaluation.js';
import { at } from '../../values/terms.js';
import { byPartialFractions, byRootOfQuadratic } from './algebraic-integrals.js';
import { INNER, type Integration, type Technique } from './integration.js';
import { slopeOf } from './slopes.js';
import {
  byChangeOfVariable,
  byProductToSum,
  byRatio,
  byReciprocalRatio,
  byReturningParts,
} from './substitutions.js';

const MAX_PARTS = 8;
const INVERSES = /^(?:ln|asin|acos|atan)$/;

const TECHNIQUES: readonly Technique[] = [
  byPartialFractions,
  byRootOfQuadratic,
  byReciprocalRatio,
  byRatio('cos'),
  byRatio('sin'),
  byReturningParts,
  byProductToSum,
  byRatio('tan'),
  byChangeOfVariable,
];

const isRootOfLetter = ({ kind, variables }: Atom) => kind === 'radical' && variables.length > 0;

/** The standard integrals. A result is only a proposal, until it has been differentiated back. */
export class Integrator {
  constructor(
    private readonly name: string,
    private readonly context: Assumptions,
  ) {}

  integrate(value: Exact, depth = 0): Exact {
    if (isZero(value)) return value;
    if (depth > MAX_PARTS) this.giveUp();
    const isSum = isUnity(value.denominator);
    const attempts: Technique[] = [
      () =>
        isSum
          ? sumOf(value.numerator.map((term) => this.integrateTerm(fromPolynomial([term]), depth)))
          : undefined,
      () => this.bySubstitution(value),
      ...(isSum && value.numerator.length === 1 ? [] : TECHNIQUES),
      () => (isSum ? undefined : this.byResidues(value)),
    ];
    return this.byFirstOf(attempts, value, depth) ?? this.giveUp();
  }

  private byFirstOf(
    techniques: readonly Technique[],
    value: Exact,
    depth: number,
  ): Exact | undefined {
    const { name, context } = this;
    const integration: Integration = {
      name,
      valueOf: (plain) => this.plain(plain),
      slope: (part) => slopeOf(part, name, context),
      integrate: (part) => this.integrate(part, depth + 1),
      integrateInner: (plain, isPositive) => {
        if (name === INNER) this.giveUp();
        const inner = {
          ...context,
          positive: new Set([...context.positive, ...(isPositive ? [INNER] : [])]),
        };
        return toExpression(
          new Integrator(INNER, inner).integrate(exactly(plain, inner), depth + 1),
        );
      },
    };
    for (const technique of techniques) {
      const found = unless(['unsupported', 'undefined'], () => technique(value, integration));
      if (found) return found;
    }
    return undefined;
  }

  private giveUp(): never {
    return fail('unsupported', 'this integral is not among the standard ones covered');
  }

  private varies(value: Exact): boolean {
    return variablesOf(value).includes(this.name);
  }

  private plain(expr: Expr): Exact {
    return exactly(expr, this.context);
  }

  private integrateTerm(term: Exact, depth: number): Exact {
    const x = symbolAtom(this.name, this.context.positive.has(this.name));
    const exponent = exponentOf(asTerm(term) ?? this.giveUp(), x);
    const power = fromAtom(x, exponent);
    const rest = divide(term, power);
    const raised = exponent.add(1);
    const ofPower =
      raised.n === 0n
        ? naturalLog(absolute(fromAtom(x)))
        : divide(fromAtom(x, raised), exact(raised));
    if (!this.varies(rest)) return multiply(rest, ofPower);

    const byParts = (toDifferentiate: Exact, integrated: Exact) => {
      const remainder = multiply(slopeOf(toDifferentiate, this.name, this.context), integrated);
      return subtract(multiply(toDifferentiate, integrated), this.integrate(remainder, depth + 1));
    };
    const isEasierDifferentiated = (asTerm(rest)?.factors ?? []).every(
      ({ atom, exponent: own }) =>
        !atom.variables.includes(this.name) || (INVERSES.test(atom.name) && own.gt(0)),
    );
    const attempts: Technique[] = [
      () => this.bySubstitution(term),
      () => (isEasierDifferentiated ? byParts(rest, ofPower) : undefined),
      byRootOfQuadratic,
      () =>
        isWhole(exponent) && exponent.gt(0) && !hasAtom(rest, isRootOfLetter)
          ? byParts(power, this.integrate(rest, depth + 1))
          : undefined,
      ...TECHNIQUES,
    ];
    return this.byFirstOf(attempts, term, depth) ?? this.giveUp();
  }

  /** Tries each function built from the integrand's own parts, for one whose derivative is a multiple of it. */
  private bySubstitution(value: Exact): Exact | undefined {
    for (const guess of this.guesses(value)) {
      const found = unless(['unsupported', 'undefined'], () => {
        const candidate = guess();
        const ratio = withTrigonometricIdentities(
          divide(value, slopeOf(candidate, this.name, this.context)),
        );
        return this.varies(ratio) ? undefined : multiply(ratio, candidate);
      });
      if (found) return found;
    }
    return undefined;
  }

  private guesses(value: Exact): (() => Exact)[] {
    const factors = (value.numerator[0]?.factors ?? []).filter(({ atom }) =>
      atom.variables.includes(this.name),
    );
    const denominator = fromPolynomial(value.denominator);
    const ofAngle = ({ name, argument }: Atom) =>
      argument && /^(?:sin|cos)$/.test(name)
        ? ['sin', 'cos', 'tan', 'cot'].map(
            (other) => () => this.plain(call(other, toExpression(argument))),
          )
        : [];
    return [
      () => fromFactors(factors.filter(({ atom }) => atom.kind === 'exp')),
      ...factors.flatMap(({ atom, exponent }) => [
        ...ofAngle(atom),
        () =>
          exponent.equals(-1)
            ? naturalLog(absolute(fromAtom(atom)))
            : fromAtom(atom, exponent.add(1)),
        () => fromAtom(atom, exponent),
      ]),
      () => naturalLog(absolute(denominator)),
      () => divide(exact(1), slopeOf(denominator, this.name, this.context)),
      () => this.arctangentOver(denominator),
    ];
  }

  private arctangentOver(quadratic: Exact): Exact {
    const [c, b, a, ...higher] = coefficientsIn(quadratic, this.name);
    if (!a || !b || !c || higher.length > 0) return this.giveUp();
    const gap = subtract(multiply(exact(4), multiply(a, c)), integerPower(b, 2n));
    if (signOf(gap) <= 0) return this.giveUp();
    const inside = divide(add(multiply(add(a, a), variable(this.name)), b), squareRoot(gap));
    return this.plain(call('atan', toExpression(inside)));
  }

  /** For a denominator that splits into distinct real linear factors. */
  private byResidues(value: Exact): Exact {
    const { name, context } = this;
    const [top, bottom] = [fromPolynomial(value.numerator), fromPolynomial(value.denominator)];
    const { quotient, remainder } = dividePolynomials(top, bottom);
    const coefficients = coefficientsIn(bottom, name);
    const roots = polynomialRoots(coefficients, {
      wantsComplex: () => false,
    });
    if (roots.length < coefficients.length - 1 || roots.some(isComplex)) return this.giveUp();
    const residue = binary(
      toExpression(remainder),
      '/',
      toExpression(slopeOf(bottom, name, context)),
    );
    const logarithms = roots.map((root) =>
      multiply(
        this.plain(at(residue, name, toExpression(root))),
        naturalLog(absolute(subtract(variable(name), root))),
      ),
    );
    return sumOf([this.integrate(quotient), ...logarithms]);
  }
}
