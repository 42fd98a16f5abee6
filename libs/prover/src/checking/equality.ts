// Whether one expression may be written after another with an equals sign.

import {
  absolute,
  binary,
  childrenOf,
  compare,
  contains,
  evaluate,
  type Exact,
  exact,
  type Expr,
  isBinary,
  isCall,
  isComplex,
  isConstant,
  isEqual,
  itemAt,
  literal,
  mapChildren,
  order,
  print,
  rational,
  rationalPower,
  roundTo,
  signOf,
  substitute,
  subtract,
  symbolsOf,
  toExpression,
  withoutSign,
} from '@quaestio/math';
import { isScaleMark } from '../answers/scale.js';
import { written } from '../answers/style.js';
import { anyScalar } from '../core/resolve.js';
import { hasDecimal } from '../lessons/board.js';
import { withOperations } from '../proof/interpret.js';
import { follows, slopeOfSum } from '../steps/follows.js';
import type { Invariant } from '../steps/step.js';
import { type Assumptions, exactly } from '../values/evaluation.js';
import { isNumeral, isSpelled } from '../values/terms.js';
import { pointAsText, samplePoints } from './implication.js';
import { asRight, asUnread, asWrong, type Desk, ifPossible, type Judged } from './line.js';
import { SAYS } from './messages.js';
import { withMistake } from './mistake.js';

const CONSTANTS_OF_INTEGRATION = new Map(['C', 'c', 'K', 'k'].map((name) => [name, literal(0)]));

const isIndefinite = (node: Expr) => isCall(node, 'integral') && childrenOf(node).length === 2;

export const hasIndefiniteIntegral = (expr: Expr): boolean => contains(expr, isIndefinite);

/** Derivatives, limits and definite integrals are worked out as the prover would, and known values go in. */
export function plainOf(expr: Expr, { context }: Desk): Expr {
  if (hasIndefiniteIntegral(expr)) return expr;
  const dialect = { language: context.language, decimalMark: undefined, choose: context.choose };
  return context.working.quietly(() => anyScalar(withOperations(expr, dialect), context).plain);
}

const isShown = (keeps: Invariant, before: Expr, after: Expr, assumptions: Assumptions) =>
  Boolean(
    ifPossible(() => follows({ rule: { name: 'pupil', keeps }, before, after }, assumptions)),
  );

export function isEqualInValue(before: Expr, after: Expr, desk: Desk): boolean {
  const plain = (expr: Expr) =>
    contains(expr, (node) => isBinary(node, '±')) ? expr : plainOf(expr, desk);
  return ifPossible(() => isShown('value', plain(before), plain(after), desk.context)) ?? false;
}

/** A decimal that is the value rounded or cut to its own places. */
export function isRoundingOf(value: Exact, shown: Expr): boolean {
  const size = withoutSign(shown);
  if (size.kind !== 'number' || !isConstant(value) || isComplex(value)) return false;
  const unit = exact(rationalPower(rational(10), BigInt(-(size.spelling?.places ?? 0))));
  const offered = evaluate(shown);
  const cut = subtract(absolute(value), absolute(offered));
  const isCut =
    size.spelling !== undefined &&
    signOf(cut) >= 0 &&
    order(cut, unit) < 0 &&
    signOf(value) === signOf(offered);
  return isCut || isEqual(roundTo(value, unit), offered);
}

/** A point at which both are defined, and differ. */
function differenceAt(a: Expr, b: Expr, { context }: Desk) {
  for (const point of samplePoints(symbolsOf(a, b))) {
    if ([...point].some(([name, value]) => context.positive.has(name) && signOf(value) <= 0))
      continue;
    const found = ifPossible(() => {
      const [first, second] = [a, b].map((side) => evaluate(side, { values: point })) as [
        Exact,
        Exact,
      ];
      return compare(first, second) === 'different' ? { point, first, second } : undefined;
    });
    if (found) return found;
  }
  return undefined;
}

const isMarked = (expr: Expr) => contains(expr, isScaleMark);

