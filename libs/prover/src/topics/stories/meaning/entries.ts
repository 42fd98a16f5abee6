// What a clause may say, to be entered in a ledger.
import type { Label } from '../syntax/parties.js';
import type { Mark } from '../syntax/slots.js';
import type { Party } from './cast.js';
import { doubt, misfit } from './refusals.js';
import { isHolding, isMarked, type Quantity, taking, type Told } from './told.js';

const OF_HOLDINGS: readonly Mark[] = [
  'now',
  'atFirst',
  'earlier',
  'already',
  'later',
  'left',
  'leftOver',
  'total',
  'there',
  'inside',
  'afterEvent',
  'toSpend',
];
const OF_DEEDS: readonly Mark[] = ['already', 'later', 'afterEvent', 'total', 'purpose'];

/** What those who are there are doing tells nothing apart, and nor does an event. */
export const isOccasion = (label: Label, { role }: Told): boolean =>
  label.class === 'event' || (label.class === 'means' && role === 'exist');

/** A question may repeat the occasion of the whole story, but may not pick out a part of it. */
export function requireClearOccasion(question: Told, statements: readonly Told[]): void {
  const events = (told: Told) =>
    (told.roles.labels ?? []).filter((label) => isOccasion(label, told)).map(({ name }) => name);
  const [first = [], ...others] = statements.map(events);
  const asked = isHolding(question) ? events(question) : [];
  const isOfAll =
    asked.every((name) => first.includes(name)) &&
    (asked.length === 0 || others.flat().every((name) => asked.includes(name)));
  const isOfPart =
    isMarked(question, 'afterEvent') || (!isHolding(question) && isMarked(question, 'later'));
  if (isOfPart || !isOfAll) doubt('which moment is meant');
}

const isKnownPlace = (at: Party | undefined) =>
  !at || at.kind === 'place' || at.kind === 'business';

/** The amount of a clause that says no more than a ledger takes. */
export function amountOf(told: Told): Quantity {
  const { role, verb, roles } = told;
  if (isHolding(told)) {
    const {
      amount,
      than,
      at,
      labels = [],
    } = taking(told, ['amount', 'than', 'at', 'labels'], OF_HOLDINGS);
    const isPlaced = isKnownPlace(at) || (at?.kind === 'opaque' && told.who.length === 0);
    if (!isPlaced || (than && !amount?.degree) || labels.some((label) => !isOccasion(label, told)))
      misfit('a holding says more than is covered');
    return amount ?? misfit('a clause has no amount');
  }
  const further: Mark[] =
    role === 'put' ? ['inside'] : role === 'take' || verb === 'give' ? ['away'] : [];
  const {
    amount,
    than,
    labels = [],
  } = taking(told, ['amount', 'than', 'to', 'from', 'at', 'labels'], [...OF_DEEDS, ...further]);
  if (labels.some((label) => label.class === 'item')) misfit('it tells of a recipe');
  const hasGoods = labels.some((label) => label.class === 'goods');
  const isPlaced =
    isKnownPlace(roles.at) ||
    (roles.at?.kind === 'opaque' && ['put', 'arrive', 'depart'].includes(role));
  const isDeed = !['cost', 'share', 'need', 'last', 'fill'].includes(role);
  if (
    !isDeed ||
    !isPlaced ||
    (than && !amount?.degree) ||
    (labels.some((label) => label.class === 'goal') &&
      role !== 'travel' &&
      !['spend', 'use'].includes(verb)) ||
    (hasGoods && !['spend', 'use'].includes(verb)) ||
    (labels.some((label) => label.class === 'means') &&
      !['earn', 'win', 'spend', 'score', 'raise'].includes(verb))
  )
    misfit('a deed says more than is covered');
  return amount ?? misfit('a clause has no amount');
}
