// Two or more sorts that each add so much to a total: coins, tickets, legs, wheels.
import { binary, enclose, type Expr, literal } from '@quaestio/math';
import { either, keeping, optional, type Parser, table } from '../../../grammar/parser.js';
import { itself, maybe, perhaps, phrase, repeated, rule } from '../../../grammar/rule.js';
import { folded } from '../../../values/terms.js';
import { defineWords } from '../../../words/word.js';
import { isSameNoun } from '../lexicon/plurals.js';
import { w as small } from '../lexicon/words.js';
import { comparedWith } from '../meaning/ledger.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { isSameThing, type Thing } from '../meaning/things.js';
import { type Amount, type Noun, noun, statedAmount } from '../syntax/amounts.js';
import { type Mention, party } from '../syntax/parties.js';
import { agreed, defineClosedFrame, type Measured, money, onlyOne } from './closed-frame.js';
import { WORTHS } from './worths.js';

const w = defineWords({
  having: { en: 'has|have|had|contains', pt: 'tem', es: 'tiene' },
  thereAre: {
    en: 'there {are,were}|{are,were} there',
    pt: 'há|existem|contam-se',
    es: 'hay|se cuentan',
  },
  selling: { en: 'sold|sell{,s}', pt: 'vendeu', es: 'vendió' },
  buying: { en: 'bought|buy{,s}', pt: 'comprou', es: 'compró' },
  wereSold: { en: '{were,are} sold', pt: 'foram vendid{o,a}s', es: 'se {vendieron,han vendido}' },
  costs: { en: 'cost{,s}', pt: 'custa{,m}', es: 'cuesta{,n}' },
  worth: { en: 'worth|totaling|with a {,total }value of', pt: 'totalizando', es: '' },
  areWorth: {
    en: '{they,the coins} are worth|{the,their} total value is|the {,total }value of the coins is',
    pt: '',
    es: '',
  },
  madeUpOf: { en: 'all|consisting of|made up of', pt: 'entre', es: 'entre' },
  quarters: { en: 'quarter{,s}', pt: '', es: '' },
});

interface Fact {
  who?: Mention;
  deed?: 'have' | 'sell' | 'buy';
  /** These are all the sorts that there are. */
  sorts?: Noun[];
  price?: Measured & { of: Noun };
  amount?: Amount;
  than?: Noun;
  asked?: Noun;
}

function sentence(): Parser<Fact[]> {
  // A quarter is a fraction too, so it is no free noun.
  const sort = either<Noun>(
    noun,
    rule([w.quarters], () => ({ head: 'quarters', qualities: [] })),
  );
  const counted = either<Amount>(
    statedAmount,
    rule([statedAmount, w.quarters], (one) =>
      one.noun ? undefined : { ...one, noun: { head: 'quarters', qualities: [] } },
    ),
  );
  const sorts = rule([sort, 'and', sort], (a, b): Fact => ({ sorts: [a, b] }));
  const amount = rule([counted], (one): Fact => ({ amount: one }));
  const place = rule([optional(rule([small.at, party], itself))], (who): Fact => ({ who }));
  const deed = table(w, { having: 'have', selling: 'sell', buying: 'buy' });
  const total = perhaps(',?', small.total, ',?');
  const detail = either<Fact>(
    rule([',?', [w.worth, small.for], amount], itself),
    rule([',?', [w.madeUpOf, small.within], sorts], itself),
  );
  const details = rule([optional(repeated(detail))], (all) => all ?? []);
  const held = either<Fact[]>(
    rule([perhaps(small.only), sorts], (one) => [one]),
    rule([repeated(amount, [',', 'and', phrase(',', 'and')]), total, details], (all, more) => [
      ...all,
      ...more,
    ]),
    rule([counted, [small.than, small.as], sort], (one, than) =>
      one.degree ? [{ amount: one, than }] : undefined,
    ),
  );
  const asked = rule([small.howMany, sort], (one): Fact => ({ asked: one }));
  const priced = keeping(noun, ({ tokens }, start) => /^\p{L}/u.test(tokens[start]?.text ?? ''));
  return either<Fact[]>(
    rule([maybe(['a', 'each']), priced, w.costs, money, perhaps(small.apiece)], (of, price) => [
      { price: { ...price, of } },
    ]),
    rule([total, party, deed, held], (who, verb, all) => [{ who, deed: verb }, ...all]),
    rule([place, ',?', total, w.thereAre, held, place], (before, all, after): Fact[] => [
      before,
      after,
      { deed: 'have' },
      ...all,
    ]),
    rule([amount, w.wereSold, details], (one, more): Fact[] => [one, { deed: 'sell' }, ...more]),
    rule([w.areWorth, amount], (one) => [one]),
    rule([asked, [small.does, small.did], party, deed, total], (one, who, verb) => [
      one,
      { who, deed: verb },
    ]),
    rule(
      [asked, table(w, { thereAre: 'have', wereSold: 'sell' }), total, place],
      (one, verb, where) => [one, { deed: verb }, where],
    ),
  );
}

