import { binary, call } from '@quaestio/math';
import { w } from '../lexicon/words.js';
import { grouped } from '../meaning/ledger.js';
import { doubt, misfit } from '../meaning/refusals.js';
import { isCounted, type Scene } from '../meaning/scene.js';
import { isCash, isTime } from '../meaning/things.js';
import { askedIn, isMarked, numberOf, type Quantity, taking, type Told } from '../meaning/told.js';
import { AN_ARTICLE } from '../syntax/amounts.js';
import type { Frame } from './frame.js';
import { isAllOf } from './group-counts.js';
import { stockOf } from './holdings.js';

const isUsing = ({ verb, role }: Told) => role === 'need' || verb === 'use';

/** What a clause says that something is used for: "for each cake", "to make a cake", "for 5 cakes". */
function productOf(told: Told, { things }: Scene): Quantity {
  const {
    per,
    scope,
    labels = [],
  } = taking(told, ['amount', 'per', 'scope', 'labels'], ['purpose', 'total']);
  const made = labels.map(({ class: kind, name }) =>
    kind === 'item' && !name.includes(' ')
      ? things.of({ size: 'asked', noun: { head: name, qualities: [] } })
      : misfit('it tells of no recipe'),
  );
  const [product, ...others] = [
    ...[...(per ? [per] : []), ...made].map((thing) => ({ size: AN_ARTICLE, thing })),
    ...(scope ? [scope] : []),
  ];
  const isMade = product && !isTime(product.thing) && !isCash(product.thing);
  return isMade && others.length === 0 ? product : misfit('it tells of no recipe');
}

/** "Ann uses 4 beads to make a bracelet. How many does she need for 6 bracelets? How many can she make with 20?" */
export const recipe: Frame = ({ statements, question }, scene) => {
  const isMaking = ({ verb }: Told) => verb === 'make' || verb === 'bake';
  const order = statements.find(isMaking);
  const isRule = (told: Told) =>
    isUsing(told) &&
    (isMarked(told, 'purpose') ||
      ((told.who.length > 0 || order) && (told.roles.per ?? told.roles.scope)));
  const rule = statements.find(isRule);
  const isOfSupply =
    isUsing(question) && statements.length === (order ? 2 : 1) && !question.roles.per;
  const isOfProduct = isMaking(question) && isMarked(question, 'can');
  if (!rule || !(isOfSupply || isOfProduct) || (rule.roles.per && isTime(rule.roles.per)))
    return undefined;
  const [supply = misfit('a clause has no amount'), product] = [
    rule.roles.amount,
    productOf(rule, scene),
  ];
  const isOwn =
    question.who.every((one) => rule.who.includes(one)) ||
    rule.who.every(({ name }) => name === 'recipe');
  const asked = askedIn(question.roles.amount);
  if (!isOwn) doubt('whether it is all one doing');
  if (!rule.roles.per && !scene.things.goesIntoWhatIsMade(supply.thing))
    doubt('whether they can be used again');
  const each =
    product.size === AN_ARTICLE
      ? numberOf(supply)
      : binary(numberOf(supply), '/', numberOf(product));
  if (isOfSupply) {
    if (order) taking(question, ['amount'], ['total']);
    if (order && !question.who.every((one) => order.who.includes(one)))
      doubt('whether it is all one doing');
    const wanted = order
      ? (taking(order, ['amount'], ['wants']).amount ?? misfit('a clause has no amount'))
      : productOf(question, scene);
    if (!isAllOf(asked.thing, supply.thing, scene) || !isAllOf(product.thing, wanted.thing, scene))
      doubt('what is counted');
    return scene.answer(asked, binary(grouped(each), '*', numberOf(wanted)), w.total);
  }
  taking(question, ['amount'], ['can']);
  if (!isAllOf(asked.thing, product.thing, scene) || !isCounted(asked.thing))
    doubt('what is counted');
  const stock = stockOf(
    supply.thing,
    question,
    statements.filter((told) => told !== rule),
    scene,
  );
  const count = binary(grouped(stock), '/', grouped(each));
  // Half a batch may not be possible, so only a recipe for one is rounded down.
  return scene.answer(asked, product.size === AN_ARTICLE ? call('floor', count) : count, w.can);
};
