import { binary, call, type Expr } from '@quaestio/math';
import { folded } from '../../../values/terms.js';
import { w } from '../lexicon/words.js';
import { grouped } from '../meaning/ledger.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { isCash, isTime, nameOfThing, type Thing } from '../meaning/things.js';
import {
  askedIn,
  isHolding,
  isMarked,
  numberOf,
  type Quantity,
  type Story,
  taking,
  type Told,
} from '../meaning/told.js';
import { AN_ARTICLE } from '../syntax/amounts.js';
import type { Frame } from './frame.js';
import { holdings, stockOf } from './holdings.js';

/** So many of `thing` go with each `group`. */
interface Grouping {
  group: Thing;
  thing: Thing;
  size: Expr;
}

const isOfEach = (told: Told) =>
  isHolding(told) && (told.roles.per ?? told.roles.scope) !== undefined && told.who.length === 0;

/** "Each box has 6 eggs", "there are 6 eggs in each box", "a bee has 6 legs". */
export const equalGroups: Frame = ({ statements, question }, scene) => {
  const rules = statements.filter(isOfEach);
  const groupings = rules.map((rule) => groupingIn(rule, scene));
  const [grouping] = groupings;
  if (!grouping) return undefined;
  const { group, thing, size } = grouping;
  const rest = statements.filter((told) => !rules.includes(told));
  if (question.roles.amount?.thing.head === group.head) {
    // "How many boxes are needed for 40 eggs?"
    const { scope, ...roles } = question.roles;
    if (scope && (question.role !== 'need' || !scene.things.covers(thing, scope.thing)))
      doubt('what is in the groups');
    const load = scope ? numberOf(scope) : loadOf(thing, question, rest, scene);
    return groupsFor({ ...question, roles }, load, grouping, ['need', 'fill'], scene);
  }
  if (rules.some((rule) => isMarked(rule, 'can') !== isMarked(question, 'can')))
    doubt('whether the groups are full');
  if (groupings.length > 1) return totalOver(groupings, { statements: rest, question }, scene);
  if (!question.roles.scope)
    return holdings(
      { statements: rest.map((told) => unpacked(told, grouping, question, scene)), question },
      scene,
    );

  const { amount, scope } = taking(question, ['amount', 'scope'], ['there', 'total', 'can']);
  const fits =
    scope &&
    isOfGroup(scope.thing, grouping, scene) &&
    isAllOf(askedIn(amount).thing, thing, scene);
  if (!fits || !isHolding(question) || question.who.length > 0) doubt('what is in the groups');
  return scene.answer(askedIn(amount), binary(numberOf(scope), '*', size), w.total);
};

function groupingIn(rule: Told, scene: Scene): Grouping {
  const { amount, per, scope } = taking(
    rule,
    ['amount', 'per', 'scope'],
    ['there', 'inside', 'can'],
  );
  const group = per ?? (scope?.size === AN_ARTICLE ? scope.thing : undefined);
  if (!amount || !group || (per && scope)) return misfit('its groups are not equal');
  const size = scene.setUp.named(
    scene.label(amount.thing, w.apiece, nameOfThing(group)),
    numberOf(amount),
    false,
  );
  return { group, thing: amount.thing, size };
}

/** "There are 4 bicycles and 3 tricycles. Each bicycle has 2 wheels and each tricycle has 3." */
function totalOver(
  groupings: readonly Grouping[],
  { statements, question }: Story,
  scene: Scene,
): Sought {
  const asked = askedIn(taking(question, ['amount'], ['there', 'total']).amount);
  const places = new Set(statements.map(({ roles }) => roles.at));
  if (question.role !== 'exist' || statements.length !== groupings.length || places.size > 1)
    doubt('what is in the groups');
  const products = groupings.map(({ group, thing, size }) => {
    const told = statements.find(
      ({ role, roles }) => role === 'exist' && roles.amount?.thing === group,
    );
    if (!told || thing !== asked.thing) return doubt('what is in the groups');
    return binary(numberOf(taking(told, ['amount', 'at'], ['there']).amount), '*', size);
  });
  return scene.answer(asked, folded('+', products), w.total);
}

/** What is to go into the groups: what someone needs, or else what there is. */
function loadOf(thing: Thing, question: Told, statements: Told[], scene: Scene): Expr {
  const [only, ...others] = statements;
  if (only?.role !== 'need' || others.length > 0)
    return stockOf(thing, question, statements, scene);
  const { amount } = taking(only, ['amount'], []);
  const isOwn = question.role === 'need' && question.who.every((one) => only.who.includes(one));
  return isOwn && amount && scene.things.covers(thing, amount.thing)
    ? numberOf(amount)
    : doubt('what is needed');
}

