import { fold } from '@quaestio/contracts/internal';
import { type Expr, literal, rational, UNIT_SYMBOLS } from '@quaestio/math';
import type { Input } from '../../../grammar/input.js';
import {
  aToken,
  either,
  keeping,
  lookUp,
  optional,
  type Parser,
  shared,
  table,
} from '../../../grammar/parser.js';
import { anyNumberOf, flag, itself, maybe, rule } from '../../../grammar/rule.js';
import { UNITS } from '../../measures/units.js';
import { NOUNS } from '../lexicon/nouns.js';
import { w } from '../lexicon/words.js';
import { dozens, fractional, number, share } from './numbers.js';
import {
  isCapitalised,
  type Label,
  labelFrom,
  type Mention,
  modifier,
  opaqueWord,
  possessor,
} from './parties.js';

/** What is counted: "red apples", "cups of milk". With no `head`, it is what was counted before. */
export interface Noun {
  head?: string;
  /** The head is the name of a unit, such as `km` or `$`. */
  isUnit?: true;
  qualities: Label[];
  content?: string;
}

/** What "how much" and the like ask about, in whichever unit the story uses. */
export type Dimension = 'money' | 'change' | 'distance' | 'time' | 'speed' | 'mass' | 'stuff';

export interface Amount {
  /** `those` is "them" or "the apples": all that there are. `same` is as many in each group. */
  size: Expr | 'some' | 'asked' | 'rest' | 'those' | 'same';
  /** Its size is a fraction of all that there were, or of the rest. */
  shareOf?: 'all' | 'rest';
  /** The "3 more than" of "3 more than twice as many". */
  gap?: { sign: '+' | '-'; size: Expr };
  noun?: Noun;
  dimension?: Dimension;
  /** `more` may add to what came before. The others compare, and `either` does so in whichever direction. */
  degree?: 'more' | 'above' | 'fewer' | 'times' | 'either';
  /** It is "of them", or "of Ann's apples". */
  isPart?: true;
  owner?: Mention;
  isTotal?: true;
  isFull?: true;
  /** It follows "for", so money may be paid for it. */
  isWhatFor?: true;
  isInDozens?: true;
}

/** The 1 of "a bee has 6 legs", which is no number of the story. */
export const AN_ARTICLE = literal(1);

export const CENTS = '¢';
const unitNoun = (head: string): Noun => ({ head, isUnit: true, qualities: [] });

export const unitName: Parser<string> = shared(() =>
  either(
    lookUp(UNITS),
    aToken(({ text }) => (text === 'in' ? undefined : UNIT_SYMBOLS.get(text))),
    table(w, { bucks: '$', cents: CENTS }),
  ),
);

/** Only English writes some common nouns with a capital: "Skittles", "DVDs". */
function isCommonNoun({ tokens, dialect }: Input, start: number): boolean {
  const text = tokens[start]?.text ?? '';
  return (
    !UNIT_SYMBOLS.has(text) &&
    (!isCapitalised(text) || (dialect.language === 'en' && /(?:s|^\p{Lu}+)$/u.test(text)))
  );
}

export const noun: Parser<Noun> = shared(() => {
  const qualities = anyNumberOf(labelFrom(NOUNS.qualities), ',?');
  const before = keeping(
    qualities,
    ({ dialect }, start, end) => end === start || dialect.language === 'en',
  );
  const after = keeping(
    qualities,
    ({ dialect }, start, end) => end === start || dialect.language !== 'en',
  );
  const single = rule([keeping(opaqueWord, isCommonNoun)], (text) => fold(text));
  // A compound is one name, which has nothing to do with its last word alone.
  const word = either(
    single,
    rule([keeping(modifier, isNoQuality), single], (first, last) => `${first} ${last}`),
  );
  const plain = rule([before, word, after], (first, head, last): Noun => ({
    head,
    qualities: [...first, ...last],
  }));
  const content = rule(['of', keeping(plain, isNoPlace)], ({ head, qualities: all }) =>
    [...all.map(({ name }) => name), head].join(' '),
  );
  return either<Noun>(
    rule([either(plain, rule([unitName], unitNoun)), optional(content)], (one, what) =>
      what ? { ...one, content: what } : one,
    ),
    rule([w.times], () => ({ head: '×', qualities: [] })),
    rule([labelFrom(NOUNS.qualities), w.ones], (quality) => ({ qualities: [quality] })),
  );
});

const isNoQuality = (input: Input, start: number) => input.phrasesAt(start).length === 0;

/** In "sacó 3 bolas de la caja" the box is where they came from. */
function isNoPlace(input: Input, start: number): boolean {
  const sources = [NOUNS.places, NOUNS.people, NOUNS.times];
  return (
    input.dialect.language === 'en' ||
    !input.phrasesAt(start).some(({ word }) => sources.includes(word))
  );
}

export const currency: Parser<string> = aToken(({ text }) => UNIT_SYMBOLS.get(text), 'sign');

