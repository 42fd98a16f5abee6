import { fail, spend, type Token } from '@quaestio/verifier/internal';
import type { Concept } from '../lexicon/lexicon.js';
import type { Table } from '../lexicon/vocabulary.js';
import type { Input, Opening } from './input.js';

export interface Parsed<Value> {
  value: Value;
  end: number;
}

/** Gives every way to read the input from a position, so that no reading goes unnoticed. */
export interface Parser<Value> {
  (input: Input, position: number): readonly Parsed<Value>[];
  /** Lets `either` pass over alternatives that cannot start here. Without it, anything may. */
  opens?: (opening: Opening) => Fit;
}

/** `empty` when it can match there only by taking nothing. */
type Fit = 'yes' | 'empty' | 'no';

const fitOf = (parse: Parser<unknown>, opening: Opening): Fit => parse.opens?.(opening) ?? 'yes';

/** A parser that can start only where `test` holds. */
export function startingWith<Value>(
  test: (opening: Opening) => boolean,
  parse: Parser<Value>,
): Parser<Value> {
  return fitting((opening) => (test(opening) ? 'yes' : 'no'), parse);
}

function fitting<Value>(opens: (opening: Opening) => Fit, parse: Parser<Value>): Parser<Value> {
  return Object.assign(parse, { opens });
}

type Punctuation =
  ',' | ';' | '…' | ':' | '(' | ')' | '{' | '}' | '=' | '/' | '.' | "'" | '-' | '°' | '→';
type Word = Concept | Punctuation;

/** A concept or a sign, optional if it ends in `?`; any one of several; or a parser. Only parsers give values. */
export type Part = Word | `${Word}?` | readonly Word[] | Parser<unknown>;

type ValuesOf<Parts extends readonly Part[]> = Parts extends readonly [
  infer Head,
  ...infer Tail extends readonly Part[],
]
  ? Head extends Parser<infer Value>
    ? [Value, ...ValuesOf<Tail>]
    : ValuesOf<Tail>
  : [];

const NOTHING: readonly never[] = [];

/** The parts in order. `build` gets the values of the parsers, and may refuse with undefined. */
export function rule<const Parts extends readonly Part[], Value>(
  parts: Parts,
  build: (...values: ValuesOf<Parts>) => Value | undefined,
): Parser<Value> {
  const steps = parts.map((part) => new Step(toParser(part), typeof part === 'function'));
  const opens = (opening: Opening) =>
    steps.reduce<Fit>((fit, step) => (fit === 'empty' ? step.fit(opening) : fit), 'empty');
  const advance = (
    input: Input,
    index: number,
    position: number,
    values: readonly unknown[],
    found: readonly Parsed<Value>[],
  ): readonly Parsed<Value>[] => {
    const step = steps[index];
    if (!step) {
      spend(1);
      const value = build(...(values as ValuesOf<Parts>));
      return value === undefined ? found : [...found, { value, end: position }];
    }
    const fit = step.fit(input.openingAt(position));
    if (fit === 'no') return found;
    if (fit === 'empty' && !step.keepsValue)
      return advance(input, index + 1, position, values, found);
    for (const { value, end } of step.parse(input, position)) {
      // Most attempts end at the next word, so it is looked at before any value is copied.
      if (steps[index + 1]?.fit(input.openingAt(end)) === 'no') continue;
      found = advance(input, index + 1, end, step.keepsValue ? [...values, value] : values, found);
    }
    return found;
  };
  return fitting(opens, (input, start) => advance(input, 0, start, NOTHING, NOTHING));
}

/** One part of a rule, which remembers the openings that it fits. */
class Step {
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
  if (typeof part !== 'string') return either(...part.map(toParser));
  if (part.endsWith('?')) return optional(toParser(part.slice(0, -1) as Word));
  if (/^\w/.test(part)) return lookUp(part as Concept);
  return startingWith(
    ({ sign }) => sign === part,
    token(({ text }) => text === part || undefined),
  );
}

/** The values of the phrases here that belong to a table, such as the number of a number word. */
export function lookUp(name: Table | Concept): Parser<string> {
  return startingWith(
    ({ names }) => names.includes(name),
    (input, position) => {
      let results: Parsed<string>[] | undefined;
      for (const match of input.phrasesAt(position)) {
        if (match.name !== name) continue;
        input.reach(match.end);
        (results ??= []).push(match);
      }
      return results ?? NOTHING;
    },
  );
}

