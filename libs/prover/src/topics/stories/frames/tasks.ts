import { binary } from '@quaestio/math';
import type { VerbName } from '../lexicon/verbs.js';
import { w } from '../lexicon/words.js';
import { isPerson } from '../meaning/cast.js';
import { grouped, Ledger } from '../meaning/ledger.js';
import { doubt, misfit } from '../meaning/refusals.js';
import { isHolding, isMarked, numberOf, taking, type Told } from '../meaning/told.js';
import type { Frame } from './frame.js';

/** What a clause says is to be done: "9 pages to read", "has to read 9 pages". */
export function jobIn(told: Told): VerbName | undefined {
  if (isMarked(told, 'must')) return told.verb;
  if (told.role === 'need') return told.roles.toDo;
  if (!isHolding(told)) return undefined;
  const isHomework = told.roles.labels?.some(({ name }) => name === 'homework');
  return told.roles.toDo ?? (isHomework ? 'finish' : undefined);
}

/** What is "to do" is done by solving or answering it, and anything is done by finishing it. */
export const carriesOut = (deed: VerbName, job: VerbName): boolean =>
  deed === job ||
  deed === 'finish' ||
  (job === 'finish' && (deed === 'solve' || deed === 'answer'));

/** "Ann has 9 problems to do. She finishes 5. How many does she have left to do?" */
export const tasks: Frame = ({ statements: [first, ...deeds], question }, scene) => {
  const [deed] = deeds;
  if (!first || !deed || !(jobIn(first) ?? jobIn(question))) return undefined;
  const { amount: whole } = taking(first, ['amount', 'labels', 'toDo'], ['must', 'total', 'there']);
  const { amount: asked } = taking(question, ['amount', 'toDo'], ['must', 'left']);
  if (!whole || !asked || !(jobIn(first) ?? isHolding(first))) return misfit('there is no task');
  const all = [first, ...deeds, question];

  const [job = 'finish', ...otherJobs] = new Set(
    [jobIn(first), jobIn(question)].filter((one) => one && one !== 'finish'),
  );
  const isOneJob = otherJobs.length === 0 && carriesOut(deed.verb, job);
  // Having 9 books is no task, unless the deeds are said to be of those. The pages of a book are there to be read.
  const isBook = deed.verb === 'read' && first.who.length === 1 && first.who[0]?.name === 'book';
  const isOfWhole = jobIn(first) ?? (isBook || deeds.every(({ roles }) => roles.amount?.isPart));
  const people = new Set(all.flatMap(({ who }) => (isBook ? who.filter(isPerson) : who)));
  const isOpen = jobIn(question)
    ? isMarked(question, 'left') || asked.degree === 'more'
    : isMarked(question, 'left') && isHolding(question) && deed.verb === 'finish';
  const isOfTask = ({ roles }: Told) => roles.amount?.thing === whole.thing;
  const isDone = (told: Told) =>
    told.verb === deed.verb && told.tense !== 'future' && told.who.length === 1;
  if (
    !isOneJob ||
    !isOfWhole ||
    people.size > 1 ||
    !isOpen ||
    !all.every(isOfTask) ||
    !deeds.every(isDone)
  )
    doubt('what is left to do');
  if (
    (asked.degree ?? 'more') !== 'more' ||
    first.roles.labels?.some((label) => label.class !== 'event')
  )
    doubt('what is left to do');

  const asWhole = (told: Told): Told => ({
    ...told,
    roles: {
      ...told.roles,
      amount: told.roles.amount && { ...told.roles.amount, isPart: undefined },
    },
  });
  const done = new Ledger(deeds.map(asWhole), scene, false).lastly({
    ...deed,
    roles: { amount: { size: 'asked', thing: whole.thing } },
  });
  return scene.answer(asked, binary(numberOf(whole), '-', grouped(done)), w.left);
};
