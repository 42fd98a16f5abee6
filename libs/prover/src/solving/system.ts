import {
  binary,
  childrenOf,
  type Comparison,
  comparisonsOf,
  contains,
  type Expr,
  isZero,
  literal,
  MathError,
  relation,
  symbol,
  toExpression,
  unless,
} from '@quaestio/math';
import { type Branch, type Context, unknownsIn } from '../core/context.js';
import { operationOf } from '../core/operation.js';
import { anyScalar, holds, resolveGap } from '../core/resolve.js';
import { backSubstitutionLesson, systemLesson } from '../lessons/systems/lesson.js';
import { CHECKED } from '../steps/checks.js';
import { rejecting } from '../steps/rejection.js';
import type { Rule } from '../steps/step.js';
import { exactly } from '../values/evaluation.js';
import { allOf, at, isEquation, mentions } from '../values/terms.js';
import { truth } from '../values/value.js';
import { inNotation } from '../words/word.js';
import { restrictsDomain } from './breakpoints.js';
import { consequenceOf } from './consequences.js';
import { type Assignment, casesOf, type SolveOptions } from './one-equation.js';

const SUBSTITUTE: Rule = {
  name: 'backSubstitute',
  keeps: 'solutions',
  title: { en: 'Substitute back', pt: 'Substitua de volta', es: 'Vuelve a sustituir' },
};

const ELIMINATE: Rule = {
  name: 'combineEquations',
  // It only offers candidates, and each is put back into the facts.
  keeps: () => CHECKED.bySubstitution,
  line: inNotation('{1}'),
  title: { en: 'Combine the equations', pt: 'Combine as equações', es: 'Combina las ecuaciones' },
};

type Known = Branch['known'];

/**
 * Every way to meet the facts, starting from what the context already knows. Each is checked by
 * substitution.
 */
export function solveFacts(
  facts: readonly Expr[],
  context: Context,
  options: SolveOptions = {},
): Branch[] {
  const { working } = context;
  const equations = facts.flatMap((fact) => equationsOf(fact, facts, context));
  const branches = candidatesOf(equations, context, options).flatMap((known) => {
    const there = { ...context, known };
    const verdicts = working.quietly(() => facts.map((fact) => holds(fact, there)));
    if (verdicts.includes(false)) {
      recordRejection(known, facts, context);
      return [];
    }
    const constraints = facts.filter(
      (fact, index) => verdicts[index] === undefined || stillRestricts(fact, there),
    );
    return { known, constraints };
  });
  if (equations.length > 0) working.checks.add(CHECKED.bySubstitution);
  return branches;
}

function recordRejection(known: Known, facts: readonly Expr[], context: Context): void {
  const tried = [...known].filter(([name]) => !context.known.has(name));
  if (tried.length === 0 || !context.working.isRecording) return;
  const keeps = () =>
    holds(allOf(facts), { ...context, known }) === false && CHECKED.bySubstitution;
  const candidate = allOf(tried.map(([name, value]) => relation(symbol(name), '=', value)));
  context.working.step(candidate, context, () => ({
    rule: rejecting(keeps),
    after: { kind: 'value', value: truth(false) },
  }));
}

/** x/x = 1 is an identity, but still rules out zero. */
function stillRestricts(fact: Expr, context: Context): boolean {
  if (fact.kind !== 'relation' || unknownsIn(fact, context).length === 0) return false;
  return context.working.quietly(() =>
    fact.operands.some((side) => contains(anyScalar(side, context).plain, restrictsDomain)),
  );
}

function equationsOf(fact: Expr, facts: readonly Expr[], context: Context): Comparison[] {
  if (isEquation(fact)) return comparisonsOf(fact);
  const others = facts.filter((other) => other !== fact);
  const implied = operationOf(fact)?.condition?.equations?.(childrenOf(fact), context, others);
  return implied?.filter(isEquation).flatMap(comparisonsOf) ?? [];
}

function candidatesOf(equations: Comparison[], context: Context, options: SolveOptions): Known[] {
  const solve = () => eliminate(equations, context, options);
  if (equations.length < 2 || context.known.size > 0) return solve();
  const stated = equations.map(({ left, right }) => relation(left, '=', right));
  return context.working.taught(solve, (found) => systemLesson(stated, found, context));
}

/** Candidates only: `solveFacts` tries each against the facts as written. */
function eliminate(equations: Comparison[], context: Context, options: SolveOptions): Known[] {
  const byUnknowns = equations
    .map((equation) => ({
      equation,
      count: unknownsIn(binary(equation.left, '-', equation.right), context).length,
    }))
    .sort((a, b) => a.count - b.count);
  let obstacle: MathError | undefined;
  for (const { equation } of byUnknowns) {
    let cases: (Assignment | undefined)[];
    try {
      cases = casesOf(equation, context, options);
    } catch (error) {
      if (!(error instanceof MathError) || error.failure !== 'unsupported') throw error;
      obstacle ??= error;
      continue;
    }
    const rest = equations.filter((other) => other !== equation);
    return cases.flatMap((assignment) => {
      const known = assignment ? withValue(context, assignment) : context.known;
      return eliminate(rest, { ...context, known }, options);
    });
  }
  if (!obstacle) return [context.known];
  const derived = context.domain === 'complex' ? undefined : derivedEquation(equations, context);
  if (!derived) throw obstacle;
  return casesOf(derived, context, options).flatMap((assignment) => {
    if (!assignment) throw obstacle;
    return eliminate(equations, { ...context, known: withValue(context, assignment) }, options);
  });
}

function derivedEquation(equations: Comparison[], context: Context): Comparison | undefined {
  const gaps = equations
    .map(({ left, right }) => exactly(resolveGap(left, right, context), context))
    .filter((gap) => !isZero(gap));
  const gap =
    gaps.length > 0 && context.facts.filter(isEquation).length > 1
      ? consequenceOf(gaps)
      : undefined;
  if (!gap) return undefined;
  const [left, right] = [toExpression(gap), literal(0)];
  const stated = allOf(equations.map((one) => relation(one.left, '=', one.right)));
  context.working.rewrite(stated, ELIMINATE, relation(left, '=', right), context);
  return { left, comparator: '=', right };
}

function withValue(context: Context, { name, value }: Assignment): Known {
  const updated = [...context.known].map(([other, earlier]): [string, Expr] => {
    if (!mentions(earlier, symbol(name))) return [other, earlier];
    const substituted = at(earlier, name, value);
    const simplified = unless(['undefined'], () => context.express(exactly(substituted, context)));
    // An undefined value stays as it is, and fails the check by substitution.
    if (!simplified) return [other, substituted];
    const stating = (side: Expr) => relation(symbol(other), '=', side);
    const { working } = context;
    working.taught(
      () => working.rewrite(stating(substituted), SUBSTITUTE, stating(simplified), context),
      () =>
        backSubstitutionLesson(
          { name: other, formula: earlier, result: simplified },
          { name, value },
          context,
        ),
    );
    return [other, simplified];
  });
  return new Map([...updated, [name, value]]);
}
