import { binary } from '@quaestio/math';
import { folded } from '../../../values/terms.js';
import { w } from '../lexicon/words.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { nameOfThing, type Thing } from '../meaning/things.js';
import {
  askedIn,
  isHolding,
  isMarked,
  numberOf,
  type Story,
  taking,
  type Told,
} from '../meaning/told.js';
import { AN_ARTICLE } from '../syntax/amounts.js';
import type { Frame } from './frame.js';
import { groupCount, type Grouping, isAllOf, leftOver } from './group-counts.js';
import { holdings, stockOf } from './holdings.js';

const isOfEach = (told: Told) =>
  (isHolding(told) || told.role === 'need') &&
  (told.roles.per ?? told.roles.scope) !== undefined &&
  told.who.length === 0;

/** "Each box has 6 eggs", "there are 6 eggs in each box", "a bee has 6 legs", "each cake needs 3 eggs". */
export const equalGroups: Frame = ({ statements, question }, scene) => {
  const rules = statements.filter(isOfEach);
  const groupings = rules.map((rule) => groupingIn(rule, scene));
  const [rule, grouping] = [rules[0], groupings[0]];
  if (!rule || !grouping) return undefined;
  for (const one of rules) requireOfEveryGroup(one, statements, question);
  const rest = { statements: statements.filter((told) => !rules.includes(told)), question };
  const isRecipe = rules.some(({ role }) => role === 'need');
  if (question.roles.amount?.thing.head === grouping.group.head)
    return groupCount(rest, grouping, rule, scene);
  const isOfLoose = rest.statements.every(
    ({ roles }) => roles.amount?.thing.head === grouping.thing.head,
  );
  if (
    isOfLoose &&
    rules.length === 1 &&
    (isMarked(question, 'leftOver') || question.verb === 'beLeftOver')
  )
    return leftOver(
      question,
      stockOf(grouping.thing, question, rest.statements, scene),
      grouping.size,
      grouping.thing,
      scene,
    );
  if (rules.some((one) => isMarked(one, 'can')) && !isMarked(question, 'can'))
    doubt('whether the groups are full');
  if (isRecipe !== (question.role === 'need')) doubt('what is in the groups');
  const total =
    groupings.length > 1 ? totalOver(groupings, rest, scene) : totalIn(grouping, rule, rest, scene);
  const isHad = rule.verb === 'have' || isMarked(rule, 'ofThose');
  return isHad && groupings.some(({ group, thing }) => scene.things.mayShare(group, thing))
    ? doubt('whether the groups share what they have')
    : total;
};

/** How many there are in all the groups of one sort. */
function totalIn(grouping: Grouping, rule: Told, story: Story, scene: Scene): Sought {
  const { question } = story;
  if (!question.roles.scope && isMarked(question, 'can')) return capacity(story, grouping, scene);
  if (!question.roles.scope) return contentsOf(story, grouping, isMarked(rule, 'ofThose'), scene);

  const { amount, scope } = taking(
    question,
    ['amount', 'scope'],
    ['there', 'total', 'can', 'purpose'],
  );
  const fits =
    scope &&
    isOfGroup(scope.thing, grouping, scene) &&
    isAllOf(askedIn(amount).thing, grouping.thing, scene);
  if (!fits || !(question.role === 'need' || (isHolding(question) && question.who.length === 0)))
    doubt('what is in the groups');
  return scene.answer(askedIn(amount), binary(numberOf(scope), '*', grouping.size), w.total);
}

/** After "there are 5 boxes", "a box" may be just one of them. What each had may have changed. */
function requireOfEveryGroup(rule: Told, statements: readonly Told[], question: Told): void {
  const isBroughtIn = statements
    .slice(0, statements.indexOf(rule))
    .some(({ roles }) => roles.amount?.thing.head === rule.roles.scope?.thing.head);
  if (isBroughtIn && rule.roles.scope) doubt('whether each group has as many');
  if (rule.tense === 'past' && isMarked(question, 'now') && statements.every(isHolding))
    doubt('what changed');
}

function groupingIn(rule: Told, scene: Scene): Grouping {
  const { amount, per, scope } = taking(
    rule,
    ['amount', 'per', 'scope'],
    ['there', 'inside', 'can', 'ofThose'],
  );
  const group = per ?? (scope?.size === AN_ARTICLE ? scope.thing : undefined);
  if (!amount || !group || (per && scope)) return misfit('its groups are not equal');
  const size = scene.setUp.named(
    scene.label(amount.thing, w.apiece, nameOfThing(group)),
    numberOf(amount),
    false,
  );
  const content =
    amount.thing.content ??
    (scene.things.isPiece(amount.thing) ? (group.content ?? group.head) : undefined);
  return { group, thing: { ...amount.thing, content }, size };
}

