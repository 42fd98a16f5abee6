// Techniques that turn an integral into an easier one.

import {
  add,
  asRational,
  asTerm,
  type Atom,
  atomsIn,
  binary,
  call,
  childrenOf,
  cosine,
  differentiate,
  divide,
  exact,
  type Exact,
  exponentOf,
  type Expr,
  fromAtom,
  hasAtom,
  isBinary,
  isCall,
  isEqual,
  isWhole,
  isZero,
  literal,
  mapChildren,
  multiply,
  negate,
  print,
  productOf,
  type Rational,
  sine,
  subtract,
  symbol,
  toExpression,
  unless,
  variablesOf,
  withoutSign,
} from '@quaestio/math';
import { withCoefficient } from '../../answers/as-written.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { type Assumptions, exactly } from '../../values/evaluation.js';
import { at, mentions, nameOf, operandsOf, raised } from '../../values/terms.js';
import { undone } from '../functions/inversion.js';
import { INNER, type Technique } from './integration.js';
import { slopeOf } from './slopes.js';

const U = symbol(INNER);

const wavesIn = (value: Exact, name: string) =>
  atomsIn(value).filter((atom) => /^(?:sin|cos)$/.test(atom.name) && atom.variables.includes(name));

/** The sine, the cosine and the slope of u, in terms of u. */
function ratiosWhereInnerIs(ratio: 'sin' | 'cos' | 'tan'): Record<'sin' | 'cos' | 'slope', Expr> {
  const square = binary(literal(1), ratio === 'tan' ? '+' : '-', raised(U, 2));
  const root = call('sqrt', square);
  if (ratio === 'sin') return { sin: U, cos: root, slope: root };
  if (ratio === 'cos') return { sin: root, cos: U, slope: negate(root) };
  return { sin: binary(U, '/', root), cos: binary(literal(1), '/', root), slope: square };
}

/** u is a ratio of the one angle, if that leaves no root behind. */
export const byRatio =
  (ratio: 'sin' | 'cos' | 'tan'): Technique =>
  (value, { name, valueOf, slope, integrateInner }) => {
    const [angle, ...others] = wavesIn(value, name).map(({ argument }) => argument);
    if (!angle || others.some((other) => !other || !isEqual(other, angle))) return undefined;
    const ratios = ratiosWhereInnerIs(ratio);
    const inU = (node: Expr): Expr =>
      isCall(node, 'sin', 'cos') && mentions(node, symbol(name))
        ? ratios[isCall(node, 'sin') ? 'sin' : 'cos']
        : mapChildren(node, inU);
    const changed = valueOf(
      binary(inU(toExpression(divide(value, slope(angle)))), '/', ratios.slope),
    );
    const isRootLeft = hasAtom(
      changed,
      ({ kind, argument }) => kind === 'radical' && (argument?.numerator.length ?? 0) > 1,
    );
    if (isRootLeft || variablesOf(changed).includes(name)) return undefined;
    // The angle itself has none of the jumps of atan(tan θ).
    const back = (node: Expr): Expr => {
      if (ratio === 'tan' && print(node) === print(call('atan', U))) return toExpression(angle);
      return nameOf(node) === INNER ? call(ratio, toExpression(angle)) : mapChildren(node, back);
    };
    return valueOf(back(integrateInner(toExpression(changed), false)));
  };

/** ∫ sec u and ∫ csc u as tables give them, and a higher odd power by its reduction formula. */
export const byReciprocalRatio: Technique = (value, { name, valueOf, slope, integrate }) => {
  const [wave, ...others] = wavesIn(value, name);
  const [angle, term] = [wave?.argument, asTerm(value)];
  if (!wave || !angle || !term || others.length > 0) return undefined;
  const power = exponentOf(term, wave).neg();
  const scale = divide(multiply(value, fromAtom(wave, power)), slope(angle));
  if (!isWhole(power) || power.lt(1) || power.n % 2n === 0n || variablesOf(scale).includes(name))
    return undefined;
  const of = (ratio: string) => call(ratio, toExpression(angle));
  const [reciprocal, ratio] =
    wave.name === 'cos' ? [of('sec'), of('tan')] : [of('csc'), negate(of('cot'))];
  if (power.equals(1))
    return multiply(scale, valueOf(call('ln', call('abs', binary(reciprocal, '+', ratio)))));
  const outside = productOf([scale, fromAtom(wave, power.neg().add(2)), valueOf(ratio)]);
  const lower = integrate(productOf([exact(power.sub(2)), value, fromAtom(wave), fromAtom(wave)]));
  return divide(add(outside, lower), exact(power.sub(1)));
};

