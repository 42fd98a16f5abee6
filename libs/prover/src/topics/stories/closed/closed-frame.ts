// A closed frame reads a whole story of one kind, such as a loan, as a list of facts.
import {
  asRational,
  binary,
  evaluate,
  type Expr,
  isWhole,
  literal,
  rational,
} from '@quaestio/math';
import { unitNamed } from '../../../answers/scale.js';
import { either, lookUp, type Parser, shared } from '../../../grammar/parser.js';
import { aSign, itself, maybe, perhaps, phrase, repeated, rule } from '../../../grammar/rule.js';
import { defineWords, type Word, type WordList } from '../../../words/word.js';
import { w } from '../lexicon/words.js';
import type { Party } from '../meaning/cast.js';
import { misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { currency, type Noun, noun, unitName } from '../syntax/amounts.js';
import { number } from '../syntax/numbers.js';
import type { Mention } from '../syntax/parties.js';

export interface ClosedFrame {
  words: WordList;
  /** Each reading, as what sets up its equations. */
  parse: Parser<(scene: Scene) => Sought>;
}

export const SHARED_WORDS = defineWords({
  toTheCent: {
    en: '{,and }round {,your answer ,the answer }to {the nearest cent,two decimal places}',
    pt: 'arredonde para duas casas decimais',
    es: 'redondea a {dos decimales,los céntimos}',
  },
});

/** Sentences, each giving facts, with punctuation, "and" or "if" between them. */
export function defineClosedFrame<Fact>(
  words: WordList,
  sentence: () => Parser<Fact[]>,
  setUp: (facts: Fact[], scene: Scene) => Sought,
): ClosedFrame {
  const parse = shared(() => {
    const opened = rule([perhaps(aSign(/^¿$/)), perhaps(w.if), sentence()], itself);
    const between = [aSign(/^[.,;?]$/), w.joined, phrase(',', w.joined), w.if] as const;
    return rule(
      [repeated(opened, between), perhaps(aSign(/^[.?]$/))],
      (all) => (scene: Scene) => setUp(all.flat(), scene),
    );
  });
  return { words, parse };
}

/** The one fact of a kind, if there is one. A second may be about something else. */
export function onlyOne<Fact>(facts: readonly (Fact | undefined)[]): Fact | undefined {
  const [first, ...others] = facts.filter((one) => one !== undefined);
  return others.length === 0 ? first : misfit('it says one thing twice');
}

/** What every mention agrees on, such as the currency. */
export const agreed = <Value>(values: readonly (Value | undefined)[]): Value | undefined =>
  onlyOne([...new Set(values)]);

export const aboveZero = (size: Expr): Expr =>
  size.kind === 'number' && size.value.equals(0) ? misfit('a size is zero') : size;

export interface Measured {
  size: Expr;
  unit: string;
}

export const measured: Parser<Measured> = shared(() =>
  rule([number, unitName], (size, unit) => ({ size, unit })),
);

export const money: Parser<Measured> = shared(() =>
  either(
    rule([currency, number], (unit, size) => ({ size, unit })),
    rule([measured], (one) => (/\p{Sc}/u.test(one.unit) && one.unit !== '¢' ? one : undefined)),
  ),
);

/** A unit has none. */
export const plainName = ({ head, isUnit, qualities, content }: Noun): string | undefined =>
  isUnit || !head
    ? undefined
    : [...qualities.map(({ name }) => name), head, ...(content ? [content] : [])].join(' ');

/** "a shirt", "this fence": its name. */
export const aThing: Parser<string> = shared(() => rule([maybe(['a', 'this']), noun], plainName));

const CENT = literal(rational(1, 100));

/** A sum of money is told to the cent, and the evidence shows the rounding. */
export function inMoney(
  value: Expr,
  unit: string,
  exactValue: Expr | undefined,
  isRoundingAsked = false,
): Sought {
  const cents = exactValue && asRational(evaluate(binary(exactValue, '/', CENT)));
  const isRounded = isRoundingAsked || (cents !== undefined && !isWhole(cents));
  return {
    value,
    unit: unitNamed(unit),
    how: isRounded ? { rounding: { step: CENT } } : undefined,
  };
}

/** A mention of the one thing that a story is about. `isNew` after "a". */
export interface Named {
  name: string;
  isNew: boolean;
}

/** One of a list of things, in the words that the story has for it. */
export const namedIn =
  (things: Word): Parser<string> =>
  (input, start) =>
    lookUp(things)(input, start).map(({ end }) => ({
      value: input.tokens
        .slice(start, end)
        .map(({ text }) => text.toLowerCase())
        .join(' '),
      end,
    }));

/** After "a living room", "the room" is that room, but "a room" and "the dining room" are others. */
export function theOneThing(mentions: readonly (Named | undefined)[]): string {
  const [first, ...later] = mentions.filter((one) => one !== undefined);
  const isSame = ({ name, isNew }: Named) => !isNew && ` ${first?.name}`.endsWith(` ${name}`);
  return first && later.every(isSame) ? first.name : misfit('it is not about one thing');
}

/** The one person or place that a story is about, if it names any. */
export function theOneParty(
  mentions: readonly (Mention | undefined)[],
  { cast }: Scene,
): Party | undefined {
  const all = mentions.filter((one) => one !== undefined);
  return agreed(
    all.map((one) =>
      cast.resolve(one.kind === 'pronoun' ? one : { ...one, isIndefinite: undefined }),
    ),
  );
}
