import { binary } from '@quaestio/math';
import { addsUp, type VerbName } from '../lexicon/verbs.js';
import { w } from '../lexicon/words.js';
import { isOccasion } from '../meaning/entries.js';
import { doubt, misfit } from '../meaning/refusals.js';
import { isTime } from '../meaning/things.js';
import { askedIn, isHolding, isMarked, numberOf, taking, type Told } from '../meaning/told.js';
import type { Frame } from './frame.js';
import { isAllOf } from './group-counts.js';
import { holdings } from './holdings.js';

/** "There are 5 children. Each child picks 3 apples. How many do they pick?" */
export const eachDoing: Frame = ({ statements, question }, scene) => {
  const isOfEach = ({ who, roles, marks }: Told) =>
    who.length === 0 && !roles.scope && (roles.per !== undefined || marks.includes('apiece'));
  const deed = statements.find(isOfEach);
  const [crowd, ...others] = statements.filter((told) => told !== deed);
  if (!crowd || !deed || others.length > 0 || !isHolding(crowd) || question.verb !== deed.verb)
    return undefined;
  if (!addsUp(deed.verb) || deed.isPassive) return undefined;
  if (deed.tense === 'future' && question.tense !== 'future') doubt('whether it is done');
  const { amount: count = misfit('nobody is counted'), labels = [] } = taking(
    crowd,
    ['amount', 'at', 'labels'],
    ['there'],
  );
  const {
    amount = misfit('a clause has no amount'),
    per,
    labels: aims = [],
  } = taking(deed, ['amount', 'per', 'labels'], ['apiece']);
  const { amount: wanted, scope } = taking(question, ['amount', 'scope'], ['total']);
  if (
    !labels.every((label) => isOccasion(label, crowd)) ||
    aims.some((label) => !['event', 'goods'].includes(label.class))
  )
    misfit('a clause says more than its frame takes');
  const [asked, { things }] = [askedIn(wanted), scene];
  const areThey =
    question.who.every(({ name }) => things.spelling(name) === count.thing.head) &&
    (!scope || (scope.size === 'those' && scope.thing === count.thing));
  // Those who each read 2 books may all read the same two.
  const mayBeShared = deed.role === 'do' && !isMarked(question, 'total') && !asked.isTotal;
  const isOfCrowd = per ? isAllOf(per, count.thing, scene) : crowd.who.length === 0;
  if (!areThey || mayBeShared || !isOfCrowd || !things.covers(asked.thing, amount.thing))
    doubt('how many times it is done');
  return scene.answer(asked, binary(numberOf(count), '*', numberOf(amount)), w.total);
};

/** "Ann gives 3 to each of her 4 friends", or "has 4 boxes, and puts 3 in each box": one deed, done so many times. */
export const repeatedDeed: Frame = ({ statements, question }, scene) => {
  const countFor = ({ roles: { per } }: Told) =>
    statements.find((told) => per && !isTime(per) && told.roles.amount?.thing.head === per.head);
  const isRepeated = (told: Told) =>
    (isMarked(told, 'apiece') && told.roles.scope !== undefined) ||
    (!isHolding(told) &&
      told.who.length > 0 &&
      countFor(told) !== undefined &&
      !isMarked(countFor(told) ?? told, 'wants'));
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
  if (deed.who.length === 0 && !isHolding(deed) && !addsUp(deed.verb))
    doubt('whether they do it together');
  if (deed.verb === 'have' && scene.things.mayShare(count.thing, amount.thing))
    doubt('whether the groups share what they have');
  const size = binary(numberOf(count), '*', numberOf(amount));
  // What someone means to give or use is what they need.
  const isNeeded =
    question.verb === 'need' &&
    !question.roles.amount?.degree &&
    ['give', 'put', 'consume', 'need'].includes(deed.role);
  const doing = deed.role === 'need' ? ({ verb: 'use', role: 'consume' } as const) : deed;
  const whole: Told = {
    ...deed,
    ...(isNeeded && { verb: doing.verb, role: doing.role, tense: 'present' as const }),
    marks: deed.marks.filter(
      (mark) =>
        mark !== 'apiece' &&
        !(mark === 'fromEach' && deed.role === 'gain') &&
        !(isNeeded && mark === 'wants'),
    ),
    roles: { ...others, amount: { ...amount, size } },
  };
  // Those who each did it are nobody that the question can name, and what is put away is still had.
  const isOfOthers = deed.who.length === 0 && statements.length > 1;
  const mayHaveSome = isNeeded && statements.some((told) => told !== deed && told !== occasions);
  if (isOfOthers || mayHaveSome || (deed.role === 'put' && isHolding(question)))
    doubt('whose things change');
  return holdings(
    {
      statements: statements.flatMap((told) =>
        told === occasions ? [] : told === deed ? whole : told,
      ),
      question: isNeeded ? { ...question, verb: doing.verb, role: doing.role } : question,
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
  'make',
  'bake',
  'sew',
  'answer',
  'decorate',
  'deliver',
  'repair',
  'wrap',
  'score',
  'sell',
];

/** One scores in the games that one plays, and gives to the friends that one has. */
function isOccasionFor(deed: Told, occasions: Told, perDeed: string | undefined): boolean {
  const isOwn = occasions.who.every((one) => deed.who.includes(one));
  if (perDeed) return isOwn && occasions.verb === perDeed;
  const isForWhatIsHad =
    ['give', 'put'].includes(deed.role) || deed.verb === 'buy' || isMarked(deed, 'fromEach');
  if (occasions.verb === 'fill') return isOwn && deed.role === 'put';
  if (isHolding(occasions) || occasions.verb === 'invite') return isOwn && isForWhatIsHad;
  return isOwn && deed.role !== 'give' && OCCASIONS.includes(occasions.verb);
}
