// The phrases around a verb. Each fills a slot, and a frame must take up every slot that is filled.
import {
  either,
  keeping,
  lookUp,
  optional,
  type Parser,
  shared,
  table,
} from '../../../grammar/parser.js';
import { anyNumberOf, itself, maybe, perhaps, phrase, rule } from '../../../grammar/rule.js';
import { NOUNS } from '../lexicon/nouns.js';
import { VERB_FORMS, VERBS } from '../lexicon/verbs.js';
import { w } from '../lexicon/words.js';
import { allOfThem, type Amount, AN_ARTICLE, type Noun, noun, statedAmount } from './amounts.js';
import { number } from './numbers.js';
import { type Label, labelFrom, party, possessor } from './parties.js';
import { marking, type Slots } from './slots.js';
import { isJob, verbIn } from './verb-forms.js';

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

const perUnit: Parser<Noun> = rule([[w.per, '/'], noun], itself);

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
    rule([[w.within, w.during, w.for, w.forAll, w.among], statedAmount], (scope) =>
      isMoney(scope) || !scope.noun ? undefined : { scope },
    ),
    rule([[w.within, w.during], 'a', noun], (what) =>
      what.isUnit && !isMoney({ noun: what })
        ? { scope: { size: AN_ARTICLE, noun: what } }
        : undefined,
    ),
    rule([[w.with, w.for], statedAmount], (price) => (isMoney(price) ? { price } : undefined)),
  ),
);

export const isMoney = ({ noun: what }: Pick<Amount, 'noun'>): boolean =>
  what?.isUnit === true && /\p{Sc}/u.test(what.head ?? '');

