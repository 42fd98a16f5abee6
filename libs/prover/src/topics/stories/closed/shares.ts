import { binary, type Expr, literal } from '@quaestio/math';
import { aToken, either, type Parser } from '../../../grammar/parser.js';
import { maybe, perhaps, phrase, repeated, rule } from '../../../grammar/rule.js';
import { folded } from '../../../values/terms.js';
import { defineWords, nameOfWord } from '../../../words/word.js';
import { w as small } from '../lexicon/words.js';
import { doubt, misfit } from '../meaning/refusals.js';
import { isCounted, type Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { nameOfThing } from '../meaning/things.js';
import { type Amount, askedAmount, type Noun, noun, statedAmount } from '../syntax/amounts.js';
import { number } from '../syntax/numbers.js';
import { type Mention, parties, party } from '../syntax/parties.js';
import { defineClosedFrame, onlyOne, theOneParty } from './closed-frame.js';

const w = defineWords({
  part: { en: 'part', pt: 'parte', es: 'parte' },
  share: {
    en: 'share{,d}|split|divide{,d}',
    pt: '{divid,repart}{em,iram}',
    es: '{,se }repart{en,ieron}',
  },
  areShared: {
    en: '{is,are,was,were} {shared,divided,split}',
    pt: '{são,foram} {dividid,repartid}{o,a}s',
    es: 'se reparten',
  },
  inRatio: {
    en: 'in {the,a} ratio{, of}',
    pt: 'na {razão,proporção}{, de}',
    es: 'en {la ,}{razón,proporción}{, de}',
  },
  ratioOf: { en: 'the ratio of', pt: 'a razão {entre,de}', es: 'la {razón,proporción} {entre,de}' },
  forEvery: { en: 'for every', pt: 'para cada', es: 'por cada' },
  gets: { en: '{get,receive}{,s}|got|received', pt: 'receb{e,eu,erá}', es: 'recib{e,ió,irá}' },
  having: { en: 'has|have', pt: 'tem', es: 'tiene' },
  thereAre: { en: 'there are|are there', pt: 'há|existem', es: 'hay' },
});

/** Who gets a share, or the thing that makes up a share. */
type Side = { who: Mention } | { what: Noun };

interface Fact {
  ratio?: { sides: Side[]; parts: Expr[] };
  /** With no side, it is of the whole, unless its noun is one of the sides. */
  amount?: Amount;
  side?: Side;
  isWhole?: true;
  place?: Mention;
}

function sentence(): Parser<Fact[]> {
  const parts = either(
    rule([repeated(number, [':', small.to])], (all) => (all.length > 1 ? all : undefined)),
    aToken(({ text }) => text.split(':').map((part) => literal(BigInt(part))), 'clock'),
  );
  const shared = (amount: Amount, people: Mention[], all: Expr[]): Fact[] => [
    { amount, isWhole: true },
    { ratio: { sides: people.map((who) => ({ who })), parts: all } },
  ];
  const place = either<Fact>(
    rule([small.at, party], (where) => ({ place: where })),
    rule([maybe()], () => ({})),
  );
  const helper = perhaps([small.does, small.did, small.will]);
  const counted = either(statedAmount, askedAmount);
  return either<Fact[]>(
    rule([parties, w.share, statedAmount, w.inRatio, parts], (people, amount, all) =>
      shared(amount, people, all),
    ),
    rule([parties, w.share, perhaps(small.some), small.money, w.inRatio, parts], (people, all) => [
      { ratio: { sides: people.map((who) => ({ who })), parts: all } },
    ]),
    rule([statedAmount, w.areShared, small.among, parties, w.inRatio, parts], shared),
    rule([w.areShared, statedAmount, small.among, parties, w.inRatio, parts], shared),
    rule([askedAmount, helper, party, w.gets], (amount, who) => [{ amount, side: { who } }]),
    rule([party, w.gets, statedAmount], (who, amount) => [{ amount, side: { who } }]),
    rule(
      [place, ',?', w.thereAre, number, noun, w.forEvery, number, noun, place],
      (before, a, one, b, other, after) => [
        before,
        after,
        { ratio: { sides: [{ what: one }, { what: other }], parts: [a, b] } },
      ],
    ),
    rule(
      [w.forEvery, number, noun, place, ',?', w.thereAre, number, noun],
      (a, one, where, b, other) => [
        where,
        { ratio: { sides: [{ what: one }, { what: other }], parts: [a, b] } },
      ],
    ),
    rule([askedAmount, w.gets, party], (amount, who) => [{ amount, side: { who } }]),
    rule(
      [
        place,
        ',?',
        w.ratioOf,
        noun,
        [small.to, 'and'],
        noun,
        place,
        phrase(small.is, 'of?'),
        parts,
      ],
      (before, a, b, after, all) => [
        before,
        after,
        { ratio: { sides: [{ what: a }, { what: b }], parts: all } },
      ],
    ),
    rule([party, w.having, statedAmount], (who, amount) => [{ amount }, { place: who }]),
    rule([askedAmount, perhaps(small.does), party, w.having], (amount, who) => [
      { amount },
      { place: who },
    ]),
    rule([w.thereAre, counted, perhaps(small.total), place], (amount, where) => [
      { amount },
      where,
    ]),
    rule([askedAmount, w.thereAre, perhaps(small.total), place], (amount, where) => [
      { amount },
      where,
    ]),
  );
}

/** Each share is so many parts, and the whole is all of them. */
function setUp(facts: Fact[], scene: Scene): Sought {
  const { setUp: equations, things, language } = scene;
  const ratio = onlyOne(facts.map((one) => one.ratio)) ?? misfit('it has no ratio');
  const places = facts.flatMap(({ place }) => place ?? []);
  theOneParty(places, scene);
  if (places.length > 0 && ratio.sides.some((side) => 'who' in side))
    misfit('a share is not what is had');
  const thingOf = (what: Noun) => things.of({ size: 'those', noun: what });
  const nameOf = (side: Side) =>
    'what' in side ? nameOfThing(thingOf(side.what)) : scene.cast.resolve(side.who).name;
  const names = ratio.sides.map(nameOf);
  if (names.length !== ratio.parts.length || new Set(names).size < names.length)
    doubt('which part is whose');
  const part = equations.unknown(nameOfWord(w.part)[language], false);
  const shares = ratio.parts.map((size) => binary(equations.told(size), '*', part));

  const measures = facts.flatMap(({ amount, side, isWhole }) => {
    if (!amount) return [];
    if (amount.degree ?? amount.isPart ?? amount.shareOf ?? amount.isFull)
      misfit('a share is compared');
    const thing = things.of(amount);
    const [a, b] = ratio.sides.flatMap((one) => ('what' in one ? thingOf(one.what) : []));
    const isOfKind =
      a &&
      b &&
      things.areApart(a, b) &&
      (things.makeUp(thing, [a, b]) ||
        [a, b].every((one) => one.head === thing.head && things.covers(thing, one)));
    const own = shares[names.indexOf(side ? nameOf(side) : nameOfThing(thing))];
    const value =
      (isWhole ?? isOfKind) ? folded('+', shares) : (own ?? doubt('which part is meant'));
    return { amount, thing, value, label: side && nameOf(side) };
  });
  const [known, asked, ...others] = measures.sort(
    (a, b) => Number(a.amount.size === 'asked') - Number(b.amount.size === 'asked'),
  );
  if (typeof known?.amount.size !== 'object' || asked?.amount.size !== 'asked' || others.length > 0)
    return misfit('it asks for no share');
  if (asked.label && asked.thing.head !== known.thing.head) doubt('what is shared');
  for (const share of shares) equations.within(share, isCounted(known.thing));
  equations.equate(known.value, equations.told(known.amount.size));
  return scene.answer(
    { size: 'asked', dimension: asked.amount.dimension, thing: asked.thing },
    asked.value,
    asked.label,
  );
}

export const shares = defineClosedFrame(w, sentence, setUp);
