import { type Expr, fail } from '@quaestio/math';
import { sidesOf } from '../../values/terms.js';

const isName = (head: Expr) =>
  head.kind === 'symbol' ||
  (head.kind === 'apply' && head.primes === 0 && head.args.every(({ kind }) => kind === 'symbol'));

/** What `z = …` or `f(x, y) = …` names, or a bare value. The left side of `2z = …` is no name to pass over. */
export function namedValue(shown: Expr): { head?: Expr; value: Expr } {
  const [head, value = shown] = sidesOf(shown) ?? [];
  return !head || isName(head)
    ? { head, value }
    : fail('unsupported', 'an equation stands where a value should');
}
