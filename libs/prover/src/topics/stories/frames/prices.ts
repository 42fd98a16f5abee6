import { binary, call, type Expr } from '@quaestio/math';
import { folded } from '../../../values/terms.js';
import { w } from '../lexicon/words.js';
import { grouped, Ledger } from '../meaning/ledger.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { isCash, isSameThing, isTime, nameOfThing, type Thing } from '../meaning/things.js';
import { askedIn, isMarked, numberOf, taking, type Told } from '../meaning/told.js';
import { AN_ARTICLE } from '../syntax/amounts.js';
import type { Frame } from './frame.js';
import { holdings, stockOf } from './holdings.js';

/** What one of a thing costs. */
interface Price {
  thing: Thing;
  value: Expr;
  money: Thing;
  /** It is the price of a single thing, such as "a bike". */
  isOfOne?: boolean;
}

/** Price and quantity. A purchase is read as the spending that it means, and a sale as the earning. */
export const prices: Frame = ({ statements, question }, scene) => {
  if (![...statements, question].some(({ role, roles }) => role === 'cost' || roles.price))
    return undefined;
  const list = statements
    .filter(({ role }) => role === 'cost')
    .map((told) => statedPrice(told, scene));
  const rest = statements.filter(({ role }) => role !== 'cost');
  if (question.role === 'cost')
    return cost(question, [...list, ...rest.map((told) => pricePaid(told, scene))], scene);
  if (question.verb === 'buy' && isMarked(question, 'can'))
    return affordable(question, list, rest, scene);

  if (question.role === 'need') return lacking(question, list, rest, scene);
  if (
    ['buy', 'sell'].includes(question.verb) &&
    rest.every(({ roles }) => roles.amount && isCash(roles.amount.thing))
  )
    return traded(question, list, rest, scene);

  const tendered = rest.filter(
    ({ verb, roles }) => verb === 'spend' && !roles.amount && roles.price,
  );
  const inMoney = rest
    .filter((told) => !tendered.includes(told))
    .flatMap((told) => withItsMoney(told, list, scene));
  if (question.roles.amount?.dimension === 'change' || isMarked(question, 'inChange'))
    return change(question, tendered, inMoney, scene);
  if (tendered.length > 0) misfit('money is handed over, but no change is asked for');
  const isEarning =
    ['make', 'win', 'get'].includes(question.verb) &&
    question.roles.amount &&
    isCash(question.roles.amount.thing);
  return holdings(
    { statements: inMoney, question: isEarning ? { ...question, verb: 'earn' } : question },
    scene,
  );
};

function priceOf(thing: Thing, value: Expr, money: Thing, scene: Scene): Price {
  if (!isCash(money)) misfit('a price is not in money');
  return {
    thing,
    money,
    value: scene.setUp.named(scene.label(money, w.apiece, nameOfThing(thing)), value, false),
  };
}