function refutation(before: Expr, after: Expr, desk: Desk): Judged | undefined {
  const [a, b] = [plainOf(before, desk), plainOf(after, desk)];
  // A pupil may leave a unit or a % out of the calculation, and put it back at the end.
  if (
    isMarked(a) !== isMarked(b) &&
    !contains(binary(a, '-', b), (node) => isCall(node, 'percent'))
  )
    return undefined;
  const letters = symbolsOf(a, b);
  if (letters.length === 0) {
    const [value, offered] = [exactly(a, desk.context), exactly(b, desk.context)];
    if (compare(value, offered) !== 'different') return undefined;
    if (isMarked(a) !== isMarked(b) && isEqualInValue(withoutPercents(a), withoutPercents(b), desk))
      return undefined;
    if (isSpelled(withoutSign(after), 'decimal') && isRoundingOf(value, after))
      return asUnread(desk, SAYS.rounded);
    const shown = written(value, { units: [], prefersDecimals: hasDecimal(before) });
    return isNumeral(before) || print(shown) === print(before)
      ? asWrong(desk, SAYS.notEqual, before, after)
      : asWrong(desk, SAYS.differs, before, shown, after);
  }
  // A letter that is new may stand for something that the pupil did not write down.
  if (symbolsOf(b).some((name) => !desk.context.letters.has(name) && !symbolsOf(a).includes(name)))
    return undefined;
  const found = differenceAt(a, b, desk);
  if (isShown('value', a, b, { ...desk.context, positive: new Set(letters) })) {
    return found ? asUnread(desk, SAYS.onlyPositive) : asRight(desk, SAYS.sameValue);
  }
  return (
    found &&
    asWrong(
      desk,
      SAYS.differsAt,
      pointAsText(found.point),
      before,
      toExpression(found.first),
      after,
      toExpression(found.second),
    )
  );
}

const withoutPercents = (expr: Expr): Expr =>
  isCall(expr, 'percent') ? itemAt(childrenOf(expr), 0) : mapChildren(expr, withoutPercents);

/** Two antiderivatives are the same answer if they differ by a constant. */
export function judgeAntiderivative(before: Expr, after: Expr, name: string, desk: Desk): Judged {
  const [a, b] = [before, after].map((side) =>
    substitute(
      side,
      new Map(
        [...CONSTANTS_OF_INTEGRATION].filter(([letter]) => !desk.context.letters.has(letter)),
      ),
    ),
  ) as [Expr, Expr];
  const slopes = ifPossible(() =>
    [a, b].map((side) => toExpression(exactly(slopeOfSum(side, name), desk.context))),
  );
  const [wanted, offered] = slopes ?? [];
  if (
    !wanted ||
    !offered ||
    symbolsOf(a, b).some((letter) => letter !== name && !desk.context.letters.has(letter))
  )
    return asUnread(desk, SAYS.notDecided);
  if (isShown('value', wanted, offered, desk.context)) return asRight(desk, SAYS.sameValue);
  return differenceAt(wanted, offered, desk)
    ? asWrong(desk, SAYS.wrongSlope, offered, wanted)
    : asUnread(desk, SAYS.notDecided);
}

export function judgeEquality(before: Expr, after: Expr, desk: Desk): Judged {
  if (isEqualInValue(before, after, desk)) return asRight(desk, SAYS.sameValue);
  const found = ifPossible(() => refutation(before, after, desk));
  return found ? withMistake(found, before, after, desk) : asUnread(desk, SAYS.notDecided);
}

/** `≈` is right before the value rounded to the places that are written. */
export function judgeRounding(before: Expr, after: Expr, desk: Desk): Judged {
  const value = ifPossible(() => exactly(plainOf(before, desk), desk.context));
  const isRounded = value && ifPossible(() => isRoundingOf(value, after));
  return isRounded || isEqualInValue(before, after, desk)
    ? asRight(desk, SAYS.calculation)
    : asUnread(desk, SAYS.notDecided);
}

/** A line is as good as its worst claim. */
export const worstOf = (all: readonly Judged[]): Judged =>
  all.find(({ status }) => status === 'wrong') ??
  all.find(({ status }) => status === 'unread') ??
  itemAt(all, -1);
