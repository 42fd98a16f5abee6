import { contains, type Expr, type ExprOf, fail, type Form, itemAt } from '@quaestio/math';
import type { Approach } from '../steps/approaches.js';
import type { Check, Step } from '../steps/step.js';
import type { Named } from '../steps/worded.js';
import type { Value } from '../values/value.js';
import { inNotation } from '../words/word.js';
import type { Context } from './context.js';
import type { Solution } from './solution.js';

/** Works out one operand, and refuses it unless it is of the kind that is needed. */
export type Taker<Given> = (term: Expr, context: Context) => Given;

type Takers = readonly Taker<unknown>[];
type GivenBy<Takes extends Takers> = { -readonly [Index in keyof Takes]: ReturnType<Takes[Index]> };
type TermsFor<Takes extends Takers> = { -readonly [Index in keyof Takes]: Expr };

/** What an operation says of its result, where that is the whole answer. */
export interface AnswerTraits {
  forms?: readonly Form[];
  prefersDecimals?: true;
  prefersIntervals?: true;
  /** A share may also be told as a percentage, and a ratio with a colon. Any other number may not. */
  reads?: 'share' | 'ratio';
  /** It may be meant of the options alone, so a wrong option cannot be told from the best of them. */
  mayBeAmongOptions?: true;
  /** A formula answers it. Otherwise a letter in the result means that something was not given. */
  mayBeFormula?: true;
  /** Its operand said again answers it, if that is proved to be in the form already. */
  mayRestate?: true;
  /** It says its own name, so a comma is enough to part it from the next. */
  isLabelled?: true;
  /** What "… = 5" may start with in an answer. */
  isNamedBy?: (left: Expr, operands: Expr[]) => boolean;
}

/** What the solver may take from a statement, to find the unknowns that make it true. */
export interface ConditionTraits {
  /** It says among which numbers to search. */
  domain?: 'complex';
  /** Comparisons that say just the same. */
  asComparison?(args: Expr[], context: Context): Expr;
  /** Equations that hold wherever it does. */
  equations?(args: Expr[], context: Context, others: readonly Expr[]): Expr[];
  /** If it makes the unknown a whole number: the bounds that it also sets. */
  wholeBounds?(args: Expr[], unknown: Expr): Expr[] | undefined;
}

/** One thing that a question can ask to be done. */
export interface OperationRecord<Takes extends Takers, Result extends Value> extends Named {
  takes: Takes;
  solve(given: GivenBy<Takes>, context: Context): Result;
  /** Confirms the result by a route that shares no algorithm with `solve`. */
  check(given: GivenBy<Takes>, result: Result, context: Context): Check;
  /** The working that a teacher would show, which must end at the result. */
  teach?(given: GivenBy<Takes>, result: Result, context: Context): Step[];
  /** The methods that a question may name for it, besides those that its topic offers. */
  approaches?: readonly Approach[];
  /** For a result that is written or judged in a way of its own. */
  present?(result: Result, context: Context): Solution;
  answer?: AnswerTraits;
  condition?: ConditionTraits;
  /** Which operand is a letter that varies in it, as x does in an integral. */
  variableAt?: number;
  /** Its letters are real, so `i` is one of them. */
  hasRealLetters?: true;
  /** True if its result for positive letters is right wherever its operand is defined. */
  isFreeOfSigns?(args: Expr[]): boolean;
  /** It is named by its method, so with another beside it more would be asked. */
  isItsOwnMethod?: true;
  /** A set of numbers that the question names is for it, and not for the givens. */
  usesDomain?: true;
  /** Its last operand holds what is true of each member, said of `IT`. */
  describesMembers?: true;
  /** It is about what the question gave elsewhere, so every given bears on it. */
  isAbout?: 'givens' | 'options';
}

/** An operation with its types put away, as a node of a term holds it. */
export type Operation = OperationRecord<Takers, Value>;

/** Builds the term that applies an operation. */
export interface Applier<Terms extends readonly Expr[] = Expr[]> {
  (...args: Terms): Expr;
  operation: Operation;
}

export function defineOperation<const Takes extends Takers, Result extends Value>(
  record: OperationRecord<Takes, Result>,
): Applier<TermsFor<Takes>> {
  // Safe because `perform` gives `solve` what `takes` made, and `check` what `solve` made.
  const operation = record as unknown as Operation;
  const applied = (...args: Expr[]): Expr => ({ kind: 'operation', operation, args });
  return Object.assign(applied, { operation });
}

/** Words that only point at something else, such as "its area". Its topic must replace it. */
export function defineMention(name: string, complaint: string, notation = `${name}({*})`): Applier {
  const { operation } = defineOperation({
    name,
    takes: [],
    solve: () => fail('unsupported', complaint),
    check: () => false,
    wording: inNotation(notation),
  });
  return Object.assign((...args: Expr[]): Expr => ({ kind: 'operation', operation, args }), {
    operation,
  });
}

export function operationOf(term: Expr): Operation | undefined {
  return term.kind === 'operation' ? (term.operation as Operation) : undefined;
}

/** Does the term apply one of these operations? */
export function applies(term: Expr, ...appliers: { operation: Named }[]): boolean {
  return (
    term.kind === 'operation' &&
    appliers.some(({ operation }) => operation.name === term.operation.name)
  );
}

/** May the question name this method for an operation in the term? */
export const offers = (term: Expr, approach: Approach): boolean =>
  contains(term, (node) => operationOf(node)?.approaches?.includes(approach) ?? false);

/** Solves and checks an operation as one step of the derivation, whose end is its value. */
export function perform(term: ExprOf<'operation'>, context: Context): Value {
  const operation = term.operation as Operation;
  const step = context.working.step(term, context, () => {
    const given = operation.takes.map((take, index) => take(itemAt(term.args, index), context));
    const solve = () => operation.solve(given, context);
    const value = operation.teach
      ? context.working.taught(solve, (result) => operation.teach?.(given, result, context) ?? [])
      : solve();
    const keeps = () => operation.check(given, value, context);
    return { rule: { name: operation.name, keeps }, after: { kind: 'value' as const, value } };
  });
  return step.value;
}
