import {
  absolute,
  add,
  asTerm,
  type Atom,
  atomsIn,
  binary,
  call,
  divide,
  type Exact,
  exact,
  exponentOf,
  type Expr,
  fail,
  fromAtom,
  fromFactors,
  fromPolynomial,
  integerPower,
  isComplex,
  isUnity,
  isWhole,
  isZero,
  literal,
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
import { slopeOf } from './slopes.js';

const MAX_PARTS = 8;

/** The standard integrals. A result is only a proposal, until it has been differentiated back. */
export class Integrator {
  constructor(
    private readonly name: string,
    private readonly context: Assumptions,
  ) {}

  integrate(value: Exact, depth = 0): Exact {
    if (isZero(value)) return value;
    if (depth > MAX_PARTS) this.giveUp();
    if (!isUnity(value.denominator))
      return this.bySubstitution(value) ?? this.byPartialFractions(value);
    const termwise = () =>
      sumOf(value.numerator.map((term) => this.integrateTerm(fromPolynomial([term]), depth)));
    return unless(['unsupported'], termwise) ?? this.bySubstitution(value) ?? this.giveUp();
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

    const direct = this.bySubstitution(term);
    if (direct) return direct;
    const halved = this.withHalfAngle(term);
    if (halved) return this.integrate(halved, depth + 1);

    const byParts = (toDifferentiate: Exact, integrated: Exact) => {
      const remainder = multiply(slopeOf(toDifferentiate, this.name, this.context), integrated);
      return subtract(multiply(toDifferentiate, integrated), this.integrate(remainder, depth + 1));
    };
    if (atomsIn(rest).every((atom) => atom.name === 'ln' || atom.variables.length === 0))
      return byParts(rest, ofPower);
    return isWhole(exponent) && exponent.gt(0)
      ? byParts(power, this.integrate(rest, depth + 1))
      : this.giveUp();
  }

  /** sin²u as (1 − cos 2u)/2, and cos²u likewise. */
  private withHalfAngle(term: Exact): Exact | undefined {
    const square = asTerm(term)?.factors.find(
      ({ atom, exponent }) => /^(?:sin|cos)$/.test(atom.name) && exponent.equals(2),
    );
    if (!square?.atom.argument) return undefined;
    const doubled = call('cos', toExpression(multiply(exact(2), square.atom.argument)));
    const half = binary(
      binary(literal(1), square.atom.name === 'sin' ? '-' : '+', doubled),
      '/',
      literal(2),
    );
    return multiply(divide(term, fromFactors([square])), this.plain(half));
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
  private byPartialFractions(value: Exact): Exact {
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
