// Things that happen at steady intervals, and when they next happen together.
import { call } from '@quaestio/math';
import { either, lookUp, optional, type Parser, table } from '../../../grammar/parser.js';
import { itself, perhaps, phrase, rule } from '../../../grammar/rule.js';
import { defineTable, defineWords, type Word } from '../../../words/word.js';
import { w as small } from '../lexicon/words.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { isTime, type Thing } from '../meaning/things.js';
import { noun, unitName } from '../syntax/amounts.js';
import { parties, party } from '../syntax/parties.js';
import {
  aboveZero,
  agreed,
  aThing,
  defineClosedFrame,
  type Measured,
  measured,
  onlyOne,
} from './closed-frame.js';

const EVENTS = {
  ring: {
    en: 'ring{,s}|rang|chime{,s,d}|beep{,s,ed}',
    pt: 'toca{,m,ram,rão}|tocar',
    es: 'suena{,n}|sonar{,on,án}',
  },
  flash: {
    en: 'flash{,es,ed}|blink{,s,ed}',
    pt: 'pisca{,m,ram,rão}|piscar',
    es: 'parpadea{,n,ron,rán}|se enciende{,n}',
  },
  leave: {
    en: 'leave{,s}|left|depart{,s,ed}',
    pt: 'sai{,r,ram,rão}|saem|parte{,m}|partir{,am,ão}',
    es: 'sale{,n}|salieron|saldrán|salir',
  },
  pass: {
    en: 'pass{,es,ed}|arrive{,s,d}',
    pt: 'passa{,m,ram,rão}|passar',
    es: 'pasa{,n,ron,rán}|pasar',
  },
  visit: {
    en: 'visit{,s,ed}|{go,goes,went} to',
    pt: 'visita{,m,ram,rão}|visitar',
    es: 'visita{,n,ron,rán}|visitar',
  },
  swim: { en: 'swim{,s}|swam|{go,goes,went} swimming', pt: '', es: '' },
  run: { en: 'run{,s}|ran|jog{,s,ged}', pt: '', es: '' },
};

const events: Word = defineTable('events', (language) =>
  Object.fromEntries(Object.entries(EVENTS).map(([name, forms]) => [name, forms[language]])),
);

const w = defineWords({
  every: { en: 'every|once every', pt: 'a cada', es: 'cada' },
  second: { en: 'another|the other|a second', pt: '{,o ,a }outr{o,a}', es: '{,el ,la }otr{o,a}' },
  allOfThem: { en: 'they|they all', pt: 'el{e,a}s', es: '' },
  both: { en: 'they both|both', pt: 'amb{o,a}s|os dois', es: 'amb{o,a}s|l{o,a}s dos' },
  atOnce: {
    en: 'together|at the same time|on the same day',
    pt: 'junt{o,a}s|ao mesmo tempo|no mesmo dia',
    es: 'junt{o,a}s|a la vez|al mismo tiempo|el mismo día',
  },
  today: { en: 'today', pt: 'hoje', es: 'hoy' },
  now: { en: 'now|right now', pt: 'agora', es: 'ahora' },
  again: { en: 'again|next', pt: 'novamente|de novo', es: 'de nuevo|otra vez' },
  willAgain: { en: '', pt: 'voltarão a', es: 'volverán a' },
  coincide: { en: '', pt: 'coincidir{,am,ão}|coincidem', es: 'coincid{en,ieron,ir,irán}' },
  hence: { en: 'in|after', pt: 'daqui a|depois de|após|em', es: 'dentro de|al cabo de|en' },
  until: { en: '{will it be,will pass} {until,before}', pt: '', es: '' },
});

interface Fact {
  event?: string;
  object?: string;
  names?: string[];
  period?: Measured;
  isPair?: true;
  /** When they last happened together. */
  start?: 'today' | 'now';
  asked?: string;
}

function sentence(): Parser<Fact[]> {
  const one = either<string>(
    rule([party], (who) => (who.kind === 'pronoun' ? undefined : who.name)),
    rule([[small.one, 'a', 'the'], noun], ({ head, qualities }) =>
      [...qualities.map(({ name }) => name), head].join(' '),
    ),
    rule([w.second, optional(noun)], (what) => `${what?.head ?? ''} 2`),
  );
  const event = rule(
    [
      lookUp(events),
      optional(rule([perhaps([small.his, small.her, small.whose]), aThing], itself)),
    ],
    (name, object): Fact => ({ event: name, object }),
  );
  const all = either<Fact>(
    rule([perhaps(w.allOfThem)], () => ({})),
    rule([w.both], () => ({ isPair: true as const })),
    rule([parties], (everyone) => {
      const names = everyone.flatMap((who) => (who.kind === 'pronoun' ? [] : who.name));
      return names.length > 1 && names.length === everyone.length ? { names } : undefined;
    }),
  );
  const jointly = either<Fact>(
    rule([event, perhaps(w.again), w.atOnce], itself),
    rule([w.coincide], () => ({})),
  );
  const asked = either(
    rule([w.hence, small.howMany, unitName, perhaps(small.will)], itself),
    rule([small.howMany, unitName, w.until], itself),
  );
  const start = optional(table(w, { today: 'today', now: 'now' }));
  return either<Fact[]>(
    rule([one, optional(event), w.every, measured], (name, what, period) => [
      { ...what, names: [name], period },
    ]),
    rule([start, all, jointly, start], (before, who, what, after) => [
      { ...who, ...what, start: before ?? after },
    ]),
    rule(
      [asked, all, [phrase(w.willAgain), perhaps(w.again)], jointly, perhaps(w.again)],
      (unit, who, what) => [{ ...who, ...what, asked: unit }],
    ),
  );
}

function setUp(facts: Fact[], scene: Scene): Sought {
  const periods = facts.flatMap(({ period }) => period ?? []);
  const head =
    agreed([...periods.map(({ unit }) => unit), onlyOne(facts.map(({ asked }) => asked)) ?? '']) ??
    '';
  const unit: Thing = { head, isUnit: true, qualities: [] };
  const names = facts.flatMap((one) => (one.period ? (one.names ?? []) : []));
  if (!isTime(unit) || !agreed(facts.map(({ event }) => event)) || periods.length < 2)
    misfit('it tells of no intervals');
  agreed(facts.map(({ object }) => object));
  const areAllMeant = facts.every(
    (one) => one.period ?? (one.names ?? names).toSorted().join() === names.toSorted().join(),
  );
  const isMiscounted = facts.some(({ isPair }) => isPair) && names.length > 2;
  if (!areAllMeant || isMiscounted || new Set(names).size < names.length) doubt('who "they" are');
  const start = onlyOne(facts.map((one) => one.start));
  if (!start || (start === 'today' && !['day', 'week'].includes(head))) doubt('when they start');
  const sizes = periods.map(({ size }) =>
    scene.setUp.within(scene.setUp.told(aboveZero(size)), true),
  );
  return scene.answer({ size: 'asked', thing: unit }, call('lcm', ...sizes), w.atOnce);
}

export const cycles = defineClosedFrame({ ...w, events }, sentence, setUp);
