import type { Expr } from '@quaestio/math';
import type { Context } from '../core/context.js';
import { applies } from '../core/operation.js';
import { isStatement } from '../grammar/notation.js';
import { type Answered, answerProblem } from '../proof/answer.js';
import { withOperations } from '../proof/interpret.js';
import type { TypedProblem } from '../proof/problem.js';
import { factored } from '../topics/algebra/factors.js';
import { simplified } from '../topics/algebra/operations.js';
import { hasSymbol } from '../values/terms.js';
import { type Exercise, ifWithinBudget } from './exercise.js';
import { ifPossible } from './line.js';

/** Solves a typed problem that no text stands behind. */
export function answered(
  problem: TypedProblem,
  { language, choose }: Pick<Context, 'language' | 'choose'>,
): Answered | undefined {
  const setting = { language, choose, decimalMark: undefined, options: () => [], stem: '' };
  return ifWithinBudget(() => ifPossible(() => answerProblem(problem, setting)));
}

/** The question's own task, taken up again from a line of working. */
export function finishedFrom(
  line: Expr,
  { solved, start }: Exercise,
  dialect: Pick<Context, 'language' | 'choose'>,
): Answered | undefined {
  if (solved && start.kind === 'value' && line === start.expression)
    return answered(solved.problem, dialect);
  const { forms, rounding, intervals, domain = 'real' } = solved?.problem.wanted ?? {};
  const kept = { ...(forms && { forms }), ...(rounding && { rounding }) };
  const empty = {
    facts: [],
    functions: new Map(),
    unknowns: solved?.problem.unknowns ?? [],
    optionKinds: [],
  };
  if (isStatement(line)) {
    return answered(
      {
        ...empty,
        task: 'solve',
        subject: line,
        wanted: { ...kept, domain, ...(intervals && { intervals }) },
      },
      dialect,
    );
  }
  const term = ifPossible(() => withOperations(line, { ...dialect, decimalMark: undefined }));
  if (!term) return undefined;
  const isFactoring = solved && applies(solved.problem.subject, factored);
  const subject =
    term.kind === 'operation' || !hasSymbol(term)
      ? term
      : (isFactoring ? factored : simplified)(term);
  return answered(
    { ...empty, task: 'value', subject, facts: solved?.problem.facts ?? [], wanted: kept },
    dialect,
  );
}
