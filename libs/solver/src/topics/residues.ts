import {
  asInteger,
  binary,
  childrenOf,
  type Expr,
  fail,
  isBinary,
  isWhole,
  literal,
  mapChildren,
  modulo,
  powerModulo,
  spend,
} from '@quaestio/verifier/internal';
import type { Context } from './context.js';
import { checked } from './values.js';

/** Smaller powers are simply computed. */
const LARGE_BITS = 4000;

/** Replaces each huge power in a whole-number expression by its remainder, which leaves the whole's unchanged. */
export function withPowersReduced(plain: Expr, divisor: Expr, context: Context): Expr {
  const reduce = (part: Expr): Expr | undefined => {
    if (part.kind === 'number') return isWhole(part.value) ? part : undefined;
    if (part.kind === 'binary' && part.operator === '^')
      return reducedPower(part.left, part.right, divisor, context);
    if (part.kind !== 'negate' && !isBinary(part, '+', '-', '*')) return undefined;
    const parts = new Map(childrenOf(part).map((child) => [child, reduce(child)]));
    return [...parts.values()].includes(undefined)
      ? undefined
      : mapChildren(part, (child) => parts.get(child) ?? child);
  };
  return reduce(plain) ?? plain;
}

function reducedPower(
  baseExpr: Expr,
  exponentExpr: Expr,
  divisor: Expr,
  context: Context,
): Expr | undefined {
  const [base, exponent, modulus] = [baseExpr, exponentExpr, divisor].map((part) =>
    asInteger(checked(part, context)),
  );
  if (base === undefined || exponent === undefined || exponent < 0n || !modulus || modulus < 0n)
    return undefined;
  if (Number(exponent) * Math.log2(Math.abs(Number(base)) + 1) < LARGE_BITS)
    return binary(baseExpr, '^', exponentExpr);

  const residue = powerModulo(base, exponent, modulus);
  if (residue !== residueByCycle(base, exponent, modulus))
    fail('unsupported', 'two ways to a remainder disagree');
  context.working.step(
    () =>
      `${context.working.show(binary(baseExpr, '^', exponentExpr))} ≡ ${residue} (mod ${modulus})`,
  );
  return literal(residue);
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
