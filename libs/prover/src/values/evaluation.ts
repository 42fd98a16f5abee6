import {
  agreesNumerically,
  atomsIn,
  evaluate,
  type Exact,
  exponentOf,
  type Expr,
  fail,
  toExpression,
  withoutSign,
} from '@quaestio/math';

/** What the value of plain notation can depend on. */
export interface Assumptions {
  positive: ReadonlySet<string>;
  /** Undefined when the question does not say. */
  domain: 'real' | 'complex' | undefined;
}

interface Evaluated extends Assumptions {
  value: Exact;
  isConfirmed?: true;
}

/** A line of working is the end of one step and the start of the next, so it is evaluated once. */
const evaluations = new WeakMap<Expr, Evaluated>();

function evaluated(plain: Expr, { positive, domain }: Assumptions): Evaluated {
  const known = evaluations.get(plain);
  if (known?.positive === positive && known.domain === domain) return known;
  const value = evaluate(plain, { positive, complex: domain === 'complex' });
  const fresh = { positive, domain, value };
  evaluations.set(plain, fresh);
  return fresh;
}

/** The exact value of plain notation, by the first route alone. */
export const exactly = (plain: Expr, assumptions: Assumptions): Exact =>
  evaluated(plain, assumptions).value;

/** Do the two have the same value by the numeric route, which uses none of the exact algebra? */
export function agree(a: Expr, b: Expr, { positive, domain }: Assumptions): boolean {
  return agreesNumerically(a, b, { positive, complex: domain === 'complex' });
}

/** The exact value of plain notation, once the numeric route has agreed with it. */
export function checked(plain: Expr, assumptions: Assumptions): Exact {
  const entry = evaluated(plain, assumptions);
  const { kind } = withoutSign(plain);
  if (entry.isConfirmed || kind === 'number' || kind === 'symbol') return entry.value;
  requireOneDimension(entry.value);
  if (!agree(plain, toExpression(entry.value), assumptions)) {
    fail('unsupported', 'a numeric check did not confirm the exact result');
  }
  entry.isConfirmed = true;
  return entry.value;
}

export function requireOneDimension(value: Exact): void {
  for (const unit of atomsIn(value).filter(({ kind }) => kind === 'unit')) {
    const [first, ...rest] = value.numerator.map((term) => exponentOf(term, unit));
    if (rest.some((exponent) => !first?.equals(exponent)) || value.denominator.length > 1) {
      fail('unsupported', 'quantities of different kinds cannot be added or compared');
    }
  }
}
