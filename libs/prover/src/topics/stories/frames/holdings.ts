import { binary, type Expr } from '@quaestio/math';
import { folded } from '../../../values/terms.js';
import type { VerbName } from '../lexicon/verbs.js';
import { w } from '../lexicon/words.js';
import { Ledger } from '../meaning/ledger.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { isSameThing, type Thing } from '../meaning/things.js';
import {
  askedIn,
  isHolding,
  isMarked,
  numberOf,
  type Story,
  taking,
  type Told,
} from '../meaning/told.js';
import type { Frame } from './frame.js';

/** Having, getting and giving, comparing and totalling. */
export function holdings(story: Story, scene: Scene): Sought {
  const { statements, question } = withAskedDeed(story) ?? story;
  return new Ledger(statements, scene, [...statements, question].some(isHolding)).answer(question);
}

/** "Tom had 9. Now he has 4. How many did he lose?" says that the losing came in between. */
function withAskedDeed({ statements, question }: Story): Story | undefined {
  const [before, after] = [statements[0], statements.at(-1)];
  const { amount, labels = [], at } = question.roles;
  if (
    !before ||
    !after ||
    before === after ||
    !amount ||
    at ||
    isHolding(question) ||
    !isHolding(after)
  )
    return undefined;
  const isStock =
    isHolding(before) || (['gain', 'produce'].includes(before.role) && isMarked(after, 'left'));
  if (!isStock || before.verb === question.verb) return undefined;

  // "After buying a toy" only says what the money went on.
  const [cause, ...others] = statements.slice(1, -1);
  const made =
    cause &&
    (cause.roles.item?.name ??
      (cause.roles.amount?.size === 'some' ? cause.roles.amount.thing.head : undefined));
  const isCause =
    made !== undefined &&
    made !== amount.thing.head &&
    cause?.who[0] === question.who[0] &&
    CAUSES[cause?.verb ?? ''] === question.verb;
  if (others.length > 0 || (cause && !isCause) || labels.some((label) => label.name !== made))
    return undefined;
  if (cause) taking(cause, ['item', 'amount'], []);
  const deed: Told = {
    ...question,
    marks: [],
    roles: { ...question.roles, amount: { ...amount, size: 'some' } },
  };
  return { statements: [before, deed, after], question };
}

/** Buying something spends, and making something uses. */
const CAUSES: Record<string, VerbName> = { buy: 'spend', make: 'use', bake: 'use' };

/** How many of a thing there are at the end, for whoever a clause is about. */
export function stockOf(
  thing: Thing,
  { who }: Pick<Told, 'who'>,
  statements: Told[],
  scene: Scene,
): Expr {
  const [only, ...others] = statements;
  const isOwn = only !== undefined && who.every((one) => only.who.includes(one));
  if (only && others.length === 0 && isOwn && (only.role === 'gain' || only.role === 'produce')) {
    return new Ledger(statements, scene, false).lastly({
      ...only,
      roles: { amount: { size: 'asked', thing } },
    });
  }
  const hasLoss = statements.some(({ role }) =>
    ['lose', 'give', 'consume', 'take', 'depart'].includes(role),
  );
  const asked: Told = {
    verb: 'have',
    role: 'have',
    tense: 'future',
    isPassive: false,
    isJoined: false,
    who: statements.some((told) => told.who.length > 0) ? who : [],
    marks: hasLoss ? ['left'] : [],
    roles: { amount: { size: 'asked', thing } },
  };
  return new Ledger(statements, scene, true).lastly(asked);
}

/** "How many more does she need to have 12?", or after "she needs 12". */
export const shortfall: Frame = ({ statements, question }, scene) => {
  if (
    (question.role !== 'need' && !question.roles.target) ||
    question.roles.amount?.degree !== 'more'
  )
    return undefined;
  const { amount = misfit('it asks for nothing'), target } = taking(
    question,
    ['amount', 'target'],
    ['total', 'left'],
  );
  const needs = statements.filter(({ role }) => role === 'need');
  const stated = needs.map((need) =>
    need.who[0] === question.who[0] ? taking(need, ['amount'], ['total']).amount : undefined,
  );
  const [goal, ...others] = [...(target ? [target] : []), ...stated];
  if (!goal || others.length > 0 || !scene.things.covers(amount.thing, goal.thing))
    return doubt('how many are needed');
  // What is needed may be counted before or after a deed.
  const held = statements.filter((told) => !needs.includes(told));
  if (needs.length > 0 && !held.every(isHolding)) doubt('how many are needed');
  return scene.answer(
    amount,
    binary(numberOf(goal), '-', stockOf(goal.thing, question, held, scene)),
    w.more,
  );
};