/** "There are 5 vans. How many people can they hold?" */
function capacity(
  { statements: [told, ...others], question }: Story,
  grouping: Grouping,
  scene: Scene,
): Sought {
  const asked = askedIn(taking(question, ['amount'], ['can', 'total']).amount);
  const count =
    told && isHolding(told) ? taking(told, ['amount', 'at'], ['there']).amount : undefined;
  const isOfThem =
    count && isOfGroup(count.thing, grouping, scene) && isAllOf(asked.thing, grouping.thing, scene);
  if (!isOfThem || others.length > 0 || question.verb !== 'contain' || question.who.length > 0)
    return doubt('what is in the groups');
  return scene.answer(asked, binary(numberOf(count), '*', grouping.size), w.total);
}

function isOfGroup(one: Thing, { group, thing }: Grouping, { things }: Scene): boolean {
  const holdsIt =
    one.content === undefined ||
    [thing.head, thing.content, nameOfThing(thing)].includes(one.content);
  return holdsIt && one.head === group.head && things.covers({ ...group, content: undefined }, one);
}

/** The story, with each clause about groups read as one about what is in them. */
function contentsOf(
  { statements, question }: Story,
  grouping: Grouping,
  isSaidToBeInside: boolean,
  scene: Scene,
): Sought {
  const isOfNobody = isHolding(question) && question.who.length === 0 && !question.roles.at;
  const aboutGroups = statements.filter(
    ({ roles }) => roles.amount?.thing.head === grouping.group.head,
  );
  if ((isSaidToBeInside && aboutGroups.length > 1) || (question.verb === 'weigh' && !isOfNobody))
    doubt('what is in the groups');
  const unpacked = statements.map((told) => {
    const { amount } = told.roles;
    if (amount?.thing.head !== grouping.group.head)
      return isHolding(told) ? asLooseOnes(told) : told;
    // To wash or make a box is not to wash or make what it holds.
    const reachesInside =
      !['do', 'produce'].includes(told.role) ||
      told.verb === 'read' ||
      isSaidToBeInside ||
      amount.thing.content !== undefined;
    const isHeld =
      (scene.things.isContainer(grouping.group) && reachesInside) ||
      (isOfNobody && isHolding(told));
    // After "boxes of juice", "each box" is one of those. Boxes of pears would hold pears.
    const { content } = amount.thing;
    const isOnlySort =
      aboutGroups.length === 1 && grouping.group.content === content && !content?.endsWith('s');
    const group = isOnlySort ? { ...amount.thing, content: undefined } : amount.thing;
    if (!isOfGroup(group, grouping, scene) || !isHeld) doubt('whose are the things in the groups');
    const count =
      typeof amount.size === 'object' && amount.degree !== 'times' && !amount.shareOf
        ? amount.size
        : misfit('a number is needed');
    return {
      ...told,
      roles: {
        ...told.roles,
        amount: { ...amount, thing: grouping.thing, size: binary(count, '*', grouping.size) },
      },
    };
  });
  const isAllBought =
    unpacked.length === 1 && unpacked.every(({ role }) => role === 'gain' || role === 'produce');
  if (!isAllBought || !isHolding(question))
    return holdings({ statements: unpacked, question }, scene);
  const asked = askedIn(taking(question, ['amount'], ['total', 'there']).amount);
  return scene.answer(asked, stockOf(asked.thing, question, unpacked, scene), w.total);
}

/** Only "6 extra crayons" or "6 more" are sure to be in no pack. */
function asLooseOnes(told: Told): Told {
  const isBesides =
    told.role === 'have' && told.roles.amount?.degree === 'more' && !told.roles.than;
  return isBesides
    ? { ...told, verb: 'get', role: 'gain' }
    : doubt('whether those are in the groups');
}

/** "There are 4 bicycles and 3 tricycles. Each bicycle has 2 wheels and each tricycle has 3." */
function totalOver(
  groupings: readonly Grouping[],
  { statements, question }: Story,
  scene: Scene,
): Sought {
  const asked = askedIn(taking(question, ['amount'], ['there', 'total']).amount);
  const places = new Set(statements.map(({ roles }) => roles.at));
  const areDistinct = new Set(groupings.map(({ group }) => group)).size === statements.length;
  if (
    question.role !== 'exist' ||
    !areDistinct ||
    statements.length !== groupings.length ||
    places.size > 1
  )
    doubt('what is in the groups');
  const products = groupings.map(({ group, thing, size }) => {
    const told = statements.find(
      ({ role, roles }) => role === 'exist' && roles.amount?.thing === group,
    );
    if (!told || !isAllOf(asked.thing, thing, scene)) return doubt('what is in the groups');
    return binary(numberOf(taking(told, ['amount', 'at'], ['there']).amount), '*', size);
  });
  return scene.answer(asked, folded('+', products), w.total);
}
