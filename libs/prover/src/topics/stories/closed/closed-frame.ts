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
import { either, type Parser, shared } from '../../../grammar/parser.js';
import { aSign, itself, maybe, perhaps, phrase, repeated, rule } from '../../../grammar/rule.js';
import { defineWords, type WordList } from '../../../words/word.js';
import { w } from '../lexicon/words.js';
import { misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { currency, noun, unitName } from '../syntax/amounts.js';
import { number } from '../syntax/numbers.js';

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

/** "a shirt", "the same fence": its name. */
export const aThing: Parser<string> = shared(() =>
  rule([maybe(['a', 'this']), noun], ({ head, isUnit, qualities, content }) =>
    isUnit || !head
      ? undefined
      : [...qualities.map(({ name }) => name), head, ...(content ? [content] : [])].join(' '),
  ),
);

export const CENT = literal(rational(1, 100));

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
