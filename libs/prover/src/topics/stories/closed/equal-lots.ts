// Several stocks in as many equal lots as can be made, and the fewest things that fill packs of several sizes.
import { binary, call, type Expr } from '@quaestio/math';
import { either, keeping, lookUp, optional, type Parser } from '../../../grammar/parser.js';
import { anyNumberOf, itself, perhaps, phrase, repeated, rule } from '../../../grammar/rule.js';
import { defineWords } from '../../../words/word.js';
import { w as small } from '../lexicon/words.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import type { Thing } from '../meaning/things.js';
import { type Noun, noun } from '../syntax/amounts.js';
import { number } from '../syntax/numbers.js';
import { type Mention, party } from '../syntax/parties.js';
import { aboveZero, defineClosedFrame, onlyOne, theOneParty } from './closed-frame.js';

const w = defineWords({
  having: { en: 'has|have', pt: 'tem', es: 'tiene' },
  wishes: { en: '{want,wish}{,s,es} to|would like to', pt: 'quer|deseja', es: 'quiere|desea' },
  make: { en: 'make|create|prepare|form', pt: 'fazer|montar|formar', es: 'hacer|formar|preparar' },
  making: { en: 'is {making,creating,preparing}', pt: '', es: '' },
  putThem: { en: '{put,divide,arrange,pack,split} them {in,into}', pt: '', es: '' },
  identical: { en: 'identical', pt: 'iguais|idêntic{o,a}s', es: 'iguales|idéntic{o,a}s' },
  noneLeft: {
    en: 'with {none,nothing} left{, over}|using {all of them,them all}|without any left{,overs, over}',
    pt: 'sem {sobrar,que sobre} {nada,nenhum,nenhuma}',
    es: 'sin que sobre {nada,ninguno,ninguna}',
  },
  withNo: { en: 'with no', pt: '', es: '' },
  which: { en: 'that', pt: 'que', es: 'que' },
  anything: { en: 'items|things|supplies', pt: '', es: '' },
  useAll: { en: 'use {all of them,them all,all the items,all of the items}', pt: '', es: '' },
  or: { en: 'or', pt: '', es: '' },
  most: {
    en: 'the {greatest,largest,maximum} {,possible }number of',
    pt: 'o {maior número,número máximo} de',
    es: 'el {mayor número,número máximo} de',
  },
  fewest: {
    en: 'the {least,smallest,minimum,fewest} {,possible }number of',
    pt: 'o {menor número,número mínimo} de',
    es: 'el {menor número,número mínimo} de',
  },
  buy: { en: 'buy|purchase', pt: 'comprar', es: 'comprar' },
  obliged: {
    en: 'must|should|can|could|will {need,have} to|{needs,has} to',
    pt: 'deve|precisa',
    es: 'debe|tiene que',
  },
  asManyOfEach: {
    en: 'the same number of each',
    pt: 'a mesma quantidade de cada',
    es: 'la misma cantidad de cada un{o,a}',
  },
});

interface Fact {
  who?: Mention;
  stock?: { size: Expr; of: Noun };
  pack?: { size: Expr; of: Noun; name: Noun };
  lots?: Noun;
  /** Nothing is left of these, or of anything. */
  usedUp?: Noun[];
  /** As many are wanted of each of these, or of all. */
  matched?: Noun[];
  most?: Noun;
  fewest?: Noun;
}

