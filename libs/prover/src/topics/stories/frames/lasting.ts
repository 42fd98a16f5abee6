import { binary } from '@quaestio/math';
import type { VerbName } from '../lexicon/verbs.js';
import { w } from '../lexicon/words.js';
import { grouped } from '../meaning/ledger.js';
import { doubt } from '../meaning/refusals.js';
import { isTime } from '../meaning/things.js';
import { askedIn, isHolding, isMarked, numberOf, taking, type Told } from '../meaning/told.js';
import type { Frame } from './frame.js';
import { stockOf } from './holdings.js';
import { carriesOut, jobIn } from './tasks.js';

/** "Tom has 28 bottles. He drinks 7 a day. How many days will they last?", or "…will it take to drink them all?" */
export const lasting: Frame = ({ statements, question }, scene) => {
  const [first, deed] = [statements[0], statements.at(-1)];
  const hasStock =
    first !== undefined && first !== deed && (isHolding(first) || jobIn(first) !== undefined);
  const isToTheEnd =
    question.roles.scope?.size === 'asked' && (question.roles.amount?.size ?? 'those') === 'those';
  if (!first || !deed?.roles.per || !(question.role === 'last' || (hasStock && isToTheEnd)))
    return undefined;
  const { amount, per } = taking(deed, ['amount', 'per'], ['can']);
  const asked = taking(question, ['amount', 'scope'], []);
  const job = statements.length === 2 ? jobIn(first) : undefined;
  const doers = [...question.who, asked.amount?.owner, ...(job ? first.who : [])];
  const isOwn = deed.who.length === 1 && doers.every((one) => !one || one === deed.who[0]);
  if (
    !amount ||
    !per ||
    !isTime(per) ||
    asked.scope?.thing !== per ||
    !isOwn ||
    !endsWith(deed, question, job)
  )
    return doubt('how fast things are used up');
  const task = job && taking(first, ['amount', 'toDo'], ['must', 'total']).amount;
  if (
    [asked.amount, task].some((one) => one && one.thing.head !== amount.thing.head) ||
    (task && task.thing !== amount.thing)
  )
    doubt('what is counted');
  const stock = task ? numberOf(task) : stockOf(amount.thing, deed, statements.slice(0, -1), scene);
  const span = scene.setUp.within(binary(grouped(stock), '/', numberOf(amount)), true);
  return scene.answer(askedIn(asked.scope), span, w.total);
};

/** Does the deed bring about the end that is asked about? With no amount, it is "how long will it take?" */
function endsWith(deed: Told, question: Told, job: VerbName | undefined): boolean {
  const { verb, role } = deed;
  if (question.role === 'last')
    return !job && !isMarked(deed, 'can') && (role === 'consume' || verb === 'spend');
  const isOfJob = job !== undefined && carriesOut(verb, job);
  if (!question.roles.amount) return isOfJob && ['travel', 'finish'].includes(question.verb);
  return (
    question.verb === verb && (job ? isOfJob : ['consume', 'give', 'lose', 'do'].includes(role))
  );
}
