import { binary, enclose, type Expr } from '@quaestio/math';
import { folded } from '../../../values/terms.js';
import { w } from '../lexicon/words.js';
import { comparedWith, grouped } from '../meaning/ledger.js';
import { doubt, misfit } from '../meaning/refusals.js';
import { isWhole, type Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { isSameThing, type Thing } from '../meaning/things.js';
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

interface Part {
  thing: Thing;
  size: Expr | 'rest';
}

/** "Tom has 17 balloons. 8 are red and the rest are green", "There are 30 pupils. There are 4 more boys than girls". */
export const parts: Frame = ({ statements, question }, scene) => {
  const isComparedFirst = statements.length === 2 && statements[0]?.roles.than?.thing !== undefined;
  const [first, ...others] = isComparedFirst ? statements.toReversed() : statements;
  const whole = first?.roles.amount;
  const [second] = others;
  if (!first || !whole || !second) return undefined;
  // "20 pupils and 8 girls" may be 28.
  const isOfSort = (told: Told) =>
    (isHolding(told)
      ? isHolding(first)
      : told.verb === first.verb && told.roles.than !== undefined) &&
    !second.isJoined &&
    isBeside(told, first) &&
    told.tense === first.tense &&
    (first.roles.alongWith !== undefined ||
      (told.roles.amount?.thing.head !== whole.thing.head &&
        scene.things.covers(whole.thing, told.roles.amount?.thing ?? whole.thing)));
  if (!others.some(({ roles }) => roles.predicate) && !others.every(isOfSort)) return undefined;
  const { alongWith } = taking(first, ['amount', 'alongWith', 'at'], ['there', 'total']);
  const isHad = isHolding(first) || ['gain', 'produce'].includes(first.role);
  if (
    !(isHad || (question.verb === first.verb && !question.roles.predicate)) ||
    first.who.length > 1
  )
    return misfit('its parts are of no whole');

  const asked = taking(question, ['amount', 'predicate', 'at'], ['there', 'not']);
  const amount = askedIn(asked.amount);
  const isOfWhole = asked.predicate
    ? isSameThing(amount.thing, whole.thing)
    : question.verb === first.verb ||
      (isHolding(question) && (isHolding(first) || question.who.length === 0));
  if (!isOfWhole || !isBeside(question, first) || question.tense === 'future')
    doubt('which part is asked about');
  const wanted = asked.predicate ?? amount.thing;
  if (second.roles.than && others.length === 1 && !isMarked(question, 'not'))
    return comparedParts(whole, alongWith, second, wanted, scene);
  if (alongWith) misfit('its parts are of no whole');

  const all = others.map((told) => partIn(told, whole, scene));
  const value = isMarked(question, 'not')
    ? allBut(wanted, all, whole)
    : sizeOf(wanted, all, whole, scene);
  return scene.answer({ ...amount, thing: { ...whole.thing, ...wanted } }, value, w.total);
};

const isBeside = (told: Told, first: Told) =>
  told.who.every((one) => one === first.who[0]) &&
  [undefined, first.roles.at, first.who[0]].includes(told.roles.at);

function partIn(told: Told, whole: Quantity, { setUp }: Scene): Part {
  const { amount, predicate, at } = taking(told, ['amount', 'predicate', 'at'], ['there']);
  const isOfWhole =
    !predicate ||
    (amount && told.who.length === 0 && !at && isSameThing(amount.thing, whole.thing));
  if (!amount || !isOfWhole || amount.degree || amount.owner || amount.shareOf === 'rest')
    return misfit('a part is of something else');
  const thing = predicate ?? amount.thing;
  if (amount.size === 'rest') return { thing, size: 'rest' };
  const size = numberOf({ size: amount.size, thing });
  if (!amount.shareOf) return { thing, size };
  const share = enclose(binary(size, '*', numberOf(whole)));
  setUp.within(binary(numberOf(whole), '-', share), false);
  return { thing, size: setUp.within(share, isWhole(whole.thing)) };
}

function allBut(sort: Thing, [part, ...others]: readonly Part[], whole: Quantity): Expr {
  return part && part.size !== 'rest' && others.length === 0 && isSameThing(part.thing, sort)
    ? binary(numberOf(whole), '-', part.size)
    : doubt('which part is asked about');
}

function sizeOf(wanted: Thing, all: readonly Part[], whole: Quantity, { things }: Scene): Expr {
  const [own, ...again] = all.filter(({ thing }) => isSameThing(thing, wanted));
  if (own && own.size !== 'rest' && again.length === 0) return own.size;
  const named = all.filter((one) => one !== own);
  const sorts = named.map(({ thing }) => thing);
  const areApart = sorts.every((one, index) =>
    sorts.slice(0, index).every((other) => things.areApart(one, other)),
  );
  const isRest = own
    ? own === all.at(-1)
    : things.makeUp(whole.thing, [...sorts, wanted]) && things.covers(whole.thing, wanted);
  if (
    !isRest ||
    !areApart ||
    named.length === 0 ||
    sorts.some((one) => things.mayOverlap(one, wanted))
  )
    doubt('whether its parts make up the whole');
  const sizes = named.map(({ size }) => (size === 'rest' ? doubt('which part is the rest') : size));
  return binary(numberOf(whole), '-', grouped(folded('+', sizes)));
}

function comparedParts(
  whole: Quantity,
  alongWith: Thing | undefined,
  told: Told,
  wanted: Thing,
  scene: Scene,
): Sought {
  const { amount, than } = taking(told, ['amount', 'than', 'at'], ['there']);
  const { setUp, things } = scene;
  if (!amount || !than?.thing || typeof amount.size !== 'object' || !amount.degree)
    return misfit('a part is of something else');
  const sorts = [amount.thing, than.thing];
  const [own, other] = sorts.map((thing) => setUp.unknown(scene.label(thing, w.total), true));
  const value = [own, other][sorts.indexOf(wanted)];
  const areAll = alongWith
    ? [whole.thing, alongWith].every((one) => sorts.includes(one)) &&
      !things.mayOverlap(whole.thing, alongWith)
    : things.makeUp(whole.thing, sorts);
  if (!own || !other || !value || !areAll) return doubt('whether its parts make up the whole');
  setUp.equate(binary(own, '+', other), numberOf(whole));
  setUp.equate(own, comparedWith(other, amount));
  return { value };
}
