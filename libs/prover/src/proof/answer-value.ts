import { childrenOf, contains, type Expr, fail, itemAt, print, variablesOf } from '@quaestio/math';
import { memberSolution, partsSolution, sequenceSolution } from '../answers/several-values.js';
import { singleSolution } from '../answers/single-value.js';
import { type Habits, styleOf } from '../answers/style.js';
import {
  choiceSolution,
  findingSolution,
  requireDefined,
  truthSolution,
} from '../answers/verdicts.js';
import { writtenSolution } from '../answers/written-solution.js';
import { inParts } from '../core/clause.js';
import { type Context, freeUnknowns, symbolsIn } from '../core/context.js';
import { applies, operationOf } from '../core/operation.js';
import { holds, resolve } from '../core/resolve.js';
import type { Solution } from '../core/solution.js';
import { restrictsDomain } from '../solving/breakpoints.js';
import { requireSatisfiable, valuesIn } from '../solving/possible-values.js';
import { isPlainRestriction, isRealNumber } from '../solving/realness.js';
import { CHECKED } from '../steps/checks.js';
import { checked, exactly } from '../values/evaluation.js';
import { listed } from '../values/members.js';
import { hasSymbol, isEquation, isPlaceholder, nameOf } from '../values/terms.js';
import { isScalar, refuseKind, type Scalar } from '../values/value.js';
import { membersSolution } from './answer-solve.js';
import type { TypedProblem } from './problem.js';
import { isDivision, statedIn, whyNoAnswer, withShortestTrigonometry } from './restatement.js';

export interface ValueHabits extends Habits {
  /** The question as it was written. */
  stem: string;
}

/** Where the givens allow several cases, the answer must be the same in all of them. */
export function answerInEveryBranch(
  problem: TypedProblem,
  habits: ValueHabits,
  context: Context,
): Solution {
  const { branches } = context;
  if (branches.length === 0)
    fail('undefined', 'the givens contradict each other, or have no real solution');
  if (context.facts.some(isEquation) && !operationOf(problem.subject)?.usesDomain)
    context.asked.use('domain');
  const name = nameOf(problem.subject);
  const isAmongGivens = context.facts.some((fact) => symbolsIn(fact, context).includes(name));
  const isOpenEnded =
    branches.length > 1 ||
    branches.some(({ known, constraints }) => !known.has(name) && constraints.length > 0);
  if (problem.task === 'value' && isAmongGivens && isOpenEnded) {
    const members = valuesIn(branches, name, context);
    // "The width" or "the first number" has one value, even where the givens do not tell it from the other.
    const isOneThing = isPlaceholder(name) && problem.isReal === true;
    return members.kind === 'region' || (isOneThing && listed(members).length > 1)
      ? fail('unsupported', `the givens do not determine ${name}`)
      : membersSolution({ kind: 'set', members, unknown: name }, habits, context);
  }

  const solutions = branches.map((branch) =>
    answerInBranch(problem, habits, { ...context, ...branch }),
  );
  const [first, ...others] = solutions;
  if (!first || others.some((other) => other.text('.') !== first.text('.'))) {
    return fail('unsupported', 'the givens allow more than one answer');
  }
  const judge: Solution['judge'] = (candidate, role) => {
    const [verdict = 'unread', ...rest] = solutions.map((solution) =>
      solution.judge(candidate, role),
    );
    return rest.every((other) => other === verdict) ? verdict : 'unread';
  };
  return { ...first, judge };
}

function answerInBranch(
  { task, subject }: TypedProblem,
  habits: ValueHabits,
  context: Context,
): Solution {
  requireSatisfiable(context);
  const parameters = [...context.functions.values()].flatMap((one) => one.parameters);
  const limitsFunction = (fact: Expr) =>
    !applies(fact, isRealNumber) &&
    freeUnknowns(fact, context).some((name) => parameters.includes(name));
  if (context.constraints.some(limitsFunction)) {
    fail('unsupported', 'a function is defined on part of the line only');
  }
  if (task === 'choose') return choiceSolution(subject, context);
  if (task === 'value') return valueSolution(subject, habits, context);
  requireDefined(subject, context);
  if (freeUnknowns(subject, context).length > 0 && contains(subject, restrictsDomain)) {
    fail('unsupported', 'the statement has no meaning for some values of its letters');
  }
  const verdict =
    holds(subject, context) ?? fail('unsupported', 'the answer depends on an unknown');
  context.working.checks.add(CHECKED.numerically);
  return truthSolution(subject, verdict, context);
}

