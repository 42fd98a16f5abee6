import { binary, type Expr, literal } from '@quaestio/math';
import { unitNamed } from '../../../answers/scale.js';
import type { VerbName } from '../lexicon/verbs.js';
import { w } from '../lexicon/words.js';
import { doubt, misfit } from '../meaning/refusals.js';
import { isCounted, type Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { isSameThing, isTime, nameOfThing, type Thing } from '../meaning/things.js';
import {
  askedIn,
  isHolding,
  isMarked,
  numberOf,
  type Quantity,
  taking,
  type Told,
} from '../meaning/told.js';
import { AN_ARTICLE } from '../syntax/amounts.js';
import type { Frame } from './frame.js';

/** One stretch of doing something steadily: how much is done, in how long, and at what rate. */
interface Stretch {
  done?: Quantity;
  span?: Quantity;
  rate?: { amount: Quantity; per?: Thing };
}

const SECONDS: Record<string, number> = { s: 1, min: 60, h: 3600 };

/** What is done each day is done on all seven, unless it is work. */
const DAILY: readonly VerbName[] = [
  'read',
  'eat',
  'drink',
  'sleep',
  'save',
  'lay',
  'walk',
  'run',
  'swim',
];

const isDaily = ({ verb, roles }: Told) => DAILY.includes(verb) && !roles.at && !roles.labels;

/** Rate, time and distance, and anything else that is done at a rate: done = rate × span. */
export const pace: Frame = ({ statements, question }, scene) => {
  const all = [...statements, question];
  if (all.some(isHolding) || !all.some(({ roles }) => roles.per ?? roles.speed ?? roles.scope))
    return undefined;
  requireOneDoing(all);
  requireOneSetting(all);
  if (all.some((told) => isMarked(told, 'wants')) && question.tense !== 'future')
    doubt('whether it is done');
  const known = statements
    .map(stretchOf)
    .reduce((sofar, next) => joined(sofar, next) ?? doubt('which numbers go together'), {});
  const asked = stretchOf(question);
  const whole = joined(known, asked);
  if (whole) return solved(whole, all.every(isDaily), scene);
  // "Ann reads 30 pages in 2 hours. At this rate…" A habit needs no such words.
  // Eggs are cooked side by side.
  const isSteady =
    isMarked(question, 'alike') ||
    statements.every(
      ({ tense, verb }) => tense === 'present' && verb !== 'bake' && verb !== 'cook',
    );
  if (!known.done || !known.span || known.rate || asked.rate || !isSteady)
    return doubt('whether the rate stays the same');
  const size = binary(numberOf(known.done), '/', numberOf(known.span));
  return solved(
    { ...asked, rate: { amount: { size, thing: known.done.thing }, per: known.span.thing } },
    false,
    scene,
  );
};

/** "Works" may tell how long one earns or makes, and "goes" stands for any one way of travelling. */
function requireOneDoing(all: readonly Told[]): void {
  const isEarning = all.some(({ verb }) => ['earn', 'win', 'make'].includes(verb));
  const isTravel = all.every(({ role }) => role === 'travel');
  const verbs = all
    .map(({ verb }) => verb)
    .filter((verb) => !(isTravel && verb === 'travel') && !(isEarning && verb === 'work'));
  const actors = all.flatMap(({ who }) => who);
  const isDeed = all.every(
    ({ role, verb, isPassive }) =>
      !isPassive &&
      (verb === 'plant' ||
        ['do', 'travel', 'produce', 'gain', 'lose', 'consume', 'give', 'fill'].includes(role)),
  );
  if (!isDeed || all.some(({ who }) => who.length > 1)) misfit('nobody does anything at a rate');
  if (
    new Set(verbs).size > 1 ||
    new Set(actors).size > 1 ||
    (actors.length > 0 && all[0]?.who.length === 0)
  )
    doubt('whether it is all one doing');
}

/** Where it is done and what money goes on may be said again, but a later clause may not narrow them. */
function requireOneSetting(all: readonly Told[]): void {
  const [first = [], ...later] = all.map(({ role, roles: { at, labels = [] } }) => {
    const plain = ['means', 'event', ...(['do', 'travel'].includes(role) ? [] : ['goods'])];
    const isPlain = labels.every((label) => plain.includes(label.class));
    if (!isPlain || (at && at.kind !== 'place' && at.kind !== 'business'))
      misfit('a clause says more than its frame takes');
    return [...labels, ...(at ? [at] : [])].map(({ name }) => name);
  });
  if (later.flat().some((name) => !first.includes(name))) doubt('whether it is all one doing');
}

function stretchOf(told: Told): Stretch {
  const roles = taking(
    told,
    ['amount', 'per', 'scope', 'speed', 'labels', 'at'],
    ['can', 'alike', 'total', 'wants', 'already'],
  );
  const { per, speed } = roles;
  // "She runs for 30 minutes each day".
  const isTimeEach =
    per !== undefined && !roles.amount && roles.scope !== undefined && isTime(roles.scope.thing);
  const [amount, scope] = isTimeEach ? [roles.scope] : [roles.amount, roles.scope];
  if ((per && speed) || (per && !amount)) misfit('it has no one rate');
  const isRate = amount && (per !== undefined || amount.dimension === 'speed');
  const isSpan = amount && !isRate && !scope && isTime(amount.thing);
  return {
    ...(isRate && { rate: { amount, per } }),
    ...(speed && { rate: speed }),
    ...(amount && !isRate && (isSpan ? { span: amount } : { done: amount })),
    ...(scope && { span: scope }),
  };
}

const joined = (a: Stretch, b: Stretch): Stretch | undefined =>
  Object.keys(b).some((key) => key in a) ? undefined : { ...a, ...b };

function solved({ done, span, rate }: Stretch, isOnAllDays: boolean, scene: Scene): Sought {
  if (!done || !span || !rate) return doubt('the answer');
  const { per = span.thing } = rate;
  const [counted, rated] = [done.thing, rate.amount.thing];
  if (
    !isSameThing(
      { ...counted, content: counted.content ?? rated.content },
      { ...rated, content: rated.content ?? counted.content },
    )
  )
    doubt('what is counted');
  const { setUp } = scene;
  const valueOf = (quantity: Quantity, label: string, isWhole: boolean) =>
    quantity.size === 'asked'
      ? setUp.unknown(label, isWhole)
      : setUp.named(label, numberOf(quantity), isWhole);
  const [total, length, speed] = [
    valueOf(done, scene.label(counted, w.total), isCounted(counted)),
    valueOf(span, scene.label(span.thing, w.total), isCounted(span.thing)),
    valueOf(
      rate.amount,
      `${nameOfThing(rated)}/${nameOfThing(per)}`,
      isCounted(rated) && rate.amount.size === 'asked',
    ),
  ];
  setUp.equate(total, binary(speed, '*', converted(length, span.thing, per, isOnAllDays)));
  if (done.size === 'asked')
    return {
      ...scene.answer(askedIn(done), total),
      needsOneNumber: span.size === AN_ARTICLE && span.thing !== per,
    };
  if (span.size === 'asked') return scene.answer(askedIn(span), length);
  const sought = scene.answer(askedIn(rate.amount), speed);
  return rate.per
    ? sought
    : { ...sought, unit: binary(unitNamed(rated.head), '/', unitNamed(per.head)) };
}

/** Days do not convert to hours, since nobody works or reads all the time. */
function converted(length: Expr, from: Thing, to: Thing, isOnAllDays: boolean): Expr {
  if (isSameThing(from, to)) return length;
  if (isOnAllDays && from.head === 'week' && to.head === 'day')
    return binary(length, '*', literal(7));
  const [own, other] = [from, to].map((thing) => (isTime(thing) ? SECONDS[thing.head] : undefined));
  if (!own || !other) return doubt('how its times convert');
  return own > other
    ? binary(length, '*', literal(own / other))
    : binary(length, '/', literal(other / own));
}