/** What follows "than". */
export const contrast: Parser<NonNullable<Slots['than']>> = shared(() => {
  const repeatedVerb = { parse: optional(rule([[w.does, w.did, w.has]], () => true)) };
  return either<NonNullable<Slots['than']>>(
    rule([party, repeatedVerb], (who) => (who.kind === 'opaque' ? undefined : { subject: [who] })),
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

function groupsOf(): Parser<Slots['groups']> {
  const having = [w.with, 'of'] as const;
  return either<Slots['groups']>(
    rule([noun, 'of', statedAmount], (what, size) => ({ noun: what, size })),
    rule([noun, having, statedAmount, [phrase(w.at, w.eachOfThem), w.apiece]], (what, size) => ({
      noun: what,
      size,
    })),
    rule([noun, having, statedAmount, w.at, eachOne], (what, size, each) => ({
      noun: what,
      size,
      each,
    })),
  );
}

/** What may only follow the verb. */
export const complement: Parser<Slots> = shared(() => {
  const isNoSetting = (input: Parameters<typeof setting>[0], start: number) =>
    setting(input, start).every(
      ({ value }) =>
        !value.labels &&
        value.at?.kind !== 'place' &&
        value.at?.kind !== 'business' &&
        value.at?.kind !== 'person',
    );
  const quality = rule([anyNumberOf(labelFrom(NOUNS.qualities))], (all) =>
    all.length === 1 ? { qualities: all } : undefined,
  );
  return either<Slots>(
    setting,
    rule(
      [
        table(w, {
          apiece: 'apiece',
          away: 'away',
          inside: 'inside',
          inChange: 'inChange',
        }),
      ],
      marking,
    ),
    rule([w.to, party], (to) => ({ to })),
    rule([w.among, allOfThem], (scope) => ({ scope })),
    rule([w.into, party], (at) => ({ at })),
    rule([[w.into, w.to, w.for], eachOne], (per) => ({ per })),
    rule([w.for, eachOne, [w.he, w.she, w.they], lookUp(VERB_FORMS)], (per, form) => ({
      per,
      perDeed: form.split(' ')[0],
    })),
    rule([w.to, 'each', 'of?', perhaps([w.his, w.her, w.whose, 'the']), statedAmount], (scope) => ({
      scope,
      ...marking('apiece'),
    })),
    rule([w.apiece, w.to, statedAmount], (scope) => ({ scope, ...marking('apiece') })),
    rule([',?', w.with, statedAmount, [w.apiece, phrase(w.at, w.eachOfThem)]], (amount) => ({
      contents: { amount },
    })),
    rule([',?', w.with, statedAmount, w.at, eachOne], (amount, of) => ({
      contents: { amount, of },
    })),
    rule([',?', perhaps(w.with), eachOne, w.holding, statedAmount], (of, amount) => ({
      contents: { amount, of },
    })),
    rule([',?', w.eachOfThem, [w.holding, w.with], statedAmount], (amount) => ({
      contents: { amount },
    })),
    rule([w.thatHold, statedAmount, w.apiece], (amount) => ({ contents: { amount } })),
    rule([w.toMake, statedAmount], (scope) => ({ scope, ...marking('purpose') })),
    rule([w.from, party], (from) => ({ from })),
    rule([w.by, party], (agent) => ({ agent })),
    rule([w.than, contrast], (than) => ({ than })),
    keeping(
      rule(
        [table(w, { above: 'above', more: 'more', fewer: 'fewer' }), w.than, contrast],
        (degree, than) => ({ degree, than }),
      ),
      ({ dialect }) => dialect.language !== 'en',
    ),
    rule([w.as, contrast], (than) => ({ than: { ...than, isOfMultiple: true as const } })),
    rule([perUnit], (per) => ({ per })),
    rule([[w.into, w.at], number, w.equal, noun], (size, what) => ({
      scope: { size, noun: what },
      marks: ['equally' as const],
    })),
    rule([[w.into, w.at], groupsOf()], (groups) => ({ groups })),
    rule([w.atRate, statedAmount], (price) =>
      isMoney(price) ? { price, ...marking('priced') } : undefined,
    ),
    rule(
      [w.with, [w.aNoteOf, phrase('a')], statedAmount, { parse: optional(lookUp(w.note)) }],
      (price) => (isMoney(price) ? { price } : undefined),
    ),
    keeping(
      rule([w.on, goods], (label) => ({ labels: [label] })),
      isNoSetting,
    ),
    rule([w.attending, perhaps(['a', 'the', w.his, w.her]), labelFrom(NOUNS.times)], (label) =>
      label.class === 'event' ? { labels: [label] } : undefined,
    ),
    rule([labelFrom(NOUNS.poses)], (label) => ({ labels: [label] })),
    rule([w.toDo], (): Slots => ({ toDo: 'finish' })),
    rule([w.inOrderTo, verbIn('infinitive')], (toDo) => (isJob(toDo) ? { toDo } : undefined)),
    rule([w.for, party], (one) =>
      one.kind === 'name' || one.kind === 'person'
        ? { labels: [{ class: 'beneficiary', name: one.name }] }
        : undefined,
    ),
    rule([verbIn('gerund'), goods], (verb, { name }) =>
      VERBS[verb].role === 'do' || verb === 'sell'
        ? { labels: [{ class: 'means', name: `${verb} ${name}` }] }
        : undefined,
    ),
    rule([w.earlier], () => marking('earlier')),
    rule([w.not, either<Noun>(quality, noun)], (predicate) => ({ predicate, ...marking('not') })),
    rule([w.toSpend], () => marking('toSpend')),
    rule([w.toMake, goods], (label) => ({ labels: [label], marks: ['purpose' as const] })),
    rule([w.toMake, oneOfGoods], ({ name }): Slots => ({
      labels: [{ class: 'item', name }],
      marks: ['purpose'],
    })),
    rule([w.toHave, statedAmount], (target) => ({ target })),
    rule([quality], (predicate) => ({ predicate })),
    rule([noun], (predicate) =>
      /(?:s|men|ren)$/.test(predicate.head ?? '') ? { predicate } : undefined,
    ),
  );
});