/** The answer is the value at which the derivation ends, written as its kind is. */
function valueSolution(subject: Expr, habits: ValueHabits, context: Context): Solution {
  if (applies(subject, inParts)) {
    const parts = childrenOf(subject).map((part) => valueSolution(part, habits, context));
    const areLabelled = childrenOf(subject).every((part) => operationOf(part)?.answer?.isLabelled);
    return partsSolution(parts, areLabelled);
  }
  const result = resolve(subject, context);
  const operation = operationOf(subject);
  if ('plain' in result) requireDetermined(result.plain, context);
  if (operation?.present) return operation.present(result, context);
  if (isScalar(result)) return scalarSolution(subject, result, habits, context);
  if (result.kind === 'finding') return findingSolution(result, context);
  if (result.kind === 'written') return writtenSolution(result.shown, context);
  if (result.kind === 'set') {
    return membersSolution(
      result,
      { ...habits, prefersIntervals: operation?.answer?.prefersIntervals },
      context,
    );
  }
  const isArrow = result.kind === 'point' || result.kind === 'vector';
  const isWorkedOut = subject.kind !== 'list' && subject.kind !== 'negate';
  if (!(isArrow || result.kind === 'list') || !isWorkedOut)
    return refuseKind(result, 'something to work out');
  const how = { style: styleOf(habits, context) };
  const members = result.parts.map(({ written: spelling, ...part }) => {
    requireDetermined(part.plain, context);
    return memberSolution(isArrow ? part : { ...part, written: spelling }, how, context);
  });
  return sequenceSolution(members, isArrow ? '()' : '');
}

function scalarSolution(
  subject: Expr,
  result: Scalar,
  habits: ValueHabits,
  context: Context,
): Solution {
  const traits = operationOf(subject)?.answer;
  const style = styleOf(habits, context, traits?.forms);
  const value = withShortestTrigonometry(checked(result.plain, context));
  const stated = statedIn(subject);
  // "47 = 50" is false, however 47 was to be rounded.
  const isName = (left: Expr) =>
    (print(left) === print(stated) && !(style.rounding && !hasSymbol(left))) ||
    (traits?.isNamedBy?.(left, childrenOf(subject)) ?? false);
  const solution = singleSolution(
    { ...result, value },
    { style, isName, stated: isDivision(stated, habits.stem) ? undefined : stated },
    context,
  );
  if (style.positiveExponents && solution.text('.').includes('^(-'))
    fail('unsupported', 'the answer could not be written with positive exponents');
  const objection = whyNoAnswer(
    { subject, value, style, text: solution.text('.') },
    habits.stem,
    context,
  );
  const judge: Solution['judge'] = (candidate, role) => {
    const judgement = solution.judge(candidate, role);
    return judgement === 'mismatch' && traits?.mayBeAmongOptions ? 'near' : judgement;
  };
  return { ...solution, judge, needsOptions: solution.needsOptions ?? objection };
}

/** A formula is no answer if it holds a placeholder, or a letter that the givens narrow down. */
function requireDetermined(plain: Expr, context: Context): void {
  if (!hasSymbol(plain)) return;
  const names = variablesOf(exactly(plain, context));
  const narrowing = context.constraints.filter(
    (fact) => !isPlainRestriction(fact) || context.known.has(nameOf(itemAt(childrenOf(fact), 0))),
  );
  const isNarrowed = narrowing.some((fact) =>
    freeUnknowns(fact, context).some((name) => names.includes(name)),
  );
  if (isNarrowed || names.some(isPlaceholder))
    fail('unsupported', 'the givens do not determine the answer');
}