/** Two sines or cosines of a product become a sum, as in sin a · cos b = (sin(a + b) + sin(a − b))/2. */
export const byProductToSum: Technique = (value, { name, integrate }) => {
  const waves = wavesIn(value, name);
  const [a, b] = (asTerm(value)?.factors ?? []).flatMap(({ atom, exponent }) =>
    waves.some(({ key }) => key === atom.key) && isWhole(exponent) && exponent.gt(0)
      ? Array<Atom>(exponent.equals(1) ? 1 : 2).fill(atom)
      : [],
  );
  if (!a?.argument || !b?.argument) return undefined;
  const [sum, difference] = [add(a.argument, b.argument), subtract(a.argument, b.argument)];
  const wave = a.name === b.name ? cosine : sine;
  const doubled = add(
    multiply(exact(a.name === 'sin' && b.name === 'sin' ? -1 : 1), wave(sum)),
    multiply(exact(a.name === 'cos' && b.name === 'sin' ? -1 : 1), wave(difference)),
  );
  return integrate(
    divide(multiply(value, doubled), productOf([exact(2), fromAtom(a), fromAtom(b)])),
  );
};

/** e^(ax)·sin bx meets f″ = 2a·f′ − (a² + b²)·f, which integrates at once. */
export const byReturningParts: Technique = (value, { name, slope }) => {
  const [wave, ...others] = wavesIn(value, name);
  if (!wave?.argument || others.length > 0) return undefined;
  const envelope = divide(value, fromAtom(wave));
  const [a, b] = [divide(slope(envelope), envelope), slope(wave.argument)];
  if ([a, b].some((rate) => variablesOf(rate).includes(name))) return undefined;
  const top = subtract(productOf([exact(2), a, value]), slope(value));
  return divide(top, add(multiply(a, a), multiply(b, b)));
};

/** What is worth calling u: a root, a logarithm, an exponential, or an angle or exponent that is not linear. */
function innerPartsOf({ kind, name, argument }: Atom, exponent: Rational, letter: string): Expr[] {
  const root = (base: Expr) =>
    exponent.d === 2n ? call('sqrt', base) : call('root', base, literal(exponent.d));
  if (kind === 'symbol') return isWhole(exponent) ? [] : [root(symbol(letter))];
  const inside = argument && toExpression(argument);
  if (!inside) return [];
  if (kind === 'radical') return [root(inside)];
  const isLinear = unless(['unsupported'], () => coefficientsIn(argument, letter))?.length === 2;
  if (isLinear) return /^(?:exp|ln)$/.test(name) ? [call(name, inside)] : [];
  return /^(?:exp|sin|cos)$/.test(name) ? [inside] : [];
}

/** x is written in terms of u, where u can be undone. */
export const byChangeOfVariable: Technique = (value, { name, valueOf, integrateInner }) => {
  const [part] = [...value.numerator, ...value.denominator]
    .flatMap(({ factors }) => factors)
    .filter(({ atom }) => atom.variables.join() === name)
    .flatMap(({ atom, exponent }) => innerPartsOf(atom, exponent, name));
  const [core, inverse] = (part && undone(part, U, (_, root) => root)) ?? [];
  if (!part || core?.kind !== 'symbol' || !inverse) return undefined;
  const changed = binary(
    at(toExpression(value), name, inverse),
    '*',
    differentiate(inverse, INNER),
  );
  return valueOf(at(integrateInner(changed, true), INNER, part));
};

/** A power of a sum times the sum's slope, with the power left standing. */
export function asPowerOfSum(
  plain: Expr,
  name: string,
  assumptions: Assumptions,
): Expr | undefined {
  const power = operandsOf(withoutSign(plain), '*').find((factor) => isBinary(factor, '^'));
  const [base, exponent] = power ? childrenOf(power) : [];
  if (!base || !exponent || !isBinary(base, '+', '-') || !mentions(base, symbol(name)))
    return undefined;
  const next =
    exponent.kind === 'number' && exponent.value.gt(1) ? exponent.value.add(1) : undefined;
  if (!next) return undefined;
  const without = (node: Expr): Expr => (node === power ? literal(1) : mapChildren(node, without));
  const inner = slopeOf(exactly(base, assumptions), name, assumptions);
  const scale = isZero(inner) ? undefined : divide(exactly(without(plain), assumptions), inner);
  return (
    scale &&
    asRational(scale) &&
    withCoefficient(divide(scale, exact(next)), binary(base, '^', literal(next)))
  );
}
