// Which questions are about an unknown angle, and so are not for the general solver.

import {
  call,
  childrenOf,
  type Comparator,
  contains,
  type Expr,
  isCall,
  itemAt,
  mapChildren,
  print,
  symbol,
  symbolsOf,
} from '@quaestio/math';
import { type Goal, inParts } from '../../core/clause.js';
import { applies, defineMention } from '../../core/operation.js';
import { isTrigonometric } from '../../values/arithmetic.js';
import {
  allOf,
  conjuncts,
  hasSymbol,
  isEquation,
  IT,
  mentions,
  nameOf,
  saidOf,
  sidesOf,
} from '../../values/terms.js';
import { inNotation } from '../../words/word.js';
import { distinctSolutionsOf, rootsOf } from '../equations/operations.js';
import { underNames } from '../features/named-parts.js';
import { generalSolution, solutionSet, solutionsWithin } from './equations.js';
import { regionWithin } from './inequalities.js';
import { inQuadrant, isInRatiosOf, isRange, relatedValue } from './related-values.js';
import { hasVaryingAngle } from './waves.js';

/** "on [0, 2π)", said before the unknown has appeared. */
export const within = defineMention(
  'within',
  'an interval is given, but it is unclear for which letter',
);
/** "the other trigonometric ratios". */
export const otherRatios = defineMention('otherRatios', 'no trigonometric value is given');

export const RATIOS = ['sin', 'cos', 'tan', 'csc', 'sec', 'cot'];

export function asRange(interval: Expr, letter: Expr): Expr {
  const [from, to] = childrenOf(interval);
  if (interval.kind !== 'list' || !from || !to) return interval;
  const comparators = [...interval.brackets].map((bracket): Comparator =>
    /[[\]]/.test(bracket) ? '≤' : '<',
  );
  return { kind: 'relation', comparators, operands: [from, letter, to] };
}

/** Says of the only unknown what the question said of no letter, and reads `x ∈ [0, π]` as a range. */
function withRangesStated(facts: Expr[], letter: Expr): Expr[] {
  return facts.map((fact) => {
    const [first, second] = childrenOf(fact);
    if (first && applies(fact, within)) return asRange(first, letter);
    const isMembership = fact.kind === 'relation' && fact.comparators.join() === '∈';
    return isMembership && first && second && isInterval(second)
      ? asRange(second, first)
      : saidOf(fact, letter);
  });
}

export const isInterval = (expr: Expr): boolean =>
  expr.kind === 'list' && expr.items.length === 2 && /^[[(][\])]$/.test(expr.brackets);

/** "The solutions of …" with nothing more said of them, as the equation itself. */
function equationAsked({ task, subject }: Goal): Expr | undefined {
  if (task === 'solve') return subject;
  const [equation, properties] = applies(subject, rootsOf, distinctSolutionsOf)
    ? childrenOf(subject)
    : [];
  return properties && conjuncts(properties).length === 0 ? equation : undefined;
}

function asAngleEquation(goal: Goal, stated: Expr[], letter: Expr): Goal | undefined {
  const [comparison, ...others] = stated.filter((fact) => !isRange(fact));
  const [range, ...otherRanges] = stated.filter(isRange);
  const isForAnother = goal.unknowns.some((name) => name !== nameOf(letter));
  if (!comparison || others.length + otherRanges.length > 0 || isForAnother) return undefined;
  const asked = (subject: Expr): Goal => ({ task: 'value', subject, facts: [], unknowns: [] });
  if (range)
    return asked((isEquation(comparison) ? solutionsWithin : regionWithin)(comparison, range));
  return isEquation(comparison) && nameOf(goal.subject) === ''
    ? asked(generalSolution(comparison))
    : undefined;
}

function asRelatedValues(goal: Goal, facts: Expr[]): Goal | undefined {
  const names = symbolsOf(...facts);
  const valueOf = (subject: Expr) => relatedValue(subject, allOf(facts));
  const asked = (subject: Expr): Goal => ({ ...goal, subject, facts: [] });
  const [known] = facts.flatMap((fact) => sidesOf(fact)?.filter(isTrigonometric) ?? []);
  const isOfIt = childrenOf(goal.subject).every(
    (angle) => print(angle) === print(known?.kind === 'call' ? itemAt(known.args, 0) : IT),
  );
  if (applies(goal.subject, otherRatios) && known && names.length === 1 && isOfIt) {
    const rest = RATIOS.filter((name) => !isCall(known, name)).map((name) =>
      call(name, ...childrenOf(known)),
    );
    return asked(
      underNames(rest.map((ratio) => ({ name: inNotation(print(ratio)), term: valueOf(ratio) }))),
    );
  }
  const parts = applies(goal.subject, inParts) ? childrenOf(goal.subject) : [goal.subject];
  const usesAll = symbolsOf(...parts).length === names.length;
  if (!usesAll || !parts.every((part) => isInRatiosOf(part, names))) return undefined;
  return asked(parts.length > 1 ? inParts(...parts.map(valueOf)) : valueOf(goal.subject));
}

/** "The sum of the solutions of … in [0, 2π)". */
export function withAnglesCollected(goal: Goal): Goal | undefined {
  const [collection, ...others] = goal.facts.length === 1 ? childrenOf(goal.subject) : [];
  const equation = collection && equationAsked({ ...goal, task: 'value', subject: collection });
  const [name, ...otherNames] =
    equation && isEquation(equation) && hasVaryingAngle(equation) ? symbolsOf(equation) : [];
  if (!equation || !name || otherNames.length > 0 || others.some(hasSymbol)) return undefined;
  const [range] = withRangesStated(goal.facts, symbol(name));
  if (!range || !isRange(range) || !mentions(range, symbol(name))) return undefined;
  const subject = mapChildren(goal.subject, (child) =>
    child === collection ? solutionSet(equation, range) : child,
  );
  return { ...goal, subject, facts: [] };
}

export function withAnglesUnknown(goal: Goal): Goal | undefined {
  const equation = equationAsked(goal);
  const written = [...goal.facts, ...(equation ? conjuncts(equation) : [])];
  const periodic = written.filter((fact) => fact.kind === 'relation' && hasVaryingAngle(fact));
  const definesFunction = (fact: Expr) => contains(fact, ({ kind }) => kind === 'apply');
  if (periodic.length === 0 || written.some(definesFunction)) return undefined;
  if (!periodic.every((fact) => symbolsOf(fact).length === 1)) return undefined;
  const [name = '', ...otherNames] = symbolsOf(...periodic);
  const facts = otherNames.length > 0 ? written : withRangesStated(written, symbol(name));
  const isNotation = (fact: Expr) =>
    applies(fact, inQuadrant) || !contains(fact, ({ kind }) => kind === 'operation');
  if (!facts.every((fact) => isNotation(fact) && symbolsOf(fact).length === 1)) return undefined;
  if (goal.task === 'decide' || goal.task === 'choose') return undefined;
  return equation || nameOf(goal.subject) === name
    ? asAngleEquation(goal, facts, symbol(name))
    : asRelatedValues(goal, facts);
}
