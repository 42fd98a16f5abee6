import { binary, type Expr } from '@quaestio/math';
import type { VerbName } from '../lexicon/verbs.js';
import { w } from '../lexicon/words.js';
import { Ledger } from '../meaning/ledger.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import type { Thing } from '../meaning/things.js';
import { isHolding, isMarked, numberOf, type Story, taking, type Told } from '../meaning/told.js';
import type { Label } from '../syntax/parties.js';
import type { Frame } from './frame.js';

/** Having, getting and giving, comparing and totalling. */
export function holdings(story: Story, scene: Scene): Sought {
  const { statements, question } = withAskedDeed(story) ?? inOnePlace(story);
  return new Ledger(statements, scene, [...statements, question].some(isHolding)).answer(question);
}

/** After "there are 12 boys in a class", the boys and girls that are compared are those in the class. */
function inOnePlace(story: Story): Story {
  const all = [...story.statements, story.question];
  const [at, ...others] = new Set(
    all.flatMap(({ roles }) => [roles.at ?? [], roles.than?.at ?? []].flat()),
  );
  const isStill = all.every(({ role, who }) => role === 'exist' && who.length === 0);
  if (!at || others.length > 0 || !isStill || !all.some(({ roles }) => roles.than)) return story;
  const placed = (told: Told): Told =>
    told.roles.than !== undefined || told === story.question
      ? { ...told, roles: { ...told.roles, at } }
      : told;
  return { statements: story.statements.map(placed), question: placed(story.question) };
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
  const [first] = statements;
  const isGot = (told: Told) =>
    told.verb === first?.verb &&
    told.who[0] === first.who[0] &&
    ['gain', 'produce'].includes(told.role) &&
    !told.roles.labels?.some((label) => label.class === 'beneficiary');
  if (first && who.every((one) => first.who.includes(one)) && statements.every(isGot)) {
    return new Ledger(statements, scene, false).lastly({
      ...first,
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
  const {
    amount = misfit('it asks for nothing'),
    target,
    labels = [],
  } = taking(question, ['amount', 'target', 'labels'], ['total', 'left', 'purpose']);
  const needs = statements.filter(({ role }) => role === 'need');
  const stated = needs.map((need) =>
    need.who[0] === question.who[0]
      ? taking(need, ['amount', 'labels'], ['total', 'purpose']).amount
      : undefined,
  );
  // The question may say again what they are needed for.
  const aims = needs.flatMap(({ roles }) => roles.labels ?? []);
  const isAim = (label: Label) => ['goal', 'goods', 'item', 'event'].includes(label.class);
  if (!aims.every(isAim) || labels.some(({ name }) => aims.every((aim) => aim.name !== name)))
    doubt('how many are needed');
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
