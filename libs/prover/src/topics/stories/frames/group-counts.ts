// How many equal groups some things make, and what is left over.
import { binary, call, type Expr } from '@quaestio/math';
import { w } from '../lexicon/words.js';
import { grouped } from '../meaning/ledger.js';
import { doubt } from '../meaning/refusals.js';
import { isCounted, type Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import type { Thing } from '../meaning/things.js';
import {
  askedIn,
  isHolding,
  isMarked,
  numberOf,
  type Story,
  taking,
  type Told,
} from '../meaning/told.js';
import { stockOf } from './holdings.js';

/** So many of `thing` go with each `group`. */
export interface Grouping {
  group: Thing;
  thing: Thing;
  size: Expr;
}

export const isAllOf = (asked: Thing, thing: Thing, { things }: Scene): boolean =>
  asked.head === thing.head &&
  asked.qualities.length === thing.qualities.length &&
  things.covers(asked, thing);

/** "How many boxes are needed for 40 eggs?", "how many cakes can she make?" */
export function groupCount(
  { statements, question }: Story,
  grouping: Grouping,
  rule: Told,
  scene: Scene,
): Sought {
  const isRecipe = rule.role === 'need';
  const { scope, ...roles } = question.roles;
  if (scope && (question.role !== 'need' || !scene.things.covers(grouping.thing, scope.thing)))
    doubt('what is in the groups');
  const load = scope ? numberOf(scope) : loadOf(grouping.thing, question, statements, scene);
  // "Tom bought 24 books. Each box had 3. How many boxes did he buy?"
  const isAllPacked =
    ['have', 'exist'].includes(rule.role) &&
    !isMarked(rule, 'can') &&
    scene.things.isContainer(grouping.group) &&
    statements.length === 1 &&
    statements.every(({ verb }) => verb === question.verb && ['buy', 'exist'].includes(verb));
  const isMade = isRecipe || roles.amount?.isFull === true;
  return groupsFor(
    { ...question, roles },
    load,
    grouping,
    [
      ...(isRecipe ? [] : ['need', 'fill']),
      ...(isMade ? ['make'] : []),
      ...(isAllPacked ? [question.verb] : []),
    ],
    scene,
  );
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

/** What is needed is rounded up, and full groups down. Anything else must come out even. */
export function groupsFor(
  question: Told,
  stock: Expr,
  { group, thing, size }: Grouping,
  verbs: readonly string[],
  scene: Scene,
): Sought {
  const amount = askedIn(taking(question, ['amount'], ['there', 'can', 'total']).amount);
  const { content } = amount.thing;
  if (content && content !== (group.content ?? thing.head)) doubt('what is in the groups');
  const isAsked = verbs.includes(question.role) || verbs.includes(question.verb);
  if (!isAsked || !isAllOf({ ...amount.thing, content: group.content }, group, scene))
    doubt('how many groups there are');
  const share = binary(grouped(stock), '/', size);
  const isAtMost =
    isMarked(question, 'can') && (question.role === 'fill' || question.verb === 'make');
  const rounding =
    amount.isFull || isAtMost ? 'floor' : question.role === 'need' ? 'ceil' : undefined;
  return scene.answer(amount, rounding ? call(rounding, share) : share, w.total);
}

export function leftOver(
  question: Told,
  stock: Expr,
  divisor: Expr,
  thing: Thing,
  scene: Scene,
): Sought {
  const asked = askedIn(taking(question, ['amount'], ['left', 'leftOver', 'there']).amount);
  if (!isHolding(question) || !isCounted(thing) || !isAllOf(asked.thing, thing, scene))
    doubt('what is left over');
  const shared = binary(call('floor', binary(grouped(stock), '/', divisor)), '*', divisor);
  return scene.answer(asked, binary(stock, '-', shared), w.leftOver);
}
