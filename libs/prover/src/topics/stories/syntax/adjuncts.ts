// The phrases around a verb. Each fills a slot, and a frame must take up every slot that is filled.
import type { Input } from '../../../grammar/input.js';
import { either, keeping, optional, type Parser, shared, table } from '../../../grammar/parser.js';
import { itself, maybe, rule } from '../../../grammar/rule.js';
import { NOUNS } from '../lexicon/nouns.js';
import { VERBS } from '../lexicon/verbs.js';
import { w } from '../lexicon/words.js';
import { type Amount, AN_ARTICLE, type Noun, noun, statedAmount } from './amounts.js';
import { number } from './numbers.js';
import { type Label, labelFrom, party, possessor } from './parties.js';
import { marking, type Slots } from './slots.js';
import { verbIn } from './verb-forms.js';

export const adverb: Parser<Slots> = shared(() =>
  either<Slots>(
    rule(
      [
        table(w, {
          now: 'now',
          atFirst: 'atFirst',
          already: 'already',
          later: 'later',
          left: 'left',
          total: 'total',
          equally: 'equally',
          alike: 'alike',
          there: 'there',
        }),
      ],
      marking,
    ),
    rule([w.leftOver], (): Slots => ({ marks: ['left', 'leftOver'] })),
    rule([[w.also, w.only]], () => ({})),
  ),
);

const time: Parser<Label> = shared(() =>
  either(
    labelFrom(NOUNS.days),
    rule([[w.at, w.during, w.for, w.from], maybe(['the', 'a']), labelFrom(NOUNS.times)], itself),
    rule(
      [table(w, { before: 'before', after: 'after' }), labelFrom(NOUNS.times)],
      (side, { class: kind, name }) =>
        kind === 'meal' ? { class: `side of ${name}`, name: `${side} ${name}` } : undefined,
    ),
    rule([w.lastOne, labelFrom(NOUNS.times)], (label) =>
      label.class === 'weekday' ? { class: 'last weekday', name: label.name } : undefined,
    ),
    rule(['this', labelFrom(NOUNS.times)], (label) =>
      /^(?:nth|hour)/.test(label.class) ? label : undefined,
    ),
    rule([[w.at, w.for], possessor, labelFrom(NOUNS.times)], (owner, label) =>
      owner.kind === 'pronoun' && label.class === 'event' ? label : undefined,
    ),
  ),
);

/** "each box", "cada uno de los niños". */
export const eachOne: Parser<Noun> = rule(['each', noun], itself);

export const perUnit: Parser<Noun> = rule([[w.per, '/'], noun], itself);

/** "at 60 km/h". */
const speed = (): Parser<Slots> =>
  either<Slots>(
    rule([[w.atRate, w.aSpeedOf], statedAmount, perUnit], (amount, per) => ({
      speed: { amount, per },
    })),
    rule([[w.atRate, w.aSpeedOf], number, w.milesPerHour], (size) => ({
      speed: {
        amount: { size, noun: { head: 'mi', isUnit: true as const, qualities: [] } },
        per: { head: 'h', isUnit: true as const, qualities: [] },
      },
    })),
  );

/** What may come before the subject as well as after the verb. */
export const setting: Parser<Slots> = shared(() =>
  either<Slots>(
    adverb,
    speed(),
    rule([time], (label) => ({ labels: [label] })),
    rule([w.after, ['the', 'a'], labelFrom(NOUNS.times)], (label) =>
      label.class === 'event' || label.class === 'nth-stop'
        ? ({ marks: ['later', 'afterEvent'] } satisfies Slots)
        : undefined,
    ),
    rule([w.while, verbIn('gerund'), goods], (verb, { name }) =>
      VERBS[verb].role === 'do' ? { labels: [{ class: 'event', name }] } : undefined,
    ),
    rule([w.while, w.at, labelFrom(NOUNS.times)], (label) =>
      label.class === 'event' ? { labels: [label] } : undefined,
    ),
    rule([w.at, party], (at) => (at.kind === 'pronoun' ? undefined : { at })),
    rule([w.at, eachOne], (per) => ({ per })),
    rule([w.among, ['the', w.his, w.her, w.whose], statedAmount], (scope) => ({ scope })),
    rule([[w.after, w.atTheEndOf], statedAmount], (scope) =>
      scope.noun?.isUnit && !isMoney(scope) ? { scope } : undefined,
    ),
    rule([[w.within, w.during, w.forAll, w.among], statedAmount], (scope) =>
      isMoney(scope) || !scope.noun ? undefined : { scope },
    ),
    rule([w.for, statedAmount], (scope) =>
      isMoney(scope) || !scope.noun ? undefined : { scope: { ...scope, isWhatFor: true as const } },
    ),
    rule([[w.within, w.during], 'a', noun], (what) =>
      !isMoney({ noun: what }) ? { scope: { size: AN_ARTICLE, noun: what } } : undefined,
    ),
    rule([[w.with, w.for], statedAmount], (price) => (isMoney(price) ? { price } : undefined)),
  ),
);

export const isMoney = ({ noun: what }: Pick<Amount, 'noun'>): boolean =>
  what?.isUnit === true && /\p{Sc}/u.test(what.head ?? '');

/** The "boys" of "more girls than boys" are counted, and have nothing. */
const isNoBarePlural = (input: Input, start: number) =>
  labelFrom(NOUNS.people)(input, start).every(({ value }) => value.class !== 'they');

/** What follows "than". */
export const contrast: Parser<NonNullable<Slots['than']>> = shared(() => {
  const repeatedVerb = { parse: optional(rule([[w.does, w.did, w.has]], () => true)) };
  return either<NonNullable<Slots['than']>>(
    rule([keeping(party, isNoBarePlural), repeatedVerb], (who) =>
      who.kind === 'opaque' ? undefined : { subject: [who] },
    ),
    rule([w.at, party], (at) => ({ at })),
    rule([time], (label) => ({ labels: [label] })),
    rule(
      [keeping(noun, ({ tokens }, start) => /^\p{Ll}/u.test(tokens[start]?.text ?? ''))],
      (what) => ({ noun: what }),
    ),
  );
});

/** "a hat", "new toys": what money went on. */
export const goods: Parser<Label> = shared(() =>
  rule([[maybe(['a', 'the', 'all']), w.some], noun], ({ head = '', isUnit, qualities, content }) =>
    isUnit || !/^\p{Ll}/u.test(head)
      ? undefined
      : {
          class: 'goods',
          name: [...qualities.map(({ name }) => name), head, content ?? ''].join(' ').trim(),
        },
  ),
);

export const oneOfGoods: Parser<Label> = shared(() =>
  keeping(goods, ({ tokens }, start) => /^(?:an?|u[mn]a?)$/.test(tokens[start]?.text ?? '')),
);
