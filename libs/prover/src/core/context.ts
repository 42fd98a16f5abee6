import type { Language } from '@quaestio/contracts';
import {
  childrenOf,
  type Choose,
  type Exact,
  type Expr,
  spend,
  symbol,
  toExpression,
} from '@quaestio/math';
import type { Approach } from '../steps/approaches.js';
import { Working } from '../steps/working.js';
import type { Assumptions } from '../values/evaluation.js';
import { at } from '../values/terms.js';
import { Asked } from './asked.js';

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

/** `counted` when it matters how often a member occurs, as in a sum; `ordered` when only reals will do. */
export type Use = 'listed' | 'counted' | 'ordered';

/** Everything that an operation may need to know about the question. */
export interface Context extends Branch, Assumptions {
  language: Language;
  choose: Choose;
  working: Working;
  asked: Asked;
  /** The method that the question names, for the lessons to follow. */
  approach?: Approach;
  functions: ReadonlyMap<string, FunctionDefinition>;
  facts: readonly Expr[];
  /** Every way to meet the facts; `known` and `constraints` are those of the current one. */
  branches: readonly Branch[];
  /** The parameters of the function being applied, or the variable being integrated over. */
  bound: ReadonlyMap<string, Expr>;
  /** What the collection being worked out is for. */
  use: Use;
  options: () => Expr[];
  /** Writes a value in the units that the question uses. */
  express: (value: Exact) => Expr;
  /** The letters that the question uses. */
  letters: ReadonlySet<string>;
}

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

/** The unknowns left in a fact once the known values are in. */
export function freeUnknowns(fact: Expr, context: Context): string[] {
  const names = symbolsIn(fact, context).flatMap((name) =>
    unknownsIn(context.known.get(name) ?? symbol(name), context),
  );
  return [...new Set(names)];
}

/** The context in which a free unknown has this value. */
export function assuming(context: Context, name: string, value: Expr): Context {
  const updated = [...context.known].map(
    ([other, earlier]) => [other, at(earlier, name, value)] as const,
  );
  return { ...context, known: new Map([...updated, [name, value]]) };
}

/** The context in which a letter is a variable or an index, whatever it means outside. */
export function binding(context: Context, name: string, value: Expr = symbol(name)): Context {
  return { ...context, bound: new Map(context.bound).set(name, value) };
}

/** A context in which nothing is given, asked or assumed. */
export function emptyContext({ language, choose }: Pick<Context, 'language' | 'choose'>): Context {
  return {
    language,
    choose,
    working: new Working(),
    asked: new Asked({}),
    functions: new Map(),
    facts: [],
    branches: [],
    known: new Map(),
    constraints: [],
    bound: new Map(),
    use: 'listed',
    positive: new Set(),
    domain: undefined,
    options: () => [],
    express: toExpression,
    letters: new Set(),
  };
}
