import { type Exact, isConstant, print, productOf, unless } from '@quaestio/math';
import { type Finding, undecided } from '../finding.js';
import type { Answer, Part } from '../reading/answer.js';
import type { Setting } from '../setting.js';
import { ANY_FAILURE } from './formulas.js';
import { factorBetween, gapOf, REARRANGED } from './relations.js';

export const NOT_SOLVED = 'The answer is an equation or inequality that is not yet solved.';

/** With no question, nothing says that a statement was to be solved. */
export const wantsSolved = ({ question, isStrict }: Setting): boolean =>
  question !== '' || isStrict;

function gapIn({ name, value, unit, noun, label, scale }: Part): Exact | undefined {
  if (unit ?? noun ?? label ?? scale) return undefined;
  if (name) return gapOf({ left: name, right: value });
  if (value.kind !== 'relation' || value.comparators.join() !== '=') return undefined;
  const [left, right] = value.operands;
  return left && right && gapOf({ left, right });
}

function productIn({ parts, joiner }: Answer): Exact | undefined {
  const gaps = parts.flatMap((part) => gapIn(part) ?? []);
  const isEither =
    parts.length === 1 ||
    joiner === 'or' ||
    (new Set(parts.map(({ name }) => name && print(name))).size === 1 &&
      parts[0]?.name !== undefined);
  return isEither && gaps.length === parts.length && !gaps.some(isConstant)
    ? productOf(gaps)
    : undefined;
}

/** `x = 2 or x = -2` holds just where `(x - 2)(x + 2) = 0` does. */
export function matchAsAlternatives(
  key: Answer,
  given: Answer,
  setting: Setting,
): Finding | undefined {
  if (key.parts.length === given.parts.length) return undefined;
  const isSame = unless(ANY_FAILURE, () => {
    const [a, b] = [productIn(key), productIn(given)];
    return a && b && factorBetween(a, b);
  });
  if (!isSame) return undefined;
  if (!wantsSolved(setting)) return REARRANGED;
  const isUnsolved = given.parts.length < key.parts.length;
  return undecided(isUnsolved ? NOT_SOLVED : 'The key is an equation, and the answer solves it.');
}
