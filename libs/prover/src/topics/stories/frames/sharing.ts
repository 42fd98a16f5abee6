import { binary, type Expr } from '@quaestio/math';
import { w } from '../lexicon/words.js';
import { grouped } from '../meaning/ledger.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { isCash, isTime, type Thing } from '../meaning/things.js';
import {
  askedIn,
  isHolding,
  isMarked,
  numberOf,
  type Quantity,
  taking,
  type Told,
} from '../meaning/told.js';
import type { Frame } from './frame.js';
import { groupsFor, isAllOf, leftOver } from './group-counts.js';
import { stockOf } from './holdings.js';

const isSharing = ({ role, roles }: Told) =>
  role === 'share' || (role === 'put' && (roles.scope ?? roles.groups ?? roles.per) !== undefined);

/** "Ann shares them among 4 friends", "puts them into bags of 6", "puts 6 in each bag". */
export const sharing: Frame = ({ statements, question }, scene) => {
  const deed = statements.at(-1);
  if (!deed || !isSharing(deed)) return undefined;
  const {
    amount = misfit('nothing is shared'),
    scope,
    groups,
    per,
  } = taking(deed, ['amount', 'scope', 'groups', 'per'], ['equally', 'wants', 'later']);
  if ([scope, groups, per].filter(Boolean).length !== 1)
    misfit('it does not say how things are shared');
  const isSharer = question.who.every((one) => deed.who.includes(one));
  if (!isSharer || (amount.owner && amount.owner !== deed.who[0])) doubt('whose things are shared');
  if (groups && groups.size.thing.head !== amount.thing.head) doubt('what is in the groups');
  if (scope && deed.role !== 'share' && !isMarked(deed, 'equally'))
    doubt('whether the shares are equal');

  // "There are 9 students… among the students".
  const crowd =
    scope?.size === 'those'
      ? statements.find((told) => told.role === 'exist' && told.roles.amount?.thing === scope.thing)
      : undefined;
  const among = crowd ? taking(crowd, ['amount', 'at'], ['there']).amount : scope;
  if (among && (isTime(among.thing) || isCash(among.thing))) doubt('what each one gets');
  const before = statements.filter((told) => told !== deed && told !== crowd);
  const isAll = per !== undefined || amount.size === 'those' || amount.size === 'rest';
  const stock = isAll ? stockOf(amount.thing, deed, before, scene) : numberOf(amount);
  const divisor = numberOf(among ?? groups?.size ?? amount);
  // With "6 in each box", what is left depends on how many boxes there are.
  const isRemainder =
    isAll &&
    !per &&
    isMarked(question, 'left') &&
    (groups !== undefined || isMarked(deed, 'equally'));
  if (
    isMarked(question, 'leftOver') ||
    question.verb === 'beLeftOver' ||
    (isRemainder && deed.role === 'share')
  ) {
    if (!isAll && question.who.length > 0) doubt('how many there were');
    return leftOver(question, stock, divisor, amount.thing, scene);
  }
  const group = per ?? groups?.thing;
  if (!group)
    return eachShare(question, binary(grouped(stock), '/', divisor), amount.thing, among, scene);
  const verbs = ['need', 'fill', ...(groups ? ['make', 'exist', 'have', 'use', 'endWith'] : [])];
  return groupsFor(question, stock, { group, thing: amount.thing, size: divisor }, verbs, scene);
};

function eachShare(
  question: Told,
  share: Expr,
  thing: Thing,
  among: Quantity | undefined,
  scene: Scene,
): Sought {
  const { amount, per } = taking(question, ['amount', 'per'], ['there', 'apiece', 'can']);
  const asked = askedIn(amount);
  const isOfOne = per ? among && isAllOf(per, among.thing, scene) : isMarked(question, 'apiece');
  const isGot = ['get', 'win', 'exist', 'put', 'have', 'contain', 'travel'].includes(question.verb);
  if (!isOfOne || !isGot || !scene.things.covers(asked.thing, thing)) doubt('what each one gets');
  return scene.answer(asked, share, w.apiece);
}

/** "There are 4 boxes and 20 eggs. Each box has the same number", "She reads the same number each day". */
export const evenly: Frame = ({ statements, question }, scene) => {
  const rule = statements.find(({ roles }) => roles.amount?.size === 'same');
  if (!rule) return undefined;
  const { amount, per } = taking(rule, ['amount', 'per'], ['there', 'inside', 'wants']);
  const asked = taking(question, ['amount', 'per'], ['there', 'inside']);
  const isAlike = rule.verb === question.verb || (isHolding(rule) && isHolding(question));
  if (
    !amount ||
    !per ||
    per !== asked.per ||
    !isAlike ||
    !isAllOf(askedIn(asked.amount).thing, amount.thing, scene)
  )
    return doubt('what each one gets');
  const rest = statements.filter((told) => told !== rule);
  const [only, ...others] = rest;
  if (only?.roles.scope && others.length === 0) {
    const { amount: all, scope } = taking(only, ['amount', 'scope'], ['there', 'total', 'wants']);
    const isOne = [rule, question].every(({ who }) => who.every((one) => only.who.includes(one)));
    const isPlaced = isHolding(rule) && (isHolding(only) || ['put', 'share'].includes(only.role));
    if (
      !isOne ||
      scope?.thing !== per ||
      all?.thing !== amount.thing ||
      !(isPlaced || only.verb === rule.verb)
    )
      doubt('what each one gets');
    return scene.answer(
      askedIn(asked.amount),
      binary(numberOf(all), '/', numberOf(scope)),
      w.apiece,
    );
  }
  // Only what is shared out or put away is known to be all in the groups.
  const crowd = rest.find((told) => isHolding(told) && told.roles.amount?.thing === per);
  const isHandedOut = ['give', 'put'].includes(rule.role) || rule.verb === 'get';
  const stock = rest.filter((told) => told !== crowd);
  if (
    !crowd ||
    !(isHandedOut || stock.every((told) => isMarked(told, 'total') || told.roles.amount?.isTotal))
  )
    return doubt('whether all are in the groups');
  const count = numberOf(taking(crowd, ['amount', 'at'], ['there']).amount);
  const isOwn = rule.who.length === 0 || crowd.who.every((one) => rule.who.includes(one));
  if (!isOwn) doubt('whose things are shared');
  const all = stockOf(amount.thing, rule.who.length > 0 ? rule : (stock[0] ?? rule), stock, scene);
  return scene.answer(askedIn(asked.amount), binary(grouped(all), '/', count), w.apiece);
};
