import {
  call,
  childrenOf,
  contains,
  type Expr,
  print,
  symbol,
  symbolsOf,
  unless,
  withBudget,
} from '@quaestio/math';
import { bodyOf, varying } from '../core/functions.js';
import { applies, operationOf } from '../core/operation.js';
import { isStatement } from '../grammar/notation.js';
import { isSame } from '../grammar/parser.js';
import { withoutMargins } from '../proof/margins.js';
import type { TypedProblem } from '../proof/problem.js';
import { attemptsAt, solvedReadingOf } from '../proof/prove.js';
import type { Solved } from '../proof/readings.js';
import { statedIn } from '../proof/restatement.js';
import { isRealNumber } from '../solving/realness.js';
import { factored } from '../topics/algebra/factors.js';
import { distinctSolutionsOf, rootsOf, valuesOf } from '../topics/equations/operations.js';
import { solvedFor } from '../topics/formulas/operations.js';
import { allOf, conjuncts, hasSymbol, isPlaceholder, sidesOf } from '../values/terms.js';

/** What a working has to start from, as the question says it. */
export type Start =
  | { kind: 'statement'; statement: Expr }
  /** `restated` may open the working without being equal to the rest, as a function does before its derivative. */
  | { kind: 'value'; expression: Expr; restated?: Expr }
  /** There is no question, so the first line is the start. */
  | { kind: 'none' }
  /** The question was not read as one piece of notation, so a pupil's own set-up is taken on trust. */
  | { kind: 'unknown' };

export interface Exercise {
  start: Start;
  solved?: Solved;
}

const isInNotation = (expr: Expr) =>
  !contains(expr, ({ kind }) => kind === 'operation') && !symbolsOf(expr).some(isPlaceholder);

/** The question's one proved reading, with what its working starts from. */
export function exerciseOf(question: string): Exercise {
  const text = withoutMargins(question);
  const solved = solvedReadingOf(text);
  return solved ? { solved, start: startOf(solved.problem) } : { start: sharedEquations(text) };
}

/** "Solve x³ = 8" may want complex roots or not, but its working starts the same either way. */
function sharedEquations(question: string): Start {
  const [first, ...others] = attemptsAt(question).flatMap(({ result }): Start[] => {
    if (result.kind === 'senseless') return [];
    return [result.kind === 'solved' ? startOf(result.problem) : { kind: 'unknown' }];
  });
  const isShared = first?.kind === 'statement' && others.every((other) => isSame(other, first));
  return isShared ? first : { kind: 'unknown' };
}

export function ifWithinBudget<Result>(work: () => Result): Result | undefined {
  try {
    return unless(['budget'], () => withBudget(work));
  } catch (error) {
    // A faulty rule can make a count that no array or stack holds.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export function startOf({ task, subject, facts, functions }: TypedProblem): Start {
  const equations = equationsToSolve(task, subject, facts);
  if (equations) {
    const isPlain =
      equations.every((one) => isInNotation(one) && isStatement(one)) && functions.size === 0;
    return isPlain ? { kind: 'statement', statement: allOf(equations) } : { kind: 'unknown' };
  }
  const hasOnlyValues = facts.every((fact) => {
    const [name, value] = sidesOf(fact) ?? [];
    return name?.kind === 'symbol' && value && !hasSymbol(value);
  });
  if (task !== 'value' || !hasOnlyValues) return { kind: 'unknown' };
  const [operand, order] = childrenOf(subject);
  const [formula, letter] = operand && applies(operand, varying) ? childrenOf(operand) : [operand];
  const body = formula && bodyOf(formula);
  const [only, ...others] = body ? symbolsOf(body) : [];
  const variable = letter ?? (only && others.length === 0 ? symbol(only) : undefined);
  const name = operationOf(subject)?.name;
  if (body && variable && isInNotation(body) && facts.length === 0) {
    if (name === 'antiderivative')
      return { kind: 'value', expression: call('integral', body, variable) };
    if (name === 'derivative' && order && print(order) === '1' && functions.size === 0) {
      return { kind: 'value', expression: call('derivative', body, variable), restated: body };
    }
  }
  return {
    kind: 'value',
    expression: applies(subject, factored) && body ? body : statedIn(subject),
  };
}

function equationsToSolve(
  task: TypedProblem['task'],
  subject: Expr,
  facts: Expr[],
): Expr[] | undefined {
  if (task === 'solve') return [...facts, ...conjuncts(subject)];
  if (subject.kind === 'symbol') return facts;
  const [first, second, third] = childrenOf(subject);
  if (first && applies(subject, solvedFor)) return [first];
  const [own, properties] = applies(subject, valuesOf) ? [second, third] : [first, second];
  if (!own || !properties || !applies(subject, rootsOf, distinctSolutionsOf, valuesOf))
    return undefined;
  const isImplied = (property: Expr) => applies(property, isRealNumber);
  return [...facts, ...conjuncts(own), ...conjuncts(properties).filter((one) => !isImplied(one))];
}