const isAllOf = (asked: Thing, thing: Thing, { things }: Scene) =>
  asked.head === thing.head &&
  asked.qualities.length === thing.qualities.length &&
  things.covers(asked, thing);

function isOfGroup(one: Thing, { group, thing }: Grouping, { things }: Scene): boolean {
  const holdsIt = one.content === undefined || [thing.head, thing.content].includes(one.content);
  return holdsIt && one.head === group.head && things.covers({ ...group, content: undefined }, one);
}

/** A clause about groups, as one about what is in them. */
function unpacked(told: Told, grouping: Grouping, question: Told, scene: Scene): Told {
  const { amount } = told.roles;
  if (amount?.thing.head !== grouping.group.head) {
    return isHolding(told) ? doubt('whether those are in the groups') : told;
  }
  const isOfNobody = isHolding(question) && question.who.length === 0 && !question.roles.at;
  const isContained = scene.things.isContainer(grouping.group);
  if (
    !isOfGroup(amount.thing, grouping, scene) ||
    !(isContained || (isOfNobody && isHolding(told)))
  )
    doubt('whose are the things in the groups');
  const count =
    typeof amount.size === 'object' && amount.degree !== 'times'
      ? amount.size
      : misfit('a number is needed');
  return {
    ...told,
    roles: {
      ...told.roles,
      amount: { ...amount, thing: grouping.thing, size: binary(count, '*', grouping.size) },
    },
  };
}

/** What is needed is rounded up, and what is filled down. Anything else must come out even. */
function groupsFor(
  question: Told,
  stock: Expr,
  { group, thing, size }: Grouping,
  roles: readonly string[],
  scene: Scene,
): Sought {
  const amount = askedIn(taking(question, ['amount'], ['there', 'can', 'total']).amount);
  if (amount.thing.content && amount.thing.content !== (group.content ?? thing.head))
    doubt('what is in the groups');
  const isAsked = roles.includes(question.role) || roles.includes(question.verb);
  if (!isAsked || !isAllOf({ ...amount.thing, content: group.content }, group, scene))
    doubt('how many groups there are');
  const share = binary(grouped(stock), '/', size);
  const rounding = amount.isFull ? 'floor' : question.role === 'need' ? 'ceil' : undefined;
  return scene.answer(amount, rounding ? call(rounding, share) : share, w.total);
}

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
  // "There are 9 students… among the students".
  const crowd =
    scope?.size === 'those'
      ? statements.find((told) => told.role === 'exist' && told.roles.amount?.thing === scope.thing)
      : undefined;
  const before = statements.filter((told) => told !== deed && told !== crowd);
  const isSharer = question.who.every((one) => deed.who.includes(one));
  if (!isSharer || (amount.owner && amount.owner !== deed.who[0])) doubt('whose things are shared');
  if (per) {
    const grouping = { group: per, thing: amount.thing, size: numberOf(amount) };
    return groupsFor(
      question,
      stockOf(amount.thing, deed, before, scene),
      grouping,
      ['need', 'fill'],
      scene,
    );
  }
  const stock =
    amount.size === 'those' || amount.size === 'rest'
      ? stockOf(amount.thing, deed, before, scene)
      : numberOf(amount);
  if (groups) {
    if (groups.size.thing.head !== amount.thing.head) doubt('what is in the groups');
    const grouping = { group: groups.thing, thing: amount.thing, size: numberOf(groups.size) };
    return groupsFor(
      question,
      stock,
      grouping,
      ['need', 'fill', 'make', 'exist', 'have', 'use', 'endWith'],
      scene,
    );
  }
  if (deed.role !== 'share' && !isMarked(deed, 'equally')) doubt('whether the shares are equal');
  return eachShare(
    question,
    stock,
    amount.thing,
    crowd ? taking(crowd, ['amount', 'at'], ['there']).amount : scope,
    scene,
  );
};

function eachShare(
  question: Told,
  stock: Expr,
  thing: Thing,
  among: Quantity | undefined,
  scene: Scene,
): Sought {
  const { amount, per } = taking(question, ['amount', 'per'], ['there', 'apiece', 'can']);
  const asked = askedIn(amount);
  const isOfOne = per ? among && isAllOf(per, among.thing, scene) : isMarked(question, 'apiece');
  const isGot = ['get', 'win', 'exist', 'put', 'have', 'contain', 'travel'].includes(question.verb);
  if (
    !among ||
    isTime(among.thing) ||
    isCash(among.thing) ||
    !isOfOne ||
    !isGot ||
    !scene.things.covers(asked.thing, thing)
  ) {
    doubt('what each one gets');
  }
  return scene.answer(asked, binary(grouped(stock), '/', numberOf(among)), w.apiece);
}