/** The sorts of a story, with what one of each adds to the total. */
interface Assortment {
  sorts: { thing: Thing; worth: Expr }[];
  /** Does this count all the sorts together? */
  isAll: (thing: Thing) => boolean;
  /** How many of the worths' unit there are in this, if it is a unit of the total. */
  scaleOf: (thing: Thing) => number | undefined;
}

function priced(prices: NonNullable<Fact['price']>[], scene: Scene): Assortment {
  const sorts = prices.map(({ of, size }) => ({
    thing: thingOf(of, scene),
    worth: scene.setUp.told(size),
  }));
  const unit = agreed(prices.map((one) => one.unit));
  const [a, b, ...others] = sorts.map(({ thing }) => thing);
  if (!a || !b || others.length > 0 || a.head !== b.head || !scene.things.areApart(a, b))
    return misfit('it tells of no two sorts');
  return {
    sorts,
    isAll: (thing) => scene.things.covers(thing, a) && scene.things.covers(thing, b),
    scaleOf: ({ head }) => (head === unit ? 1 : undefined),
  };
}

function wellKnown(things: readonly Thing[], { language }: Scene): Assortment {
  const isAmong = (words: string, { head, qualities, content }: Thing) =>
    qualities.length === 0 &&
    !content &&
    words.split(' ').some((word) => isSameNoun(word, head, language));
  for (const { units, all, each } of WORTHS[language]) {
    const sorts = things.flatMap((thing) =>
      Object.entries(each).flatMap(([name, worth]) =>
        isAmong(name, thing) ? { thing, worth: literal(worth) } : [],
      ),
    );
    if (sorts.length < 2) continue;
    return {
      sorts,
      isAll: (thing) => isAmong(all, thing),
      scaleOf: (thing) => (isAmong(units, thing) ? (thing.head === '$' ? 100 : 1) : undefined),
    };
  }
  return misfit('it tells of no two sorts');
}

const thingOf = (what: Noun, { things }: Scene) => things.of({ size: 'asked', noun: what });

function setUp(facts: Fact[], scene: Scene): Sought {
  const { setUp: equations } = scene;
  agreed(facts.map(({ deed }) => deed));
  const asked = thingOf(
    onlyOne(facts.map((one) => one.asked)) ?? misfit('it asks for no sort'),
    scene,
  );
  const amounts = facts.flatMap(({ amount, than }) =>
    amount
      ? {
          ...amount,
          owner: undefined,
          thing: thingOf(amount.noun ?? misfit('it is unclear what is counted'), scene),
          than,
        }
      : [],
  );
  const listed = onlyOne(facts.map(({ sorts }) => sorts))?.map((one) => thingOf(one, scene));
  const prices = facts.flatMap(({ price }) => price ?? []);
  const { sorts, isAll, scaleOf } =
    prices.length > 0
      ? priced(prices, scene)
      : wellKnown(listed ?? amounts.map(({ thing }) => thing), scene);
  // Unless the sorts are listed or priced, there may be others, so only what they come to can be asked.
  const isSum = !listed && prices.length === 0;
  const isPlain = amounts.every(
    ({ size, isPart, shareOf, degree, than }) =>
      typeof size === 'object' && !isPart && !shareOf && Boolean(degree) === Boolean(than),
  );
  if (
    !isPlain ||
    (listed && prices.length > 0) ||
    (isSum && (!scaleOf(asked) || sorts.length < amounts.length))
  )
    misfit('it tells of no two sorts');
  agreed(
    facts.map(
      ({ who }) =>
        who &&
        scene.cast.resolve(who.kind === 'pronoun' ? who : { ...who, isIndefinite: undefined }),
    ),
  );
  if (new Set(sorts.map(({ thing }) => thing)).size < sorts.length)
    doubt('whether two deeds are one');

  const counts = sorts.map((one) => ({
    ...one,
    count: equations.unknown(scene.label(one.thing, small.total), true),
  }));
  const valueOf = (thing: Thing): Expr => {
    const own = counts.find((one) => isSameThing(one.thing, thing));
    if (own) return own.count;
    if (isAll(thing))
      return folded(
        '+',
        counts.map(({ count }) => count),
      );
    const scale = scaleOf(thing) ?? misfit('it is unclear what is counted');
    const total = folded(
      '+',
      counts.map(({ count, worth }) => binary(worth, '*', count)),
    );
    return scale === 1 ? total : binary(enclose(total), '/', literal(scale));
  };
  for (const amount of amounts) {
    const size = equations.told(
      typeof amount.size === 'object' ? amount.size : misfit('a number is needed'),
    );
    if (amount.gap) equations.told(amount.gap.size);
    equations.equate(
      valueOf(amount.thing),
      amount.than ? comparedWith(valueOf(thingOf(amount.than, scene)), amount) : size,
    );
  }
  return scene.answer({ size: 'asked', thing: asked }, valueOf(asked), small.total);
}

export const assortments = defineClosedFrame(w, sentence, setUp);
