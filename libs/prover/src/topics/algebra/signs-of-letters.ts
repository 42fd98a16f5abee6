// Books take the letters under a root to be positive without saying so. That is safe only where
// the result is also right for every other choice of signs at which the exercise is defined.

import {
  asRational,
  asTerm,
  childrenOf,
  contains,
  evaluate,
  type Exact,
  type Expr,
  fail,
  isBinary,
  isCall,
  isConstant,
  isEqual,
  isNegative,
  negative,
  nodesOf,
  signOf,
  symbolsOf,
  unless,
  variable,
} from '@quaestio/math';
import { hasSymbol } from '../../values/terms.js';

const MAX_LETTERS = 5;

/** The number under each even root, be it written as a root or as a power. */
function evenRadicands(expr: Expr): Expr[] {
  return nodesOf(expr).flatMap((node) => {
    const [radicand, degree] = childrenOf(node);
    if (!radicand) return [];
    if (isCall(node, 'sqrt')) return radicand;
    const isRootOrPower = isCall(node, 'root') || isBinary(node, '^');
    const amount = degree && isRootOrPower ? asRational(evaluate(degree)) : undefined;
    return amount && (isCall(node, 'root') ? amount.n : amount.d) % 2n === 0n ? radicand : [];
  });
}

function everyChoiceOfSigns([name, ...others]: string[]): [string, Exact][][] {
  if (name === undefined) return [[]];
  const size = variable(name, true);
  return everyChoiceOfSigns(others).flatMap((rest) =>
    [size, negative(size)].map((value): [string, Exact][] => [[name, value], ...rest]),
  );
}

/** With each letter's sign fixed, a product of letters has one sign throughout. A sum need not. */
function isDefinedAt(expr: Expr, values: ReadonlyMap<string, Exact>): boolean {
  return evenRadicands(expr)
    .toReversed()
    .every((radicand) => {
      const value = evaluate(radicand, { values });
      if (isConstant(value)) return signOf(value) >= 0;
      const term = asTerm(value);
      return term?.factors.every(({ atom }) => atom.isNonNegative)
        ? !isNegative(term.coefficient)
        : fail('unsupported', 'the sign under a root depends on the size of a letter');
    });
}

/** Is what `write` makes of the value for positive letters equal to `stated` for letters of any sign? */
export function holdsForEverySign(stated: Expr, write: (value: Exact) => Expr): boolean {
  const letters = symbolsOf(stated);
  const isPlain = !contains(stated, ({ kind }) => /operation|apply|list|matrix/.test(kind));
  if (!isPlain || letters.length === 0 || letters.length > MAX_LETTERS) return false;
  const verdict = unless(['unsupported', 'undefined', 'notation'], () => {
    if (!evenRadicands(stated).some(hasSymbol)) return false;
    const result = write(evaluate(stated, { positive: new Set(letters) }));
    return everyChoiceOfSigns(letters)
      .map((choice) => new Map(choice))
      .filter((values) => isDefinedAt(stated, values))
      .every(
        (values) =>
          isDefinedAt(result, values) &&
          isEqual(evaluate(stated, { values }), evaluate(result, { values })),
      );
  });
  return verdict ?? false;
}
