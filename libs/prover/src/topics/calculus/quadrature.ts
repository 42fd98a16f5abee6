// Numerical integration in doubles: the second route for every definite integral.

import type { Worded } from '../../words/word.js';

/** Points and weights on (0, 1) that crowd towards the ends, where an integrand may be steep. */
export function nodesOnUnitInterval(density: number) {
  const reach = 3 * density;
  return Array.from({ length: 2 * reach + 1 }, (_, index) => {
    const t = (index - reach) / density;
    const u = (Math.PI / 2) * Math.sinh(t);
    return {
      share: 1 / (1 + Math.exp(-2 * u)),
      weight: ((Math.PI / (4 * density)) * Math.cosh(t)) / Math.cosh(u) ** 2,
    };
  });
}

const FINE = nodesOnUnitInterval(64);

/** The integral between two ends, of which one may be infinite. It is NaN if the formula lacks a value. */
export function quadrature(height: (x: number) => number, from: number, to: number): number {
  const sum = (scaled: (share: number) => number) =>
    FINE.reduce((total, { share, weight }) => {
      const value = scaled(share);
      // Next to an end, rounding alone may overflow or land on the pole.
      const isLost = !Number.isFinite(value) && Math.min(share, 1 - share) < 1e-2;
      return isLost ? total : total + weight * value;
    }, 0);
  if (Number.isFinite(to - from))
    return sum((share) => height(from + share * (to - from)) * (to - from));
  const [start, way] = Number.isFinite(from) ? [from, 1] : [to, -1];
  return sum((share) => height(start + (way * share) / (1 - share)) / (1 - share) ** 2);
}

export const BY_QUADRATURE: Worded = {
  en: 'Numerical integration gives the same value.',
  pt: 'A integração numérica dá o mesmo valor.',
  es: 'La integración numérica da el mismo valor.',
};
