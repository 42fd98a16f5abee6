import {
  asInteger,
  binary,
  call,
  childrenOf,
  contains,
  divide,
  type Expr,
  type ExprOf,
  fail,
  isBinary,
  isCall,
  isWhole,
  itemAt,
  literal,
  mapChildren,
  modulo,
  order,
  powerModulo,
  signOf,
  spend,
  subtract,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { anyScalar } from '../../core/resolve.js';
import { pureNumber } from '../../core/takers.js';
import {
  confirmsDivision,
  dividePolynomials,
  isPolynomial,
  requireWholeDivision,
} from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { isPure } from '../../values/arithmetic.js';
import { checked } from '../../values/evaluation.js';
import { BLANK, hasSymbol, nameOf } from '../../values/terms.js';
import { refuseKind, type Scalar, scalar, scalarOf } from '../../values/value.js';
import { inNotation } from '../../words/word.js';
import { divides } from './properties.js';

/** Smaller powers are simply computed. */
const LARGE_BITS = 4000;

/** Replaces each huge power in a whole-number expression by its remainder, which leaves the whole's unchanged. */
export function withPowersReduced(plain: Expr, modulus: bigint, context: Context): Expr {
  const reduce = (part: Expr): Expr | undefined => {
    if (part.kind === 'number') return isWhole(part.value) ? part : undefined;
    if (part.kind === 'binary' && part.operator === '^')
      return reducedPower(part, modulus, context);
    if (part.kind !== 'negate' && !isBinary(part, '+', '-', '*')) return undefined;
    const parts = new Map(childrenOf(part).map((child) => [child, reduce(child)]));
    return [...parts.values()].includes(undefined)
      ? undefined
      : mapChildren(part, (child) => parts.get(child) ?? child);
  };
  return (modulus > 0n && reduce(plain)) || plain;
}

function reducedPower(
  power: ExprOf<'binary'>,
  modulus: bigint,
  context: Context,
): Expr | undefined {
  const [base, exponent] = [power.left, power.right].map((part) =>
    asInteger(checked(part, context)),
  );
  if (base === undefined || exponent === undefined || exponent < 0n) return undefined;
  if (Number(exponent) * Math.log2(Math.abs(Number(base)) + 1) < LARGE_BITS) return power;

  const residue = powerModulo(base, exponent, modulus);
  const keeps = () => residue === residueByCycle(base, exponent, modulus) && CHECKED.byCounting;
  const line = inNotation(`{0} ≡ {1} (mod ${modulus})`);
  return context.working.rewrite(
    power,
    { name: 'reducePower', keeps, line },
    literal(residue),
    context,
  );
}

/** The second route: the remainders of successive powers must come round again. */
function residueByCycle(base: bigint, exponent: bigint, modulus: bigint): bigint | undefined {
  const firstSeen = new Map<bigint, bigint>();
  let residue = 1n % modulus;
  for (let power = 0n; !firstSeen.has(residue); power++) {
    spend(1);
    if (power === exponent) return residue;
    firstSeen.set(residue, power);
    residue = modulo(residue * base, modulus);
  }
  const start = firstSeen.get(residue) ?? 0n;
  const position = start + ((exponent - start) % (BigInt(firstSeen.size) - start));
  return [...firstSeen.keys()][Number(position)];
}

/** A dividend is not worked out first, since a power in it may be too large. */
const dividend: Taker<Scalar> = (term, context) => {
  const value = anyScalar(term, context);
  return isPure(value) ? value : refuseKind(value, 'a number');
};

export const remainder = defineOperation({
  name: 'remainder',
  takes: [dividend, pureNumber],
  solve([top, bottom], context) {
    if (hasSymbol(top.plain)) {
      const whole = checked(top.plain, context);
      if (context.constraints.length > 0 && hasSymbol(bottom.plain))
        fail('unsupported', 'the division may be of polynomials or of whole numbers');
      requireWholeDivision(whole, bottom.value);
      return scalarOf(dividePolynomials(whole, bottom.value).remainder);
    }
    const modulus =
      asInteger(bottom.value) ?? fail('unsupported', 'a remainder needs a whole number');
    return scalar(call('mod', withPowersReduced(top.plain, modulus, context), bottom.plain));
  },
  check([top, bottom], { plain }, context) {
    const rest = checked(plain, context);
    const reduced = hasSymbol(top.plain) ? top.plain : itemAt(childrenOf(plain), 0);
    const whole = checked(reduced, context);
    const times = divide(subtract(whole, rest), bottom.value);
    if (hasSymbol(top.plain)) {
      return (
        isPolynomial(times) &&
        confirmsDivision(whole, bottom.value, { quotient: times, remainder: rest }, context)
      );
    }
    return (
      asInteger(times) !== undefined &&
      signOf(rest) >= 0 &&
      order(rest, bottom.value) < 0 &&
      CHECKED.product
    );
  },
  answer: { mayBeFormula: true },
  wording: {
    en: 'the remainder of ({0}) ÷ ({1})',
    pt: 'o resto de ({0}) ÷ ({1})',
    es: 'el resto de ({0}) ÷ ({1})',
  },
});

/** Takes up `mod` and `≡`. */
export function readModulo(node: Expr): Expr | undefined {
  const [first, second, third] = childrenOf(node);
  if (!first || !second) return undefined;
  if (isCall(node, 'mod')) return remainder(first, second);
  if (third && isCall(node, 'congruent')) return divides(third, binary(first, '-', second));
  const isBlank = (side: Expr) => nameOf(side) === nameOf(BLANK);
  if (
    node.kind === 'relation' &&
    !isBlank(first) &&
    contains(itemAt(node.operands, -1), (part) => isCall(part, 'mod'))
  ) {
    fail(
      'unsupported',
      '"mod" may make a congruence of the equation, or take a remainder of one side',
    );
  }
  return undefined;
}
