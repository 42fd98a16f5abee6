import {
  compare,
  differentiate,
  type Expr,
  substitute,
  symbol,
  symbolsOf,
  toExpression,
} from '@quaestio/math';
import type { Answer } from '../reading/answer.js';
import { valueOf } from './formulas.js';

const constantsIn = (formula: Expr) => symbolsOf(formula).filter((name) => /^[cC]_\d$/.test(name));

/** The c₁ and c₂ of a general solution may be numbered in any order. Each takes the key's name for its multiple. */
export function withKeysConstants(key: Answer, given: Answer): Answer {
  const [[expected, otherKey], [offered, other]] = [key.parts, given.parts];
  const isOneFunction =
    expected?.name?.kind === 'symbol' && expected.name.name === 'y' && !otherKey;
  if (!isOneFunction || !offered || other) return given;
  const [theirs, ours] = [constantsIn(expected.value), constantsIn(offered.value)];
  const multipleOf = (formula: Expr, name: string) => {
    const value = valueOf(formula);
    return value && valueOf(differentiate(toExpression(value), name));
  };
  const twins = ours.map((name) => {
    const own = multipleOf(offered.value, name);
    return theirs.find((twin) => {
      const wanted = multipleOf(expected.value, twin);
      return own && wanted && compare(own, wanted) === 'equal';
    });
  });
  const renames = new Map(ours.map((name, index) => [name, symbol(twins[index] ?? name)]));
  const isOneToOne = !twins.includes(undefined) && new Set(twins).size === ours.length;
  return isOneToOne && ours.length > 1
    ? { ...given, parts: [{ ...offered, value: substitute(offered.value, renames) }] }
    : given;
}
