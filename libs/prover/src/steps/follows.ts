import {
  binary,
  childrenOf,
  compare,
  contains,
  differentiate,
  type Expr,
  fail,
  isBinary,
  isCall,
  itemAt,
  mapChildren,
  nodesOf,
  symbol,
  symbolsOf,
} from '@quaestio/math';
import { type Assumptions, exactly } from '../values/evaluation.js';
import { mentions, nameOf } from '../values/terms.js';
import { withEachSign } from './cases.js';
import { CHECKED } from './checks.js';
import { entails } from './entails.js';
import type { Check, Invariant, Step } from './step.js';

type Test = (before: Expr, after: Expr, assumptions: Assumptions) => boolean;

const TESTS: Record<Invariant, Test> = {
  value: hasSameValue,
  solutions: entails,
  sameSolutions: (before, after, assumptions) =>
    entails(before, after, assumptions) && entails(after, before, assumptions),
  slope: hasSameSlope,
};

/**
 * Does a step follow by its rule? Every step of every derivation passes through here. False means
 * that it was not shown to follow, and a `MathError` that its lines could not be worked with.
 */
export function follows(
  { rule, before, after }: Omit<Step, 'substeps'>,
  assumptions: Assumptions,
): Check {
  if (typeof rule.keeps === 'function') return rule.keeps();
  if (before.kind === 'value' || after.kind === 'value') return false;
  return TESTS[rule.keeps](before, after, assumptions) && CHECKED.eachStep;
}

/** What a statement is apart from its sides; undefined for an expression. */
function frameOf(line: Expr): string | undefined {
  if (line.kind === 'relation') return line.comparators.join();
  return line.kind === 'call' && isCall(line, 'and', 'or')
    ? `${line.name} ${line.args.length}`
    : undefined;
}

function hasSameValue(before: Expr, after: Expr, assumptions: Assumptions): boolean {
  if (before === after) return true;
  const eachIsSame = (olds: Expr[], news: Expr[], test: Test) =>
    olds.length === news.length &&
    olds.every((old, index) => test(old, itemAt(news, index), assumptions));
  if (frameOf(before) !== frameOf(after)) return false;
  return frameOf(before)
    ? eachIsSame(childrenOf(before), childrenOf(after), hasSameValue)
    : eachIsSame(withEachSign(before), withEachSign(after), isEqualValue);
}

function isEqualValue(before: Expr, after: Expr, assumptions: Assumptions): boolean {
  const valueOf = (line: Expr) => exactly(withDerivativesTaken(line), assumptions);
  return compare(valueOf(before), valueOf(after)) === 'equal';
}

const isDerivative = (node: Expr) => isCall(node, 'derivative');
const isIntegral = (node: Expr) => isCall(node, 'integral');

function withDerivativesTaken(line: Expr): Expr {
  if (!contains(line, isDerivative)) return line;
  const inside = mapChildren(line, withDerivativesTaken);
  const [formula, letter] = isDerivative(inside) ? childrenOf(inside) : [];
  return formula && letter ? differentiate(formula, nameOf(letter)) : inside;
}

function hasSameSlope(before: Expr, after: Expr, assumptions: Assumptions): boolean {
  const integral = nodesOf(before).find(isIntegral);
  const names = symbolsOf(integral ? itemAt(childrenOf(integral), 1) : before);
  return (
    names.length > 0 &&
    names.every((name) =>
      isEqualValue(slopeOfSum(before, name), slopeOfSum(after, name), assumptions),
    )
  );
}

/** The derivative of a sum of formulas and constant multiples of integrals. */
export function slopeOfSum(line: Expr, name: string): Expr {
  if (!contains(line, isIntegral)) return differentiate(line, name);
  const [first, second] = childrenOf(line);
  if (first && second && isIntegral(line) && nameOf(second) === name) return first;
  if (line.kind === 'negate' || isBinary(line, '+', '-'))
    return mapChildren(line, (part) => slopeOfSum(part, name));
  if (first && second && isBinary(line, '*') && !mentions(first, symbol(name)))
    return binary(first, '*', slopeOfSum(second, name));
  return fail('unsupported', 'an integral stands inside a formula');
}
