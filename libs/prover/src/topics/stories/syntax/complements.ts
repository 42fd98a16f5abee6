// The phrases that may only follow a verb.
import type { Input } from '../../../grammar/input.js';
import {
  either,
  keeping,
  lookUp,
  optional,
  type Parser,
  shared,
  table,
} from '../../../grammar/parser.js';
import { anyNumberOf, perhaps, phrase, rule } from '../../../grammar/rule.js';
import { NOUNS } from '../lexicon/nouns.js';
import { VERB_FORMS, VERBS } from '../lexicon/verbs.js';
import { w } from '../lexicon/words.js';
import { contrast, eachOne, goods, isMoney, oneOfGoods, perUnit, setting } from './adjuncts.js';
import { allOfThem, type Noun, noun, statedAmount } from './amounts.js';
import { number } from './numbers.js';
import { type Label, labelFrom, party } from './parties.js';
import { marking, type Slots } from './slots.js';
import { isJob, verbIn } from './verb-forms.js';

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

export const complement: Parser<Slots> = shared(() => {
  const isNoSetting = (input: Input, start: number) =>
    setting(input, start).every(
      ({ value }) =>
        !value.labels &&
        value.at?.kind !== 'place' &&
        value.at?.kind !== 'business' &&
        value.at?.kind !== 'person',
    );
  const aim = either<Pick<Label, 'name'>>(
    goods,
    rule([party], (one) => (one.kind === 'name' || one.kind === 'person' ? one : undefined)),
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
    rule([w.from, eachOne], (per) => ({ per, ...marking('fromEach') })),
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
    rule(
      [',?', perhaps(w.with), eachOne, w.holding, statedAmount, perhaps(w.inside)],
      (of, amount) => ({
        contents: { amount, of },
      }),
    ),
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
    rule([w.inOrderTo, verbIn('infinitive'), aim], (verb, { name }) =>
      name && (VERBS[verb].role === 'do' || verb === 'get' || verb === 'win')
        ? { labels: [{ class: 'goal', name: `${verb} ${name}` }] }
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
