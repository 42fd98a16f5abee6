import type { Exact, Expr } from '@quaestio/math';

/** What a technique of integration is given to work with. */
export interface Integration {
  name: string;
  valueOf: (plain: Expr) => Exact;
  slope: (value: Exact) => Exact;
  integrate: (value: Exact) => Exact;
  /** The antiderivative of a formula in `INNER`, as a formula in it again. */
  integrateInner: (plain: Expr, isPositive: boolean) => Expr;
}

/** Gives nothing, or fails as unsupported, where it does not apply. */
export type Technique = (value: Exact, integration: Integration) => Exact | undefined;

/** The u of a substitution, under a name that no question can use. */
export const INNER = 'inner';
