import {
  childrenOf,
  type Choose,
  type Exact,
  type Expr,
  type ExprOf,
  isCall,
  itemAt,
  spend,
  substitute,
} from '@quaestio/verifier/internal';
import type { Working } from '../proof/working.js';

export interface FunctionDefinition {
  parameters: string[];
  body: Expr;
}

/** One way to meet the givens. A value may still mention unknowns that they leave free. */
export interface Branch {
  known: ReadonlyMap<string, Expr>;
  /** Conditions on the free unknowns. */
  constraints: readonly Expr[];
}

/** Everything that a topic may need to know about the question. */
export interface Context extends Branch {
  choose: Choose;
  working: Working;
  functions: ReadonlyMap<string, FunctionDefinition>;
  facts: readonly Expr[];
  /** Every way to meet the facts; `known` and `constraints` are those of the current one. */
  branches: readonly Branch[];
  /** The parameters of the function being applied, or the variable being integrated over. */
  bound: ReadonlyMap<string, Expr>;
  positive: ReadonlySet<string>;
  /** Undefined when the question does not say. */
  domain: 'real' | 'complex' | undefined;
  options: () => Expr[];
  /** Writes a value in the units that the question uses. */
  express: (value: Exact) => Expr;
}

/** Rewrites a `call` node that notation does not have into plain notation. */
export type Resolver = (node: ExprOf<'call'>, context: Context) => Expr;

export const argument = (node: ExprOf<'call'>, index: number): Expr => itemAt(node.args, index);

export function asCall(expr: Expr, ...names: string[]): ExprOf<'call'> | undefined {
  return expr.kind === 'call' && names.includes(expr.name) ? expr : undefined;
}

export const nameOf = (expr: Expr): string => (expr.kind === 'symbol' ? expr.name : '');

export const smallNumber = (expr: Expr): number =>
  expr.kind === 'negate'
    ? -smallNumber(expr.operand)
    : expr.kind === 'number'
      ? expr.value.valueOf()
      : NaN;

/** `and(a, and(b, c))` as a, b, c. */
export function conjuncts(fact: Expr): Expr[] {
  return isCall(fact, 'and') ? childrenOf(fact).flatMap(conjuncts) : [fact];
}

export const isEquation = (fact: Expr): fact is ExprOf<'relation'> & { comparators: '='[] } =>
  fact.kind === 'relation' && fact.comparators.every((comparator) => comparator === '=');

/** The symbols that an expression depends on, looking through the functions that it applies. */
export function symbolsIn(expr: Expr, { functions }: Pick<Context, 'functions'>): string[] {
  const names = new Set<string>();
  const opened = new Set<string>();
  const visit = (node: Expr, hidden: readonly string[]) => {
    spend(0.1);
    if (node.kind === 'symbol' && !hidden.includes(node.name)) names.add(node.name);
    const definition = node.kind === 'apply' && !opened.has(node.name) && functions.get(node.name);
    if (definition) {
      opened.add(node.name);
      visit(definition.body, definition.parameters);
    }
    for (const child of childrenOf(node)) visit(child, hidden);
  };
  visit(expr, []);
  return [...names];
}

export const unknownsIn = (expr: Expr, context: Context): string[] =>
  symbolsIn(expr, context).filter((name) => !context.known.has(name));

/** The context in which a free unknown has this value. */
export function assuming(context: Context, name: string, value: Expr): Context {
  const change = new Map([[name, value]]);
  const updated = [...context.known].map(
    ([other, earlier]) => [other, substitute(earlier, change)] as const,
  );
  return { ...context, known: new Map([...updated, ...change]) };
}