/** "Ann has 9 problems to do. She finishes 5. How many does she have left to do?" */
export const tasks: Frame = ({ statements: [first, ...deeds], question }, scene) => {
  const isTask = (told: Told) =>
    isMarked(told, 'toDo') || told.roles.labels?.some(({ name }) => name === 'homework');
  if (!first || !isTask(first) || deeds.length === 0) return undefined;
  const { amount: whole = misfit('there is no task') } = taking(
    first,
    ['amount', 'labels'],
    ['toDo', 'total'],
  );
  const { amount: asked = misfit('it asks for nothing') } = taking(
    question,
    ['amount'],
    ['toDo', 'left'],
  );
  const isOpen =
    isMarked(question, 'left') || (isMarked(question, 'toDo') && asked.degree === 'more');
  const isOfTask = (told: Told) =>
    told.who.length === 1 &&
    told.who[0] === first.who[0] &&
    told.roles.amount?.thing === whole.thing;
  const isDone = (told: Told) =>
    told.verb === 'finish' && told.roles.amount?.isPart === true && told.tense !== 'future';
  if (
    !isOpen ||
    question.role !== 'have' ||
    first.role !== 'have' ||
    ![question, ...deeds].every(isOfTask) ||
    deeds.length > 1 ||
    !deeds.every(isDone)
  ) {
    doubt('what is left to do');
  }
  const done = deeds.map((told) =>
    numberOf({
      ...(taking(told, ['amount', 'at'], ['already']).amount ?? whole),
      isPart: undefined,
    }),
  );
  return scene.answer(asked, binary(numberOf(whole), '-', folded('+', done)), w.left);
};

/** "Tom has 17 balloons. 8 are red and the rest are green." */
export const parts: Frame = ({ statements: [first, ...others], question }, scene) => {
  if (!first || !others.some(({ roles }) => roles.predicate)) return undefined;
  const { amount: whole, at } = taking(first, ['amount', 'at'], ['there', 'total']);
  if (!whole || !isHolding(first) || first.who.length > 1)
    return misfit('its parts are of no whole');
  const all = others.map((told) => {
    const { amount, predicate } = taking(told, ['amount', 'predicate'], []);
    const isOfWhole =
      amount &&
      !amount.degree &&
      !amount.owner &&
      told.who.length === 0 &&
      isSameThing(amount.thing, whole.thing);
    return isOfWhole && predicate
      ? { size: amount.size, thing: predicate }
      : misfit('a part is of something else');
  });
  const rest = all.at(-1);
  const named = all.slice(0, -1);
  const areApart = named.every((one, index) =>
    named.slice(0, index).every((other) => scene.things.areApart(one.thing, other.thing)),
  );
  if (
    rest?.size !== 'rest' ||
    !areApart ||
    named.some(({ thing }) => scene.things.mayOverlap(thing, rest.thing))
  ) {
    return doubt('whether its parts make up the whole');
  }
  const asked = taking(question, ['amount', 'predicate', 'at'], ['there']);
  const amount = askedIn(asked.amount);
  const isOfWhole = !asked.predicate || isSameThing(amount.thing, whole.thing);
  const isSameHolder = question.who.every((one) => one === first.who[0]) && (asked.at ?? at) === at;
  if (
    !isHolding(question) ||
    !isOfWhole ||
    !isSameHolder ||
    !isSameThing(asked.predicate ?? amount.thing, rest.thing)
  ) {
    doubt('which part is asked about');
  }
  const sizes = named.map(({ size, thing }) => numberOf({ size, thing }));
  const sought = scene.setUp.unknown(scene.label(rest.thing, w.theRest), true);
  scene.setUp.equate(folded('+', [...sizes, sought]), numberOf(whole));
  return { value: sought };
};
