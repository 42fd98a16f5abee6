import { type Expr, list } from '@quaestio/math';
import { CHECKED } from '../steps/checks.js';
import { nameOf } from '../values/terms.js';
import type { Wanted } from './asked.js';
import { defineMention, defineOperation } from './operation.js';
import { aList } from './takers.js';

/**
 * - `value`: give what the subject stands for.
 * - `solve`: give every value of the unknowns in the subject's conditions.
 * - `decide`: is the subject true?
 * - `choose`: of which option is the subject true, with the option in place of `IT`?
 */
export type Task = 'value' | 'solve' | 'decide' | 'choose';

/** Is an option, as written, the kind of thing that the question calls it? */
export type OptionKind = (option: Expr) => boolean;

/** What one piece of a question says. */
export type Clause =
  | { kind: 'given'; fact: Expr; /** It had no "if" or "let" before it. */ isBare?: true }
  | { kind: 'ask'; task: Task; subject: Expr }
  | { kind: 'unknowns'; names: string[] }
  | { kind: 'options'; kinds: OptionKind[] }
  | { kind: 'wanted'; wanted: Wanted };

export const given = (fact: Expr): Clause => ({ kind: 'given', fact });
export const ask = (task: Task, subject: Expr): Clause => ({ kind: 'ask', task, subject });
export const askValue = (subject: Expr): Clause[] => [ask('value', subject)];
export const wanted = (how: Wanted): Clause => ({ kind: 'wanted', wanted: how });
export const optionsAre = (kinds: OptionKind[]): Clause => ({ kind: 'options', kinds });
export const unknowns = (letters: Expr[]): Clause => ({
  kind: 'unknowns',
  names: letters.map(nameOf),
});

/** A question's goal and its givens, as a topic may rewrite them before anything is solved. */
export interface Statements {
  subject: Expr;
  facts: Expr[];
  /** They are about a thing whose measures are real, such as a figure. */
  isReal?: true;
}

/** What a question asks and gives, as it was written. */
export interface Goal extends Statements {
  task: Task;
  unknowns: string[];
}

export const mapStatements = (
  statements: Statements,
  change: (expr: Expr) => Expr,
): Statements => ({
  ...statements,
  subject: change(statements.subject),
  facts: statements.facts.map(change),
});

/** The question's own options, as a collection. */
export const theOptions = defineOperation({
  name: 'options',
  takes: [],
  solve: (_, context) => aList(list(context.options()), context),
  check: (_, { parts }, context) => parts.length === context.options().length && CHECKED.options,
  isAbout: 'options',
  wording: { en: 'the options', pt: 'as alternativas', es: 'las opciones' },
});

/** Several things that one question asks for, each with its own answer. */
export const inParts = defineMention('parts', 'several answers stand where one is needed', '{*}');
