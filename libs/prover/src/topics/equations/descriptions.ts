import { childrenOf, type Expr, itemAt, literal, relation } from '@quaestio/math';
import { bodyOf, definition } from '../../core/functions.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { DISTINCT, modifiers, restrictions, takeMarker } from '../../grammar/lists.js';
import { aVariable, definedFormula } from '../../grammar/notation.js';
import { count } from '../../grammar/numbers.js';
import { either, optional, type Parser, shared } from '../../grammar/parser.js';
import { itself, maybe, rule } from '../../grammar/rule.js';
import { slots } from '../../grammar/slots.js';
import { conditions, equations, statement } from '../../grammar/statements.js';
import { allOf, conjuncts, hasSymbol, isEquation, nameOf, sidesOf } from '../../values/terms.js';
import type { Word } from '../../words/word.js';
import {
  distinctSolutionsOf,
  distinctSolutionsOfGivens,
  numbering,
  rootsOf,
  rootsOfGivens,
  valuesOf,
} from './operations.js';
import { w } from './words.js';

const { term } = slots;

/** "The zeros of f(x) = x² − 1" are those of its formula, unlike the solutions of "f(x) = 0". */
function isFunctionDefinition(fact: Expr): boolean {
  const [head, body] = sidesOf(fact) ?? [];
  return (
    head?.kind === 'apply' &&
    head.args.every(({ kind }) => kind === 'symbol') &&
    body !== undefined &&
    hasSymbol(body)
  );
}

/** The y of "the function y = x² − 1" is no unknown. */
const withoutY = (formula: Expr) =>
  applies(formula, definition) && nameOf(itemAt(childrenOf(formula), 0)) === 'y'
    ? bodyOf(formula)
    : formula;

/** The zeros of a formula, or the solutions of equations. */
const solved: Parser<Expr> = shared(() =>
  either(
    rule([equations], (all) => (isFunctionDefinition(all) ? undefined : all)),
    rule([either(term, definedFormula)], (expr) =>
      hasSymbol(expr) ? relation(withoutY(expr), '=', literal(0)) : undefined,
    ),
  ),
);

/** "How many solutions" counts each once. Otherwise a repeated root may count more than once. */
export function solutionSet(
  described: Expr[],
  facts: Expr | undefined,
  countsOnce = false,
): Expr | undefined {
  // A system's solutions are no numbers, and are asked for as one is solved.
  if (facts && conjuncts(facts).filter(isEquation).length > 1) return undefined;
  const [properties, isDistinct] = takeMarker(described, DISTINCT);
  const [ofOwn, ofGivens] =
    isDistinct || countsOnce
      ? [distinctSolutionsOf, distinctSolutionsOfGivens]
      : [rootsOf, rootsOfGivens];
  return facts ? ofOwn(facts, allOf(properties)) : ofGivens(allOf([]), allOf(properties));
}

const solutionsNamed = (noun: Word, countsOnce: boolean) =>
  rule(
    [
      modifiers,
      noun,
      modifiers,
      optional(rule([[w.solutionOf, 'has', 'does'], solved, 'has?'], itself)),
      restrictions,
    ],
    (before, after, facts, rest) => solutionSet([...before, ...after, ...rest], facts, countsOnce),
  );

export const valuesThat = (described: Expr[], letter: Expr, facts: Expr | undefined) =>
  valuesOf(letter, facts ?? allOf([]), allOf(takeMarker(described, DISTINCT)[0]));

export function describedSolutions(): Parser<Expr> {
  const noun = either(
    rule([['numbers', 'values']], (): Expr[] => []),
    rule([slots.kindOfNumber], (kind) => [kind]),
  );
  const head = rule([modifiers, noun, modifiers], (before, kind, after) => [
    ...before,
    ...kind,
    ...after,
  ]);
  const named = either(solutionsNamed(w.solutions, false), solutionsNamed(w.roots, false));
  return either(
    named,
    rule([count, named], (length, members) => numbering(members, literal(length))),
    rule(
      [head, 'of?', aVariable, restrictions, optional(conditions)],
      (kinds, letter, rest, facts) => valuesThat([...kinds, ...rest], letter, facts),
    ),
    rule([head, conditions], (kinds, facts) => solutionSet(kinds, facts, true)),
  );
}

/** "real values of x is x² < 4 true", after "for what" or "for how many". */
export const valuesThatMake = () =>
  rule(
    [
      modifiers,
      ['values', 'numbers'],
      modifiers,
      'of?',
      aVariable,
      [maybe('has'), common.isIt, w.itHolds],
      statement,
    ],
    (before, after, letter, fact) => valuesThat([...before, ...after], letter, fact),
  );

/** What a counting topic may put after "how many". */
export const countedSolutions: Parser<Expr> = shared(() =>
  either(solutionsNamed(w.solutions, true), valuesThatMake()),
);