/** "of them", "of the apples", "of Ann's apples". */
const whole: Parser<Omit<Amount, 'size'>> = shared(() =>
  either<Omit<Amount, 'size'>>(
    rule([w.ofThem], () => ({ isPart: true as const })),
    rule(['of', possessor, w.money], (owner) => ({
      isPart: true as const,
      owner,
      dimension: 'money' as const,
    })),
    rule(['of', 'this', w.money], () => ({ isPart: true as const, dimension: 'money' as const })),
    rule(['of', 'this', noun], (what) => ({ isPart: true as const, noun: what })),
    rule(['of', possessor, noun], (owner, what) => ({ isPart: true as const, owner, noun: what })),
  ),
);

const degree = () => table(w, { more: 'more', extra: 'more', above: 'above', fewer: 'fewer' });

/** What follows the number: "more apples", "apples more", "of them", or nothing. */
const counted: Parser<Omit<Amount, 'size'>> = shared(() =>
  either<Omit<Amount, 'size'>>(
    rule([optional(degree()), optional(noun)], (how, what) => ({ degree: how, noun: what })),
    rule([noun, degree()], (what, how) => ({ degree: how, noun: what })),
    whole,
  ),
);

export const statedAmount: Parser<Amount> = shared(() => {
  const size = either<Amount['size']>(number, table(w, { some: 'some' }));
  const plain = either<Amount>(
    rule([size, counted], (value, rest) => ({ size: value, ...rest })),
    rule([currency, number, optional(degree())], (name, value, how) => ({
      size: value,
      noun: unitNoun(name),
      degree: how,
    })),
  );
  const multiple = either<Expr>(
    rule([keeping(number, (input) => input.dialect.language === 'en'), w.timesAsMany], itself),
    rule(
      [table(w, { twiceAsMany: [2, 1], thriceAsMany: [3, 1], halfAsMany: [1, 2] })],
      ([top, bottom]) => literal(rational(top, bottom)),
    ),
  );
  return either<Amount>(
    plain,
    rule([w.only, plain], itself),
    rule([number, w.different, noun], (value, what): Amount => ({ size: value, noun: what })),
    rule([[w.another, w.more], plain], (one): Amount | undefined =>
      one.degree ? undefined : { ...one, degree: 'more' },
    ),
    rule([w.aTotalOf, plain], (one): Amount => ({ ...one, isTotal: true })),
    rule([multiple, w.money], (times): Amount => ({
      size: times,
      dimension: 'money',
      degree: 'times',
    })),
    rule([multiple, optional(noun)], (times, what): Amount => ({
      size: times,
      noun: what,
      degree: 'times',
    })),
    rule(
      [number, table(w, { more: '+', fewer: '-' }), w.than, multiple, optional(noun)],
      (by, sign, times, what): Amount => ({
        size: times,
        noun: what,
        degree: 'times',
        gap: { sign, size: by },
      }),
    ),
    rule([number, w.times, w.thatMany], (times): Amount => ({ size: times, degree: 'times' })),
    rule([w.twice, w.thatMany], (): Amount => ({ size: literal(2), degree: 'times' })),
    rule([w.theRest], (): Amount => ({ size: 'rest', isPart: true })),
    rule([w.asMany, optional(rule(['of', noun], itself))], (what): Amount => ({
      size: 'same',
      noun: what,
    })),
    rule([dozens, noun], (value, what): Amount => ({ size: value, noun: what, isInDozens: true })),
    rule([fractional, noun], (value, what): Amount => ({ size: value, noun: what })),
    rule([share, optional(whole)], (value, of): Amount => ({ size: value, shareOf: 'all', ...of })),
    rule([share, 'of', w.remainder], (value): Amount => ({
      size: value,
      shareOf: 'rest',
      isPart: true,
    })),
  );
});

/** "them", "the apples", "all of his apples". */
export const allOfThem: Parser<Amount> = shared(() =>
  either<Amount>(
    rule([w.them], (): Amount => ({ size: 'those', isPart: true })),
    rule([['the', 'all'], noun], (what): Amount => ({ size: 'those', isPart: true, noun: what })),
    rule([maybe('all', 'of?'), possessor, noun], (owner, what): Amount => ({
      size: 'those',
      isPart: true,
      owner,
      noun: what,
    })),
  ),
);

export const askedAmount: Parser<Amount> = shared(() => {
  const dimension = table(w, { money: 'money', change: 'change' });
  const asked = (rest: Omit<Amount, 'size'>): Amount => ({ size: 'asked', ...rest });
  return either<Amount>(
    rule([w.howMany, counted], asked),
    rule([w.howMany, w.total, noun], (what) => asked({ noun: what, isTotal: true })),
    rule([w.howMany, flag(w.full), noun, flag(w.full)], (isBefore, what, isAfter) =>
      isBefore === isAfter ? undefined : asked({ noun: what, isFull: true }),
    ),
    rule([w.howMuch, optional(degree()), optional(dimension)], (how, what) =>
      asked({ degree: how, dimension: what ?? 'money' }),
    ),
    rule([w.howMuch, optional(degree()), noun], (how, what) =>
      asked({ degree: how, noun: what, dimension: 'stuff' }),
    ),
    rule([table(w, { howFar: 'distance', howLong: 'time', howFast: 'speed' })], (what) =>
      asked({ dimension: what }),
    ),
  );
});
