// A length that is cut into equal pieces, or has a piece cut off.
import { binary, type Expr } from '@quaestio/math';
import { either, optional, type Parser } from '../../../grammar/parser.js';
import { flag, itself, maybe, perhaps, phrase, rule } from '../../../grammar/rule.js';
import { defineWords, nameOfWord } from '../../../words/word.js';
import { w as small } from '../lexicon/words.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { isLength, type Thing } from '../meaning/things.js';
import { number } from '../syntax/numbers.js';
import { type Mention, party } from '../syntax/parties.js';
import {
  agreed,
  defineClosedFrame,
  type Measured,
  measured,
  onlyOne,
  type Named,
  namedIn,
  theOneParty,
  theOneThing,
} from './closed-frame.js';

const w = defineWords({
  stuff: {
    en: 'rope|ribbon|string|wire|board|plank|pipe|cord|tape|yarn|stick|log|cable|thread',
    pt: 'corda|fita|barbante|fio|arame|tábua|cano',
    es: 'cuerda|cinta|alambre|cable|listón|tubo|hilo',
  },
  piece: {
    en: 'piece{,s}|part{,s}',
    pt: 'pedaço{,s}|parte{,s}',
    es: 'trozo{,s}|pedazo{,s}|parte{,s}',
  },
  having: { en: 'has|had|bought', pt: 'tem|comprou', es: 'tiene|compró' },
  measuring: { en: '{,that }{is,was}', pt: 'mede|tem', es: 'mide' },
  long: { en: 'long', pt: 'de comprimento', es: 'de {largo,longitud}' },
  cuts: { en: 'cut{,s}', pt: '{,a ,o }cort{a,ou}', es: '{,la ,lo }cort{a,ó}' },
  isCut: { en: '{is,was} cut', pt: '{é,foi} cortad{o,a}', es: 'se cort{a,ó}' },
  off: { en: 'off', pt: '', es: '' },
  equal: { en: 'equal', pt: 'iguais', es: 'iguales' },
  howLongIs: {
    en: 'how long {is,was}|what is the length of',
    pt: 'quanto mede|qual é o comprimento de',
    es: 'cuánto mide',
  },
  obtained: { en: 'are there|can be cut', pt: 'são obtid{o,a}s', es: 'se obtienen|salen' },
  obtain: { en: 'get|have|make|cut', pt: '', es: '' },
});

interface Fact {
  who?: Mention;
  stuff?: Named;
  whole?: Measured;
  count?: Expr;
  each?: Measured;
  removed?: Measured;
  asked?: 'each' | 'count' | 'rest';
}

function sentence(): Parser<Fact[]> {
  const named = namedIn(w.stuff);
  const isNew = either(
    rule(['a'], () => true),
    rule([maybe('the')], () => false),
  );
  const stuff = rule([isNew, perhaps(w.piece, 'of'), named], (isFirst, name): Fact => ({
    stuff: { name, isNew: isFirst },
  }));
  const it = either<Fact>(
    stuff,
    rule([small.it], () => ({})),
  );
  const person = rule([optional(party)], (who): Fact => ({ who }));
  const length = rule([measured, perhaps(w.long)], itself);
  const pieces = either<Fact>(
    rule([number, flag(w.equal), w.piece, flag(w.equal)], (count, isBefore, isAfter) =>
      isBefore || isAfter ? { count } : undefined,
    ),
    rule(
      [w.piece, perhaps(['of', phrase(small.apiece)]), length, perhaps(small.apiece)],
      (each) => ({ each }),
    ),
  );
  const into = [small.into, small.within];
  return either<Fact[]>(
    rule([stuff, w.measuring, length], (one, whole) => [one, { whole }]),
    rule([person, w.having, stuff, perhaps([w.measuring, 'of']), length], (who, one, whole) => [
      who,
      one,
      { whole },
    ]),
    rule([person, w.having, measured, 'of', named], (who, whole, name) => [
      who,
      { stuff: { name, isNew: true } },
      { whole },
    ]),
    rule([person, w.cuts, optional(it), into, pieces], (who, one, how) => [who, one ?? {}, how]),
    rule([optional(it), w.isCut, into, pieces], (one, how) => [one ?? {}, how]),
    rule([person, w.cuts, w.off, measured], (who, removed) => [who, { removed }]),
    rule([w.howLongIs, 'each', w.piece], (): Fact[] => [{ asked: 'each' }]),
    rule([w.howLongIs, it, small.now], (one): Fact[] => [one, { asked: 'rest' }]),
    rule([small.howMany, w.piece, w.obtained], (): Fact[] => [{ asked: 'count' }]),
    rule(
      [small.howMany, w.piece, [small.does, small.did, small.will, small.can], person, w.obtain],
      (who): Fact[] => [who, { asked: 'count' }],
    ),
  );
}

function setUp(facts: Fact[], scene: Scene): Sought {
  const one = <Key extends keyof Fact>(key: Key) => onlyOne(facts.map((fact) => fact[key]));
  const [whole, count, each, removed, asked] = [
    one('whole'),
    one('count'),
    one('each'),
    one('removed'),
    one('asked'),
  ];
  const unit: Thing = {
    head: agreed([whole?.unit, each?.unit, removed?.unit]) ?? '',
    isUnit: true,
    qualities: [],
  };
  const stuff = theOneThing(facts.map((fact) => fact.stuff));
  if (!whole || !asked || !isLength(unit)) return misfit('it tells of no length');
  theOneParty(
    facts.map(({ who }) => who),
    scene,
  );
  if (!facts.find((fact) => fact.whole ?? fact.count ?? fact.each ?? fact.removed)?.whole)
    doubt('what happened first');
  const [size, ...others] = [count, each?.size, removed?.size].filter(
    (value) => value !== undefined,
  );
  const isFor = { each: count, count: each, rest: removed }[asked];
  if (!size || !isFor || others.length > 0) return doubt('how it is cut');
  const { setUp: equations } = scene;
  const value = binary(
    equations.told(whole.size),
    asked === 'rest' ? '-' : '/',
    equations.within(equations.told(size), asked === 'each'),
  );
  const pieces: Thing = { head: nameOfWord(w.piece)[scene.language], qualities: [] };
  return scene.answer(
    asked === 'count'
      ? { size: 'asked', thing: pieces }
      : { size: 'asked', thing: unit, dimension: 'distance' },
    value,
    stuff,
  );
}

export const cuts = defineClosedFrame(w, sentence, setUp);
