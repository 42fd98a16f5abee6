import { fail, spend, type Token } from '@quaestio/math';
import type { Word, WordList } from '../words/word.js';
import type { Input, Opening, PhraseMatch } from './input.js';

export interface Parsed<Result> {
  value: Result;
  end: number;
}

/**
 * Gives every way to read the input from a position, so that no reading goes unnoticed. It is an
 * intersection because TypeScript infers a nested call that returns a plain function type too late.
 */
export type Parser<Result> = ((input: Input, position: number) => readonly Parsed<Result>[]) & {
  /** Lets `either` pass over alternatives that cannot start here. Without it, anything may. */
  opens?: (opening: Opening) => Fit;
};

/** `empty` when it can match there only by taking nothing. */
export type Fit = 'yes' | 'empty' | 'no';

export const NOTHING: readonly never[] = [];

export const fitOf = (parse: Parser<unknown>, opening: Opening): Fit =>
  parse.opens?.(opening) ?? 'yes';

export function fitting<Result>(
  opens: (opening: Opening) => Fit,
  parse: Parser<Result>,
): Parser<Result> {
  return Object.assign(parse, { opens });
}

/** A parser that can start only where `test` holds. */
export function startingWith<Result>(
  test: (opening: Opening) => boolean,
  parse: Parser<Result>,
): Parser<Result> {
  return fitting((opening) => (test(opening) ? 'yes' : 'no'), parse);
}

export function aToken<Result>(
  read: (token: Token) => Result | undefined,
  type?: Token['type'],
): Parser<Result> {
  return startingWith(
    (opening) => (type ? opening.type === type : opening.type !== undefined),
    (input, position) => {
      const next = input.tokens[position];
      const value = next && read(next);
      if (value === undefined) return NOTHING;
      input.reach(position + 1);
      return [{ value, end: position + 1 }];
    },
  );
}

/** The phrases here that `read` gives a value for. */
function phrases<Result>(
  words: ReadonlySet<Word>,
  read: (match: PhraseMatch) => Result,
): Parser<Result> {
  return startingWith(
    (opening) => opening.words.some((word) => words.has(word)),
    (input, position) => {
      let results: Parsed<Result>[] | undefined;
      for (const match of input.phrasesAt(position)) {
        if (!words.has(match.word)) continue;
        input.reach(match.end);
        (results ??= []).push({ value: read(match), end: match.end });
      }
      return results ?? NOTHING;
    },
  );
}

/** The value of a phrase in a table, such as the number of a number word. */
export const lookUp = (word: Word): Parser<string> =>
  phrases(new Set([word]), ({ value }) => value);

/** Any one of several words, giving the value that stands beside its name. */
export function table<
  Words extends WordList,
  const Values extends Partial<Record<keyof Words, unknown>>,
>(
  words: Words,
  values: Values & Record<Exclude<keyof Values, keyof Words>, never>,
): Parser<Values[keyof Values]> {
  const names = new Set(Object.keys(values));
  const chosen = new Set(Object.values(words).filter(({ name }) => names.has(name)));
  return phrases(chosen, ({ word }) => (values as Values)[word.name as keyof Values]);
}

export function either<Result>(...parsers: Parser<Result>[]): Parser<Result> {
  const candidatesByOpening: (Parser<Result>[] | undefined)[] = [];
  const candidatesFor = (opening: Opening) =>
    (candidatesByOpening[opening.id] ??= parsers.filter((parse) => fitOf(parse, opening) !== 'no'));
  const opens = (opening: Opening): Fit => {
    const candidates = candidatesFor(opening);
    if (candidates.length === 0) return 'no';
    return candidates.some((parse) => fitOf(parse, opening) === 'yes') ? 'yes' : 'empty';
  };
  return fitting(opens, (input, position) => {
    let results: readonly Parsed<Result>[] = NOTHING;
    for (const parse of candidatesFor(input.openingAt(position))) {
      const more = parse(input, position);
      if (more.length > 0) results = results.length > 0 ? [...results, ...more] : more;
    }
    return results;
  });
}

export function optional<Result>(parse: Parser<Result>): Parser<Result | undefined> {
  return fitting(
    (opening) => (fitOf(parse, opening) === 'yes' ? 'yes' : 'empty'),
    (input, position) => [{ value: undefined, end: position }, ...parse(input, position)],
  );
}

/** Only the readings that pass a test on the tokens that they cover. */
export function keeping<Result>(
  parse: Parser<Result>,
  test: (input: Input, start: number, end: number) => boolean,
): Parser<Result> {
  return fitting(
    (opening) => fitOf(parse, opening),
    (input, start) => parse(input, start).filter(({ end }) => test(input, start, end)),
  );
}

/** `first`, then any number of `next`, each folded into what came before. */
export function chain<Result, Next>(
  first: Parser<Result>,
  next: Parser<Next>,
  join: (value: Result, next: Next) => Result | undefined,
): Parser<Result> {
  return fitting(
    (opening) => (fitOf(first, opening) === 'no' ? 'no' : 'yes'),
    (input, position) => {
      const results = [...first(input, position)];
      for (const result of results) {
        for (const { value, end } of next(input, result.end)) {
          spend(5);
          const joined = join(result.value, value);
          if (joined !== undefined) results.push({ value: joined, end });
        }
      }
      return results;
    },
  );
}

const MAX_DEPTH = 300;
let depth = 0;
let sharedRules = 0;

/** A rule that others share or that refers to itself: built on first use, and run once per position. */
export function shared<Result>(define: () => Parser<Result>): Parser<Result> {
  const id = sharedRules++;
  let parse: Parser<Result> | undefined;
  return fitting(
    (opening) => fitOf((parse ??= define()), opening),
    (input, position) => {
      const memo = (input.memos[position] ??= []) as (readonly Parsed<Result>[] | undefined)[];
      const known = memo[id];
      if (known) return known;
      if (depth > MAX_DEPTH) fail('budget', 'the sentence is nested too deeply');
      spend(1);
      depth++;
      try {
        return (memo[id] = distinct((parse ??= define())(input, position)));
      } finally {
        depth--;
      }
    },
  );
}

/** Optional words give the same reading twice; keeping both would multiply at every level. */
function distinct<Result>(results: readonly Parsed<Result>[]): readonly Parsed<Result>[] {
  if (results.length < 2) return results;
  spend(results.length ** 2 / 20);
  return results.filter((result, index) =>
    results.every(
      (other, before) =>
        before >= index || other.end !== result.end || !isSame(other.value, result.value),
    ),
  );
}

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  spend(1);
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  const keys = Object.keys(left);
  return (
    keys.length === Object.keys(right).length && keys.every((key) => isSame(left[key], right[key]))
  );
}
