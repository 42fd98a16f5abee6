import type { Expr } from '@quaestio/math';
import type { Wanted } from '../core/asked.js';
import { mapStatements, type OptionKind, type Statements, type Task } from '../core/clause.js';
import type { FunctionDefinition } from '../core/context.js';

/** A question once read: its givens, its goal, and what it wants of the answer. */
export interface TypedProblem extends Statements {
  task: Task;
  functions: Map<string, FunctionDefinition>;
  unknowns: string[];
  wanted: Wanted;
  optionKinds: OptionKind[];
}

export function mapProblem(problem: TypedProblem, change: (expr: Expr) => Expr): TypedProblem {
  const functions = [...problem.functions].map(
    ([name, { parameters, body }]) => [name, { parameters, body: change(body) }] as const,
  );
  return { ...problem, ...mapStatements(problem, change), functions: new Map(functions) };
}

export function expressionsOf({ subject, facts, functions }: TypedProblem): Expr[] {
  return [subject, ...facts, ...[...functions.values()].map(({ body }) => body)];
}
