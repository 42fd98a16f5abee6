// The places in the shared grammar that topics fill.

import type { Expr } from '@quaestio/math';
import type { Method, Wanted } from '../core/asked.js';
import type { Clause } from '../core/clause.js';
import type { Worded } from '../words/word.js';
import { either, type Parser, shared } from './parser.js';

/** Adds rules to a slot, when the grammar is assembled. */
export type Offer = () => void;

export type Slot<Result> = Parser<Result> & {
  add(...rules: Parser<Result>[]): Offer;
};

function slot<Result>(): Slot<Result> {
  const all: Parser<Result>[] = [];
  const add =
    (...rules: Parser<Result>[]) =>
    () =>
      void all.push(...rules);
  return Object.assign(
    shared(() => either(...all)),
    { add },
  );
}

/** Builds a term on another, or refuses it. */
export type Change = (operand: Expr) => Expr | undefined;

/** What "the … of" does to its operand. */
export interface NamedFunction {
  of: Change;
  /** Is this its sign in notation, as √81 is in "Find the square root: √81"? */
  isShownBy?: (node: Expr) => boolean;
}

/** Does with an exercise what the words before it say, or refuses one that they do not fit. */
export type Instruction = (item: Expr) => Clause[] | undefined;

/** Gives the clauses of a question under a heading, or refuses one that the heading does not fit. */
export type Heading = (question: Clause[]) => Clause[] | undefined;

/** One of the things that an exercise may ask about what it shows. */
export interface Feature {
  name: Worded;
  of: (thing: Expr) => Expr;
  /** Does another topic answer it, when it alone is asked of this thing? */
  isLeftFor?: (thing: Expr) => boolean;
}

export const slots = {
  /** Anything that has a value: "2x + 1", "three times the square root of 9", "15% of 2 km". */
  term: slot<Expr>(),
  /** The operand of "the square root of": "9 plus 16" may be all of it or not, so both are offered. */
  closeArgument: slot<Expr>(),
  /** A term with no noun in it: "twelve", "3 km". */
  operand: slot<Expr>(),
  /** What follows an operand: "squared", "percent". */
  suffix: slot<Change>(),
  /** A term that follows "the". */
  noun: slot<Expr>(),
  /** Nouns that take a close argument, a whole term, and a collection. */
  closeFunction: slot<NamedFunction>(),
  wideFunction: slot<NamedFunction>(),
  aggregate: slot<NamedFunction>(),
  /** A collection that words describe, with no article: "positive divisors of 36". */
  described: slot<Expr>(),
  /** Any other collection: "three consecutive integers". */
  collection: slot<Expr>(),
  /** What can be asked for, though it is no term: "the primes below 20", "2 hours after 9:30". */
  subject: slot<Expr>(),
  /** These are all said of `IT`: "even", "less than 5", "a factor of 12", "divides 12". */
  adjective: slot<Expr>(),
  kindOfNumber: slot<Expr>(),
  qualifier: slot<Expr>(),
  predicate: slot<Expr>(),
  verbPhrase: slot<Expr>(),
  /** What two things can be to each other. */
  mutualRelation: slot<(a: Expr, b: Expr) => Expr>(),
  /** A statement with a verb of its own. */
  statement: slot<Expr>(),
  /** A thing that a question sets up, such as a figure. */
  thing: slot<Expr>(),
  /** What is said of that thing apart: "the radius is 3". */
  detail: slot<Expr>(),
  /** What may be asked of a curve or a function, alone or in a list: "foci", "period". */
  feature: slot<Feature>(),
  /** What has such features: "ellipse". It marks the thing shown as being one. */
  featureOwner: slot<(thing: Expr) => Expr>(),
  /** How an answer is to be written, with its preposition: "as a decimal", "in cm". */
  form: slot<Wanted>(),
  /** The name of a way of working: "completing the square". */
  method: slot<Method>(),
  instruction: slot<Instruction>(),
  /** What a book prints above exercises that are whole questions themselves. */
  heading: slot<Heading>(),
  /** What an option or a proposal may say, besides a value. */
  reply: slot<Expr>(),
  /** A whole clause that says what is wanted. */
  asking: slot<Clause[]>(),
};