/** "Each pen costs $2", "3 pens cost $6", "the pens cost $2 each". */
function statedPrice(told: Told, scene: Scene): Price {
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
function pricePaid(told: Told, scene: Scene): Price {
  const roles = taking(told, ['amount', told.verb === 'buy' ? 'price' : 'scope'], []);
  const [amount, price] =
    told.verb === 'buy' ? [roles.amount, roles.price] : [roles.scope, roles.amount];
  if (
    !['buy', 'spend'].includes(told.verb) ||
    !amount ||
    !price ||
    (isTime(amount.thing) && told.verb === 'spend')
  )
    return misfit('it tells of no price');
  return priceOf(amount.thing, binary(numberOf(price), '/', numberOf(amount)), price.thing, scene);
}

function lookedUp(thing: Thing, list: readonly Price[]): Price {
  // "Packs" are the "packs of gum" that have a price.
  const fits = (one: Price) =>
    isSameThing(one.thing, { ...thing, content: thing.content ?? one.thing.content });
  const [price, ...others] = list.filter(fits);
  return price && others.length === 0 ? price : doubt(`the price of ${nameOfThing(thing)}`);
}

function cost(question: Told, list: readonly Price[], scene: Scene): Sought {
  const { amount, per, scope } = taking(question, ['amount', 'per', 'scope'], ['alike', 'total']);
  const thing = per ?? scope?.thing;
  if (!thing || (per && scope) || question.who.length > 0)
    return misfit('it asks the price of nothing that is counted');
  const { value, money } = lookedUp(thing, list);
  if (askedIn(amount).thing.head !== money.head) doubt('the money that is asked for');
  return scene.answer(
    askedIn(amount),
    scope ? binary(numberOf(scope), '*', value) : value,
    w.total,
  );
}

function affordable(
  question: Told,
  list: readonly Price[],
  statements: Told[],
  scene: Scene,
): Sought {
  const { amount, price } = taking(question, ['amount', 'price'], ['can']);
  const asked = askedIn(amount);
  const { value, money } = lookedUp(asked.thing, list);
  const isOfMoney = ({ roles }: Told) => roles.amount?.thing.head === money.head;
  if (
    price ? statements.length > 0 || price.thing.head !== money.head : !statements.every(isOfMoney)
  )
    doubt('what there is to spend');
  const funds = price ? numberOf(price) : stockOf(money, question, statements, scene);
  const count = binary(grouped(funds), '/', value);
  return scene.answer(asked, asked.thing.isUnit ? count : call('floor', count), w.can);
}

/** "A bike costs $90, and Tom has $55", "Tom wants to buy a $90 bike". */
function lacking(question: Told, list: readonly Price[], statements: Told[], scene: Scene): Sought {
  const { amount } = taking(question, ['amount'], ['left']);
  const wishes = statements.filter((told) => told.verb === 'buy' && isMarked(told, 'wants'));
  const funds = statements.filter((told) => !wishes.includes(told));
  const isOwn = ({ who }: Told) => who.length === 1 && who[0] === question.who[0];
  const isOneThing =
    wishes.length > 0 || (list.length === 1 && list.every(({ isOfOne }) => isOfOne));
  const isWhole = funds.length === 0 && wishes.length > 0;
  if (
    !amount ||
    amount.degree !== (isWhole ? undefined : 'more') ||
    !isCash(amount.thing) ||
    !isOneThing ||
    !statements.every(isOwn) ||
    funds.some(({ roles }) => roles.amount?.thing !== amount.thing)
  )
    return doubt('how much is needed');
  const costs = wishes
    .flatMap((told) =>
      withItsMoney({ ...told, marks: told.marks.filter((mark) => mark !== 'wants') }, list, scene),
    )
    .flatMap(({ verb, roles }) => (verb === 'spend' && roles.amount ? roles.amount : []));
  if (costs.some(({ thing }) => thing !== amount.thing)) doubt('the money that is asked for');
  const goal = folded('+', costs.length > 0 ? costs.map(numberOf) : list.map(({ value }) => value));
  if (isWhole) return scene.answer(amount, goal, w.total);
  return scene.answer(
    amount,
    binary(goal, '-', grouped(stockOf(amount.thing, question, funds, scene))),
    w.more,
  );
}

/** "Ann spent $20 on pens. Each costs $4. How many did she buy?" */
function traded(
  question: Told,
  list: readonly Price[],
  [deed, ...others]: Told[],
  scene: Scene,
): Sought {
  const asked = askedIn(taking(question, ['amount'], ['total']).amount);
  if (!deed || others.length > 0) return doubt('what the money is for');
  const { amount, labels = [] } = taking(deed, ['amount', 'labels'], ['total']);
  const { value, money } = lookedUp(asked.thing, list);
  const [verb, prefix] = question.verb === 'buy' ? ['spend', ''] : ['earn', 'sell '];
  const isForThem = labels.length === 1 && labels[0]?.name === prefix + nameOfThing(asked.thing);
  if (
    deed.verb !== verb ||
    !isForThem ||
    amount?.thing !== money ||
    deed.who[0] !== question.who[0] ||
    deed.who.length !== question.who.length
  )
    doubt('what the money is for');
  return scene.answer(asked, binary(numberOf(amount), '/', value), w.total);
}

function withItsMoney(told: Told, list: readonly Price[], scene: Scene): Told[] {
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

function change(
  question: Told,
  tendered: readonly Told[],
  statements: Told[],
  scene: Scene,
): Sought {
  const amount = askedIn(taking(question, ['amount'], ['inChange']).amount);
  const [payment, ...others] = tendered;
  const isBuyer = ({ who }: Told) => who.length === 1 && who[0] === question.who[0];
  if (
    !payment ||
    others.length > 0 ||
    question.verb !== 'get' ||
    ![payment, ...statements].every(isBuyer)
  )
    return doubt('who pays what');
  const handed = taking(payment, ['price'], []).price;
  const spent = new Ledger(statements, scene, false).lastly({
    ...payment,
    roles: { amount: { size: 'asked', thing: amount.thing } },
  });
  return scene.answer(amount, binary(numberOf(handed), '-', grouped(spent)), w.change);
}
