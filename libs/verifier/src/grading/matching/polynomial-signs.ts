import {
  add,
  countRealRoots,
  degreeOf,
  divide,
  exact,
  type Exact,
  fail,
  leadingOf,
  longDivision,
  type Polynomial,
  rational,
  rationalRoots,
  slicesIn,
  squareFreePart,
  squareRoot,
  subtract,
  symbolAtom,
  type Univariate,
} from '@quaestio/math';

/** A polynomial's sign at x is `sign` times that of x − root for each root, as often as it is listed. */
export interface Signs {
  sign: number;
  roots: Exact[];
}

export function asUnivariate(polynomial: Polynomial, name: string): Univariate | undefined {
  const atom = symbolAtom(name);
  const isPlain = polynomial.every(({ factors }) =>
    factors.every((one) => one.atom.key === atom.key),
  );
  return isPlain ? slicesIn(polynomial, atom)?.[0] : undefined;
}

/** Throws a `MathError` where a real root is neither rational nor a quadratic's. */
export function signsOf(polynomial: Univariate): Signs {
  const roots: Exact[] = [];
  let rest = polynomial;
  for (const root of degreeOf(rest) > 0 ? rationalRoots(squareFreePart(rest)) : []) {
    for (;;) {
      const { quotient, remainder } = longDivision(rest, [root.neg(), rational(1)]);
      if (remainder.length > 0) break;
      roots.push(exact(root));
      rest = quotient;
    }
  }
  const hasOthers = degreeOf(rest) > 0 && countRealRoots(rest) > 0;
  return {
    sign: Number(leadingOf(polynomial).s),
    roots: hasOthers ? [...roots, ...quadraticRoots(rest)] : roots,
  };
}

function quadraticRoots([c, b, a, higher]: Univariate): Exact[] {
  if (!a || !b || !c || higher) return fail('unsupported', 'its roots have no exact form');
  const root = squareRoot(exact(b.mul(b).sub(a.mul(c).mul(4))));
  return [add, subtract].map((join) => divide(join(exact(b.neg()), root), exact(a.mul(2))));
}
