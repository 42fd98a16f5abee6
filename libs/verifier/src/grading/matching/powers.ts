import {
  agreesNumerically,
  binary,
  call,
  childrenOf,
  constant,
  contains,
  type Expr,
  isBinary,
  isCall,
  itemAt,
  literal,
  mapChildren,
  nodesOf,
  substitute,
  symbolsOf,
  withConstants,
} from '@quaestio/math';

const isI = (expr: Expr) => expr.kind === 'symbol' && expr.name === 'i';
const WHOLE_VALUES = [1, 2, 3, 4, 7, 10];

/** e^(a + bi) as e^a (cos b + i sin b). */
export function withEulersFormula(expr: Expr): Expr {
  const inner = mapChildren(expr, withEulersFormula);
  const [base, power] = childrenOf(inner);
  const isOfE = isBinary(inner, '^') && base?.kind === 'symbol' && base.name === 'e';
  const exponent = isOfE ? power : isCall(inner, 'exp') ? base : undefined;
  if (!exponent || !isLinearInI(exponent)) return inner;
  const at = (i: number) => substitute(exponent, new Map([['i', literal(i)]]));
  const angle = binary(at(1), '-', at(0));
  const turn = binary(call('cos', angle), '+', binary(constant('i'), '*', call('sin', angle)));
  return binary(call('exp', at(0)), '*', turn);
}

function isLinearInI(expr: Expr): boolean {
  if (isI(expr)) return true;
  const holders = childrenOf(expr).filter((child) => contains(child, isI));
  const isSum = isBinary(expr, '+', '-') || expr.kind === 'negate';
  const isScaled =
    isBinary(expr, '*') || (isBinary(expr, '/') && holders[0] === childrenOf(expr)[0]);
  return (
    holders.length > 0 &&
    (isSum || (isScaled && holders.length === 1)) &&
    holders.every(isLinearInI)
  );
}

/** Only a whole number can be the exponent of a negative base, so each pair tries one for its letter. */
export function atWholeExponents(a: Expr, b: Expr): [Expr, Expr][] {
  const exponents = [a, b].flatMap(nodesOf).flatMap((node) => {
    const [base, exponent] = isBinary(node, '^') ? childrenOf(node) : [];
    return base?.kind === 'negate' ||
      (base && isBinary(base, '*') && childrenOf(base)[0]?.kind === 'negate')
      ? (exponent ?? [])
      : [];
  });
  const [letter, other] = symbolsOf(...exponents);
  if (letter === undefined || other !== undefined) return [];
  return WHOLE_VALUES.map((value) => {
    const values = new Map([[letter, literal(value)]]);
    return [substitute(a, values), substitute(b, values)];
  });
}

/** The bases of two powers with one whole exponent, which may be too large to expand. */
export function basesOfLikePowers(
  a: Expr,
  b: Expr,
): { bases: [Expr, Expr]; isEven: boolean } | undefined {
  if (!isBinary(a, '^') || !isBinary(b, '^')) return undefined;
  const [x, y] = [itemAt(childrenOf(a), 1), itemAt(childrenOf(b), 1)];
  if (x.kind !== 'number' || y.kind !== 'number' || !x.value.equals(y.value) || x.value.d > 1n)
    return undefined;
  return {
    bases: [itemAt(childrenOf(a), 0), itemAt(childrenOf(b), 0)],
    isEven: x.value.n % 2n === 0n,
  };
}

/** Complex constants that have no normal form are compared to 24 digits. */
export function areSameComplexNumber(a: Expr, b: Expr): boolean {
  const letters = symbolsOf(a, b).filter((name) => name !== 'e');
  return (
    letters.join() === 'i' &&
    agreesNumerically(withConstants(a), withConstants(b), { complex: true })
  );
}
