import { binary, call } from '@quaestio/math';
import { folded } from '../../../values/terms.js';
import { w } from '../lexicon/words.js';
import { grouped, Ledger } from '../meaning/ledger.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { isCash, nameOfThing } from '../meaning/things.js';
import { askedIn, isMarked, numberOf, taking, type Told } from '../meaning/told.js';
import type { Frame } from './frame.js';
import { holdings, stockOf } from './holdings.js';
import { lookedUp, type Price, pricePaid, statedPrice, withItsMoney } from './price-list.js';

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
    ({ verb, roles }) =>
      (verb === 'spend' && !roles.amount && roles.price) ||
      (verb === 'give' && /^(?:cashier|clerk|shopkeeper)$/.test(roles.to?.name ?? '')),
  );
  const inMoney = rest
    .filter((told) => !tendered.includes(told))
    .flatMap((told) => withItsMoney(told, list, scene));
  if (question.roles.amount?.dimension === 'change' || isMarked(question, 'inChange'))
    return change(question, tendered, inMoney, list, scene);
  if (tendered.length > 0) misfit('money is handed over, but no change is asked for');
  const isEarning =
    ['make', 'win', 'get'].includes(question.verb) &&
    question.roles.amount &&
    isCash(question.roles.amount.thing);
  const asked = withoutGoods(question, inMoney);
  return holdings(
    { statements: inMoney, question: isEarning ? { ...asked, verb: 'earn' } : asked },
    scene,
  );
};

/** "How much did she pay for the pens?" need not name them, if all the money went on pens. */
function withoutGoods(question: Told, statements: readonly Told[]): Told {
  const { labels: [goods, ...others] = [], ...roles } = question.roles;
  const isAllOnThem = statements.every(
    ({ verb, roles: { labels = [] } }) =>
      verb === 'buy' || labels.some(({ name }) => name === goods?.name),
  );
  return goods?.class === 'goods' && others.length === 0 && isAllOnThem
    ? { ...question, roles }
    : question;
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

function change(
  question: Told,
  tendered: readonly Told[],
  statements: Told[],
  [listed, ...otherPrices]: readonly Price[],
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
  const handed =
    payment.verb === 'give'
      ? taking(payment, ['amount', 'to'], []).amount
      : taking(payment, ['price'], []).price;
  if (handed?.thing !== amount.thing) doubt('the money that is asked for');
  // "A toy costs $7. Tom pays with $10" needs no word of buying.
  const isListed = statements.length === 0 && listed?.isOfOne && otherPrices.length === 0;
  const spent = isListed
    ? listed.value
    : new Ledger(statements, scene, false).lastly({
        ...payment,
        verb: 'spend',
        role: 'lose',
        roles: { amount: { size: 'asked', thing: amount.thing } },
      });
  return scene.answer(amount, binary(numberOf(handed), '-', grouped(spent)), w.change);
}
