// Two or more sorts that each add so much to a total: coins, tickets, legs, wheels.
import { binary, enclose, type Expr, itemAt, literal } from '@quaestio/math';
import { folded } from '../../../values/terms.js';
import { isSameNoun } from '../lexicon/plurals.js';
import { w as small } from '../lexicon/words.js';
import { isPerson } from '../meaning/cast.js';
import { comparedWith } from '../meaning/ledger.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { isCash, isSameThing, type Thing } from '../meaning/things.js';
import type { Noun } from '../syntax/amounts.js';
import { type Fact, sentence, w } from './assortment-sentences.js';
import { agreed, defineClosedFrame, onlyOne, theOneParty } from './closed-frame.js';
import { WORTHS } from './worths.js';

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
  const sought = onlyOne(facts.map((one) => one.asked)) ?? misfit('it asks for no sort');
  const first = facts.map(({ sorts, price }) => sorts?.[0] ?? price?.of).find(Boolean);
  const asked = thingOf(sought === 'each' ? (first ?? misfit('it lists no sorts')) : sought, scene);
  const amounts = facts.flatMap(({ amount, than, worthOf }) =>
    amount
      ? {
          ...amount,
          owner: undefined,
          thing: thingOf(amount.noun ?? misfit('it is unclear what is counted'), scene),
          than,
          worthOf,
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
  const holder = theOneParty(
    facts.map(({ who }) => who),
    scene,
  );
  const isNamedFirst = facts
    .slice(
      0,
      facts.findIndex((one) => one.asked),
    )
    .some(({ who }) => who);
  // A farmer's legs are not those of the farmer's cows.
  const mayBeOwn = holder && isPerson(holder) && !isCash(asked) && scaleOf(asked) !== undefined;
  if ((holder && !isNamedFirst) || mayBeOwn) doubt('whose things are meant');
  // Money beside goods is not their price, and what some are worth is not what all are.
  const isOfAll = ({ thing, worthOf }: (typeof amounts)[number]) =>
    worthOf
      ? worthOf.every(({ noun: what }) => what && isAll(thingOf(what, scene)))
      : prices.length === 0 || !isCash(thing);
  if (!amounts.every(isOfAll) || (prices.length > 0 && isCash(asked)))
    doubt('what the money is for');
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
  if (sought === 'each')
    return { value: itemAt(counts, 0).count, others: counts.slice(1).map(({ count }) => count) };
  return scene.answer({ size: 'asked', thing: asked }, valueOf(asked), small.total);
}

export const assortments = defineClosedFrame(w, sentence, setUp);