export function token<Value>(
  read: (token: Token) => Value | undefined,
  type?: Token['type'],
): Parser<Value> {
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

/** Any one of several concepts, giving the value that stands beside it. */
export function table<const Values extends Partial<Record<Concept, unknown>>>(
  values: Values & Record<Exclude<keyof Values, Concept>, never>,
): Parser<Values[keyof Values]> {
  return startingWith(
    ({ names }) => names.some((name) => name in values),
    (input, position) => {
      const matches = input.phrasesAt(position);
      if (matches.length === 0) return NOTHING;
      return matches.flatMap(({ name, end }) => {
        const value = (values as Values)[name as keyof Values];
        if (value === undefined) return NOTHING;
        input.reach(end);
        return { value, end };
      });
    },
  );
}

export function either<Value>(...parsers: Parser<Value>[]): Parser<Value> {
  const candidatesByOpening: (Parser<Value>[] | undefined)[] = [];
  const candidatesFor = (opening: Opening) =>
    (candidatesByOpening[opening.id] ??= parsers.filter((parse) => fitOf(parse, opening) !== 'no'));
  const opens = (opening: Opening): Fit => {
    const candidates = candidatesFor(opening);
    if (candidates.length === 0) return 'no';
    return candidates.some((parse) => fitOf(parse, opening) === 'yes') ? 'yes' : 'empty';
  };
  return fitting(opens, (input, position) => {
    let results: readonly Parsed<Value>[] = NOTHING;
    for (const parse of candidatesFor(input.openingAt(position))) {
      const more = parse(input, position);
      if (more.length > 0) results = results.length > 0 ? [...results, ...more] : more;
    }
    return results;
  });
}

export function optional<Value>(parse: Parser<Value>): Parser<Value | undefined> {
  return fitting(
    (opening) => (fitOf(parse, opening) === 'yes' ? 'yes' : 'empty'),
    (input, position) => [{ value: undefined, end: position }, ...parse(input, position)],
  );
}

/** Only the readings that pass a test on the tokens that they cover. */
export function keeping<Value>(
  parse: Parser<Value>,
  test: (input: Input, start: number, end: number) => boolean,
): Parser<Value> {
  return fitting(
    (opening) => fitOf(parse, opening),
    (input, start) => parse(input, start).filter(({ end }) => test(input, start, end)),
  );
}

/** Were these words there? */
export function flag(...parts: Part[]): Parser<boolean> {
  return rule([optional(words(...parts))], (found) => found ?? false);
}

/** Parts that carry no value, as one parser. */
export const words = (...parts: Part[]): Parser<true> => rule(parts, () => true);

/** `first`, then any number of `next`, each folded into what came before. */
export function chain<Value, Next>(
  first: Parser<Value>,
  next: Parser<Next>,
  fold: (value: Value, next: Next) => Value | undefined,
): Parser<Value> {
  return startingWith(
    (opening) => fitOf(first, opening) !== 'no',
    (input, position) => {
      const results = [...first(input, position)];
      for (const result of results) {
        for (const { value, end } of next(input, result.end)) {
          spend(5);
          const folded = fold(result.value, value);
          if (folded !== undefined) results.push({ value: folded, end });
        }
      }
      return results;
    },
  );
}

/** One or more items, with the separator's parts between them. */
export function repeated<Value>(item: Parser<Value>, ...separator: Part[]): Parser<Value[]> {
  const following = rule([words(...separator), item], (_, value) => value);
  return chain(
    rule([item], (value) => [value]),
    following,
    (items, value) => {
      spend(items.length / 10);
      return [...items, value];
    },
  );
}

const MAX_DEPTH = 300;
let depth = 0;
let sharedRules = 0;

/** A rule that others share or that refers to itself: built on first use, and run once per position. */
export function shared<Value>(define: () => Parser<Value>): Parser<Value> {
  const id = sharedRules++;
  let parse: Parser<Value> | undefined;
  return fitting(
    (opening) => fitOf((parse ??= define()), opening),
    (input, position) => {
      const memo = (input.memos[position] ??= []) as (readonly Parsed<Value>[] | undefined)[];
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
function distinct<Value>(results: readonly Parsed<Value>[]): readonly Parsed<Value>[] {
  if (results.length < 2) return results;
  spend(results.length ** 2 / 20);
  return results.filter((result, index) =>
    results.every(
      (other, before) =>
        before >= index || other.end !== result.end || !isSame(other.value, result.value),
    ),
  );
}

function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  spend(1);
  const [left, right] = [Object.entries(a), b as Record<string, unknown>];
  return (
    left.length === Object.keys(right).length &&
    left.every(([key, value]) => isSame(value, right[key]))
  );
}