function sentence(): Parser<Fact[]> {
  const person = rule([optional(party)], (who): Fact => ({ who }));
  const stock = rule([number, noun], (size, of): Fact => ({ stock: { size, of } }));
  const sort = keeping(noun, (input, start) => lookUp(w.anything)(input, start).length === 0);
  const usedUp = anyNumberOf(
    either<Fact>(
      rule([',?', w.noneLeft], () => ({ usedUp: [] })),
      rule([',?', w.withNo, w.anything, small.leftOver], () => ({ usedUp: [] })),
      rule([',?', w.withNo, repeated(sort, w.or), small.leftOver], (all) => ({ usedUp: all })),
    ),
  );
  const lots = either(rule([w.identical, noun], itself), rule([noun, w.identical], itself));
  const matched = either<Fact>(
    rule([w.asManyOfEach], () => ({ matched: [] })),
    rule([small.asMany, 'of', noun, ['and', small.as], noun], (a, b) => ({ matched: [a, b] })),
  );
  return either<Fact[]>(
    rule([person, w.having, repeated(stock, [',', 'and', phrase(',', 'and')])], (who, all) => [
      who,
      ...all,
    ]),
    rule(
      [person, [phrase(w.wishes, [w.make, w.putThem]), w.making], lots, usedUp],
      (who, name, rest) => [who, { lots: name }, ...rest],
    ),
    rule(
      [
        small.whatIs,
        w.most,
        either(noun, lots),
        perhaps(w.which),
        person,
        small.can,
        w.make,
        usedUp,
      ],
      (most, who, rest) => [{ most }, who, ...rest],
    ),
    rule([person, w.wishes, w.make, 'all', noun, w.identical, usedUp], (who, name, rest) => [
      who,
      { lots: name },
      ...rest,
    ]),
    rule([person, w.wishes, w.useAll], (who) => [who, { usedUp: [] }]),
    rule([noun, small.comeIn, noun, 'of', number], (of, name, size) => [
      { pack: { size, of, name } },
    ]),
    rule([person, w.wishes, [w.buy, w.having], matched], (who, all) => [who, all]),
    rule(
      [
        small.whatIs,
        w.fewest,
        noun,
        perhaps(w.which),
        person,
        w.obliged,
        w.buy,
        optional(rule([small.toHave, matched], itself)),
      ],
      (fewest, who, all) => [{ fewest }, who, all ?? {}],
    ),
  );
}

function setUp(facts: Fact[], scene: Scene): Sought {
  const { things, setUp: equations } = scene;
  const one = <Key extends keyof Fact>(key: Key) => onlyOne(facts.map((fact) => fact[key]));
  const thingOf = (what: Noun) => things.of({ size: 'asked', noun: what });
  const stocks = facts.flatMap(({ stock }) => stock ?? []);
  const packs = facts.flatMap(({ pack }) => pack ?? []);
  const [most, fewest] = [one('most'), one('fewest')];
  const all = most ? stocks : packs;
  if (all.length < 2 || all.length < stocks.length + packs.length || (most && fewest))
    return misfit('it tells of no equal lots');
  theOneParty(
    facts.map(({ who }) => who),
    scene,
  );
  const sorts = all.map(({ of }) => thingOf(of));
  const areApart = sorts.every(
    (sort, index) =>
      !sort.isUnit && sorts.slice(0, index).every((other) => !things.mayOverlap(sort, other)),
  );
  const isOfAll = (named: Noun[] | undefined) =>
    named?.length === 0 ||
    sorts.every((sort) => named?.some((what) => things.covers(thingOf(what), sort)));
  if (!areApart) doubt('which things are among which');
  const sizes = all.map(({ size }) => equations.within(equations.told(aboveZero(size)), true));
  const answer = (thing: Thing, value: Expr) =>
    scene.answer({ size: 'asked', thing }, value, small.total);

  if (most) {
    const lots = one('lots');
    // Vases may be what the lots go into.
    const isNew = sorts.every(
      (sort) => !things.isContainer(sort) && !things.mayOverlap(sort, thingOf(most)),
    );
    if (
      !lots ||
      !isNew ||
      thingOf(lots) !== thingOf(most) ||
      !isOfAll(one('usedUp')) ||
      one('matched')
    )
      doubt('whether all are in the groups');
    return answer(thingOf(most), call('gcd', ...sizes));
  }
  if (!fewest || !isOfAll(one('matched')) || (one('lots') ?? one('usedUp')))
    return doubt('how many are needed');
  const [asked, count] = [thingOf(fewest), call('lcm', ...sizes)];
  if (sorts.includes(asked)) return answer(asked, count);
  // "Packs of buns".
  const pack = packs.find(
    ({ name, of }) => thingOf(name).head === asked.head && thingOf(of).head === asked.content,
  );
  return pack ? answer(asked, binary(count, '/', pack.size)) : doubt('what is counted');
}

export const equalLots = defineClosedFrame(w, sentence, setUp);
