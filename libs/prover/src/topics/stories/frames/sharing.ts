import { binary, call, type Expr } from '@quaestio/math';
import type { VerbName } from '../lexicon/verbs.js';
import { w } from '../lexicon/words.js';
import { grouped } from '../meaning/ledger.js';
import { doubt, misfit } from '../meaning/refusals.js';
import { isCounted, type Scene } from '../meaning/scene.js';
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
import { groupsFor, isAllOf } from './groups.js';
import { holdings, stockOf } from './holdings.js';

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
  if (isMarked(question, 'leftOver') || question.verb === 'beLeftOver') {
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

function leftOver(question: Told, stock: Expr, divisor: Expr, thing: Thing, scene: Scene): Sought {
  const asked = askedIn(taking(question, ['amount'], ['left', 'leftOver', 'there']).amount);
  if (!isHolding(question) || !isCounted(thing) || !isAllOf(asked.thing, thing, scene))
    doubt('what is left over');
  const shared = binary(call('floor', binary(grouped(stock), '/', divisor)), '*', divisor);
  return scene.answer(asked, binary(stock, '-', shared), w.leftOver);
}

/** "Ann gives 3 to each of her 4 friends", or "has 4 boxes, and puts 3 in each box": one deed, done so many times. */
export const repeatedDeed: Frame = ({ statements, question }, scene) => {
  const countFor = ({ roles: { per } }: Told) =>
    statements.find((told) => per && !isTime(per) && told.roles.amount?.thing.head === per.head);
  const isRepeated = (told: Told) =>
    (isMarked(told, 'apiece') && told.roles.scope !== undefined) ||
    (!isHolding(told) && told.who.length > 0 && countFor(told) !== undefined);
  const deed = statements.find(isRepeated);
  if (!deed) return undefined;
  const { amount = misfit('a clause has no amount'), per, scope, perDeed, ...others } = deed.roles;
  const occasions = countFor(deed);
  const count = occasions ? taking(occasions, ['amount', 'at'], ['there']).amount : scope;
  if (
    !count ||
    (per && scope) ||
    (occasions &&
      per &&
      !(isAllOf(per, count.thing, scene) && isOccasionFor(deed, occasions, perDeed)))
  ) {
    return doubt('how many times it is done');
  }
  const size = binary(numberOf(count), '*', numberOf(amount));
  const whole: Told = {
    ...deed,
    marks: deed.marks.filter((mark) => mark !== 'apiece'),
    roles: { ...others, amount: { ...amount, size } },
  };
  // Those who each did it are nobody that the question can name, and what is put away is still had.
  const isOfOthers = deed.who.length === 0 && statements.length > 1;
  if (isOfOthers || (deed.role === 'put' && isHolding(question))) doubt('whose things change');
  return holdings(
    {
      statements: statements.flatMap((told) =>
        told === occasions ? [] : told === deed ? whole : told,
      ),
      question,
    },
    scene,
  );
};

const OCCASIONS: readonly VerbName[] = [
  'play',
  'mow',
  'wash',
  'paint',
  'read',
  'write',
  'solve',
  'clean',
  'build',
];

/** One scores in the games that one plays, and gives to the friends that one has. */
function isOccasionFor(deed: Told, occasions: Told, perDeed: string | undefined): boolean {
  const isOwn = occasions.who.every((one) => deed.who.includes(one));
  if (perDeed) return isOwn && occasions.verb === perDeed;
  return (
    isOwn &&
    (deed.role === 'give' || deed.role === 'put'
      ? isHolding(occasions)
      : OCCASIONS.includes(occasions.verb))
  );
}
