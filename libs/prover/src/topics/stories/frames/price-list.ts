// What things cost, and the money that a purchase or a sale moves.
import { binary, type Expr } from '@quaestio/math';
import { w } from '../lexicon/words.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import { isCash, isSameThing, isTime, nameOfThing, type Thing } from '../meaning/things.js';
import { isMarked, numberOf, taking, type Told } from '../meaning/told.js';
import { AN_ARTICLE } from '../syntax/amounts.js';

/** What one of a thing costs. */
export interface Price {
  thing: Thing;
  value: Expr;
  money: Thing;
  /** It is the price of a single thing, such as "a bike". */
  isOfOne?: boolean;
}

function priceOf(thing: Thing, value: Expr, money: Thing, scene: Scene): Price {
  if (!isCash(money)) misfit('a price is not in money');
  return {
    thing,
    money,
    value: scene.setUp.named(scene.label(money, w.apiece, nameOfThing(thing)), value, false),
  };
}

/** "Each pen costs $2", "3 pens cost $6", "the pens cost $2 each". */
export function statedPrice(told: Told, scene: Scene): Price {
  const {
    amount = misfit('a price is missing'),
    per,
    scope,
  } = taking(told, ['amount', 'per', 'scope'], ['apiece']);
  // "Apples cost $2 per pound".
  if (per?.isUnit && scope?.size === 'those')
    return priceOf(
      { ...per, content: nameOfThing(scope.thing) },
      numberOf(amount),
      amount.thing,
      scene,
    );
  if (told.who.length > 0 || Boolean(per) === Boolean(scope))
    return misfit('a price is of nothing that is counted');
  const isEach = per !== undefined || isMarked(told, 'apiece') || scope?.size === AN_ARTICLE;
  if (isEach && scope && scope.size !== 'those' && scope.size !== AN_ARTICLE)
    misfit('a number is left over');
  const value = isEach ? numberOf(amount) : binary(numberOf(amount), '/', numberOf(scope));
  const price = priceOf(per ?? scope?.thing ?? amount.thing, value, amount.thing, scene);
  return { ...price, isOfOne: scope?.size === AN_ARTICLE };
}

/** "Ann bought 4 pens for $6", "Ann paid $6 for 4 pens". */
export function pricePaid(told: Told, scene: Scene): Price {
  const roles = taking(told, ['amount', told.verb === 'buy' ? 'price' : 'scope'], []);
  const [amount, price] =
    told.verb === 'buy' ? [roles.amount, roles.price] : [roles.scope, roles.amount];
  if (
    !['buy', 'spend'].includes(told.verb) ||
    !amount ||
    !price ||
    (told.verb === 'spend' && (isTime(amount.thing) || !amount.isWhatFor))
  )
    return misfit('it tells of no price');
  return priceOf(amount.thing, binary(numberOf(price), '/', numberOf(amount)), price.thing, scene);
}

export function lookedUp(thing: Thing, list: readonly Price[]): Price {
  // "Packs" are the "packs of gum" that have a price.
  const fits = (one: Price) =>
    isSameThing(one.thing, { ...thing, content: thing.content ?? one.thing.content });
  const [price, ...others] = list.filter(fits);
  return price && others.length === 0 ? price : doubt(`the price of ${nameOfThing(thing)}`);
}

export function withItsMoney(told: Told, list: readonly Price[], scene: Scene): Told[] {
  if (told.verb !== 'buy' && told.verb !== 'sell') return [told];
  const { amount, item, price, per, ...others } = told.roles;
  const isEach = isMarked(told, 'apiece', 'priced') || per !== undefined;
  if (amount && isCash(amount.thing)) doubt('what is bought');
  if ((per && per.head !== amount?.thing.head) || (isEach && !price) || (amount && item))
    misfit('a price is of nothing that is counted');
  const marks = told.marks.filter((mark) => mark !== 'apiece' && mark !== 'priced');
  const name = item?.name ?? (amount ? nameOfThing(amount.thing) : misfit('nothing is bought'));
  const inMoney = (size: Expr, thing: Thing): Told => ({
    ...told,
    ...(told.verb === 'buy'
      ? ({ verb: 'spend', role: 'lose' } as const)
      : ({ verb: 'earn', role: 'gain' } as const)),
    isJoined: true,
    marks,
    roles: {
      amount: { size, thing },
      labels: [...(others.labels ?? []), { class: 'purchase', name }],
    },
  });
  if (!amount) {
    taking(told, ['item', 'price', 'labels'], ['later']);
    if (price) return [inMoney(numberOf(price), price.thing)];
    const listed = lookedUp({ head: scene.things.spelling(name), qualities: [] }, list);
    return [inMoney(listed.value, listed.money)];
  }
  const count =
    amount.size === 'some'
      ? scene.setUp.told(scene.setUp.unknown(scene.label(amount.thing, '?'), true))
      : numberOf({ ...amount, isPart: undefined });
  const deed: Told = { ...told, marks, roles: { ...others, amount: { ...amount, size: count } } };
  const each = price
    ? { value: numberOf(price), money: price.thing }
    : lookedUp(amount.thing, list);
  if (others.to ?? others.from) doubt('who is paid');
  return [
    deed,
    inMoney(price && !isEach ? each.value : binary(count, '*', each.value), each.money),
  ];
}
