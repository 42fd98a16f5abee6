import {
  childrenOf,
  contains,
  type Exact,
  type Expr,
  fail,
  isConstant,
  symbolsOf,
  variablesOf,
} from '@quaestio/math';
import { REPLIES } from '../answers/candidates.js';
import { regionSolution } from '../answers/intervals.js';
import {
  isNameOf,
  memberSolution,
  setSolution,
  systemSolution,
} from '../answers/several-values.js';
import { type Habits, styleOf } from '../answers/style.js';
import { type Branch, type Context, symbolsIn } from '../core/context.js';
import { applies } from '../core/operation.js';
import { resolveGap } from '../core/resolve.js';
import type { Solution } from '../core/solution.js';
import { restrictsDomain } from '../solving/breakpoints.js';
import { coefficientsIn } from '../solving/polynomials.js';
import { valuesIn } from '../solving/possible-values.js';
import { checked, exactly } from '../values/evaluation.js';
import { listed } from '../values/members.js';
import {
  conjuncts,
  hasSymbol,
  isEquation,
  isPlaceholder,
  nameOf,
  sidesOf,
  THE_NUMBER,
} from '../values/terms.js';
import { type NumberSet, scalarOf } from '../values/value.js';
import { MESSAGES } from '../words/messages.js';
import type { TypedProblem } from './problem.js';

/** Answers a question that asks for every value of its unknowns. */
export function answerSolve(problem: TypedProblem, habits: Habits, context: Context): Solution {
  const names = unknownsToSolveFor(problem, context);
  const [name] = names;
  if (name === undefined) return fail('notation', 'there is no unknown to solve for');
  const isNamed = (one: string) => !isPlaceholder(one) || one === nameOf(THE_NUMBER);
  if (!names.every(isNamed)) fail('unsupported', 'the text does not say what to solve for');
  const { branches, facts } = context;
  const valueIn = ({ known, constraints }: Branch, unknown: string) => {
    const solved = known.get(unknown);
    return solved && constraints.length === 0 ? checked(solved, context) : undefined;
  };

  // "Solve 2x = 4; 3x = 9" is likelier to be two exercises than a system with no solution.
  const own = facts.filter((fact) => symbolsIn(fact, context).some((one) => names.includes(one)));
  const isOverdetermined = own.filter(isEquation).length > symbolsOf(...own).length;
  if (isOverdetermined && (branches.length === 0 || names.length === 1)) {
    fail('unsupported', 'the equations may be separate exercises');
  }
  if (branches.length === 0 && own.length < facts.length)
    fail('undefined', 'the givens contradict each other');
  if (names.length > 1) {
    context.asked.use('domain');
    if (isDependentSystem(problem, names, context)) return endlessSolution(context);
    const rows = branches.map((branch) =>
      names.map((unknown) => {
        const value = valueIn(branch, unknown);
        return value && isConstant(value)
          ? value
          : fail('unsupported', `the givens do not determine ${unknown}`);
      }),
    );
    return systemSolution({ kind: 'assignments', names, rows }, styleOf(habits, context), context);
  }
  const [only, ...others] = branches;
  const formula = only && others.length === 0 ? valueIn(only, name) : undefined;
  if (formula && !isConstant(formula) && problem.unknowns.length > 0 && facts.length === 1) {
    return rearrangedSolution(formula, name, habits, context);
  }
  const members = valuesIn(branches, name, context);
  const isEmpty = members.kind === 'region' && members.intervals.length === 0;
  if (isEmpty && isListOfBounds(problem.subject))
    fail('unsupported', 'the bounds may be alternatives');
  return membersSolution({ kind: 'set', members, unknown: name }, habits, context);
}

/** "x < 1, x > 3", with no "and" between them. */
function isListOfBounds(subject: Expr): boolean {
  const parts = conjuncts(subject);
  const isBound = (part: Expr) =>
    !isEquation(part) && childrenOf(part).every((side) => nameOf(side) || !hasSymbol(side));
  return parts.length > 1 && !subject.enclosed && parts.every(isBound);
}

/** As many linear equations as unknowns, of which one follows from the others. */
function isDependentSystem(problem: TypedProblem, names: string[], context: Context): boolean {
  const {
    branches: [only, ...others],
    facts,
  } = context;
  const isLinear = (fact: Expr) => {
    const [left, right] = sidesOf(fact) ?? [];
    const gap = left && right && resolveGap(left, right, context);
    if (!gap || contains(gap, restrictsDomain)) return false;
    const value = exactly(gap, context);
    return names.every((name) =>
      coefficientsIn(value, name)
        .slice(1)
        .every((part, power) => power === 0 && isConstant(part)),
    );
  };
  const isOpen =
    only && others.length === 0 && only.constraints.length === 0 && only.known.size < names.length;
  const isSquare = facts.length >= names.length && symbolsOf(...facts).length === names.length;
  return Boolean(isOpen) && isSquare && problem.functions.size === 0 && facts.every(isLinear);
}

function endlessSolution({ language }: Context): Solution {
  return {
    text: () => MESSAGES.infinitelyMany[language],
    gist: 'infinitelyMany',
    judge(candidate) {
      if (applies(candidate, REPLIES.infinitelyMany)) return 'match';
      // A point may be one of them, and a line all of them.
      return hasSymbol(candidate) || applies(candidate, REPLIES.allReals) ? 'unread' : 'near';
    },
  };
}

/** "Solve 2x + y = 7 for y" rearranges; but with options that are numbers, something is missing. */
function rearrangedSolution(
  formula: Exact,
  name: string,
  habits: Habits,
  context: Context,
): Solution {
  if (variablesOf(formula).some(isPlaceholder))
    fail('unsupported', `the givens do not determine ${name}`);
  const how = { style: styleOf(habits, context), isName: isNameOf(name) };
  const solution = memberSolution(scalarOf(formula), how, context);
  return {
    ...solution,
    judge: (candidate, role) =>
      symbolsOf(candidate).some((letter) => letter !== name)
        ? solution.judge(candidate, role)
        : 'unread',
  };
}

function unknownsToSolveFor(problem: TypedProblem, context: Context): string[] {
  const all = [...new Set(context.facts.flatMap((fact) => symbolsIn(fact, context)))];
  if (problem.unknowns.some((name) => !all.includes(name))) {
    fail('notation', 'an unknown does not occur in the equations');
  }
  if (problem.unknowns.length > 0) return problem.unknowns;
  const settled = problem.facts.filter(isEquation).flatMap((fact) => symbolsIn(fact, context));
  const own = symbolsIn(problem.subject, context).filter((name) => !settled.includes(name));
  return (own.length > 0 ? own : all).sort();
}

export function membersSolution(
  { members, unknown }: NumberSet,
  habits: Habits & { prefersIntervals?: boolean },
  context: Context,
): Solution {
  if (members.kind !== 'region')
    return setSolution(listed(members), unknown, styleOf(habits, context), context);
  if (unknown === undefined || isPlaceholder(unknown)) {
    return fail('unsupported', 'there are infinitely many such numbers');
  }
  return regionSolution(members.intervals, unknown, habits, context);
}
