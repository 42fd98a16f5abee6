// A rule cannot drop a word that matters. Only a harmless word can be optional without giving a
// value, and the linter refuses a `build` that ignores a value.

import { spend } from '@quaestio/math';
import type { Word } from '../words/word.js';
import { HARMLESS } from './harmless.js';
import type { Input, Opening } from './input.js';
import {
  aToken,
  chain,
  either,
  type Fit,
  fitOf,
  fitting,
  lookUp,
  NOTHING,
  optional,
  type Parsed,
  type Parser,
  startingWith,
} from './parser.js';

type Punctuation =
  ',' | ';' | '…' | ':' | '(' | ')' | '{' | '}' | '=' | '/' | '.' | "'" | '-' | '°' | '→';

/** A harmless word or a sign, by its name. */
type Small = keyof typeof HARMLESS | Punctuation;

/** Parts in order that give no value. */
export interface Phrase {
  parse: Parser<unknown>;
}

/** It must be there, so it decides which rule applies. A list offers several. */
type Fixed = Small | Word | Phrase | readonly (Small | Word | Phrase)[];
type Valueless = Fixed | `${Small}?`;
export type Part = Valueless | Parser<unknown>;

type ValuesOf<Parts extends readonly Part[]> = Parts extends readonly [
  infer Head,
  ...infer Tail extends readonly Part[],
]
  ? Head extends Parser<infer Result>
    ? [Result, ...ValuesOf<Tail>]
    : ValuesOf<Tail>
  : [];

/** A `build` must name every value that its parts give. */
type Naming<Build, Values extends unknown[]> = Build extends (...values: infer Taken) => unknown
  ? Required<Taken>['length'] extends Values['length']
    ? unknown
    : 'build must take every value'
  : never;

/** The parts in order. `build` gets the values of the parsers, and may refuse with undefined. */
export function rule<
  const Parts extends readonly Part[],
  Build extends (...values: ValuesOf<Parts>) => unknown,
>(
  parts: Parts,
  build: Build & Naming<Build, ValuesOf<Parts>>,
): Parser<Exclude<ReturnType<Build>, undefined>> {
  return inOrder(parts, build as (...values: unknown[]) => never);
}

function inOrder<Result>(
  parts: readonly Part[],
  build: (...values: unknown[]) => Result | undefined,
): Parser<Result> {
  const stages = parts.map((part) => new Stage(toParser(part), typeof part === 'function'));
  const opens = (opening: Opening) =>
    stages.reduce<Fit>((fit, stage) => (fit === 'empty' ? stage.fit(opening) : fit), 'empty');
  const advance = (
    input: Input,
    index: number,
    position: number,
    values: readonly unknown[],
    found: readonly Parsed<Result>[],
  ): readonly Parsed<Result>[] => {
    const stage = stages[index];
    if (!stage) {
      spend(1);
      const value = build(...values);
      return value === undefined ? found : [...found, { value, end: position }];
    }
    const fit = stage.fit(input.openingAt(position));
    if (fit === 'no') return found;
    if (fit === 'empty' && !stage.keepsValue)
      return advance(input, index + 1, position, values, found);
    for (const { value, end } of stage.parse(input, position)) {
      // Most attempts end at the next word, so it is looked at before any value is copied.
      if (stages[index + 1]?.fit(input.openingAt(end)) === 'no') continue;
      found = advance(input, index + 1, end, stage.keepsValue ? [...values, value] : values, found);
    }
    return found;
  };
  return fitting(opens, (input, start) => advance(input, 0, start, NOTHING, NOTHING));
}

/** One part of a rule, which remembers the openings that it fits. */
class Stage {
  private readonly fits: (Fit | undefined)[] = [];

  constructor(
    readonly parse: Parser<unknown>,
    readonly keepsValue: boolean,
  ) {}

  fit(opening: Opening): Fit {
    return (this.fits[opening.id] ??= fitOf(this.parse, opening));
  }
}

function toParser(part: Part): Parser<unknown> {
  if (typeof part === 'function') return part;
  if (typeof part !== 'string') {
    if ('parse' in part) return part.parse;
    return 'phrases' in part ? lookUp(part) : either(...part.map(toParser));
  }
  if (part.endsWith('?')) return optional(toParser(part.slice(0, -1) as Small));
  if (Object.hasOwn(HARMLESS, part)) return lookUp(HARMLESS[part as keyof typeof HARMLESS]);
  return startingWith(
    ({ sign }) => sign === part,
    aToken(({ text }) => text === part || undefined),
  );
}

export const phrase = (...parts: [Valueless, ...Valueless[]]): Phrase => ({
  parse: inOrder(parts, () => true),
});

/** Harmless words that may be left out together. */
export const maybe = (...parts: (Small | `${Small}?` | readonly Small[])[]): Phrase => ({
  parse: optional(inOrder(parts, () => true)),
});

/** Words that only repeat what the rest of their rule says. The soundness test asks each for its reason. */
export const perhaps = (...parts: [Valueless, ...Valueless[]]): Phrase => ({
  parse: optional(inOrder(parts, () => true)),
});

/** Were these words there? */
export const flag = (...parts: Valueless[]): Parser<boolean> =>
  inOrder([optional(inOrder(parts, () => true))], (found) => found !== undefined);

/** One token that is not a letter, such as a bracket of either kind. */
export const aSign = (pattern: RegExp): Phrase => ({
  parse: aToken(({ type, text }) => (type !== 'letter' && pattern.test(text)) || undefined),
});

/** One or more items, with the separator's parts between them. */
export function repeated<Result>(
  item: Parser<Result>,
  ...separator: Valueless[]
): Parser<Result[]> {
  return chain(
    inOrder([item], (value) => [value as Result]),
    inOrder([...separator, item], (value) => value as Result),
    (all, value) => {
      spend(all.length / 10);
      return [...all, value];
    },
  );
}

export const anyNumberOf = <Result>(
  item: Parser<Result>,
  ...separator: Valueless[]
): Parser<Result[]> =>
  inOrder([optional(repeated(item, ...separator))], (all) => (all ?? []) as Result[]);

/** Gives what it was given, for a rule whose other parts only frame its one value. */
export const itself = <Result>(value: Result): Result => value;
