// The amounts and the other parties of one clause.
import { addsUp, VERBS } from '../lexicon/verbs.js';
import { type Amount, AN_ARTICLE, type Noun } from '../syntax/amounts.js';
import type { Label, Mention } from '../syntax/parties.js';
import type { Said, Slots } from '../syntax/slots.js';
import type { Party } from './cast.js';
import { doubt, misfit } from './refusals.js';
import { isWhole, type Scene } from './scene.js';
import type { Quantity, Roles, Told } from './told.js';

export const isQuestion = ({ lead, scope }: Slots): boolean =>
  lead !== undefined || scope?.size === 'asked';

/** Verbs that need nobody to do them. */
export const IMPERSONAL = new Set(['exist', 'remain', 'arrive', 'depart', 'cost']);

export const isOne = ({ size }: Amount): boolean =>
  typeof size === 'object' && size.kind === 'number' && size.value.equals(1);

/** The 1 of "one box has 6" is no number of the story. */
const asArticle = (scope: Amount | undefined) =>
  scope && isOne(scope) ? { ...scope, size: AN_ARTICLE } : scope;

const groupsIn = ({ roles }: Told) => roles.scope?.thing ?? roles.groups?.thing ?? roles.per;

export function rolesOf(said: Said, who: Party[], previous: Told | undefined, scene: Scene): Roles {
  const { cast, things, setUp } = scene;
  const other = (mention: Mention | undefined) => mention && cast.resolve(mention, who, true);
  const recipients = said.to?.kind === 'name' ? [cast.resolve(said.to)] : [];
  const thingOf = (noun: Noun) => things.of({ size: 'those', noun });
  const quantity = (amount: Amount, apart?: Noun): Quantity => {
    const isWeight = said.verb === 'weigh' && amount.dimension === 'money';
    const { noun, owner, ...rest } = isWeight ? { ...amount, dimension: 'mass' as const } : amount;
    // After "8 pies", "half of the pie" is not half of them.
    if (rest.shareOf && noun?.head && things.spelling(noun.head) !== noun.head)
      doubt('what a part is of');
    const thing = things.of({ ...rest, noun }, apart);
    if (typeof rest.size === 'object' && rest.size !== AN_ARTICLE) {
      const isFactor = rest.degree === 'times' || rest.shareOf !== undefined;
      setUp.within(setUp.told(rest.size), isWhole(thing) && !isFactor);
    }
    if (rest.gap) setUp.within(setUp.told(rest.gap.size), isWhole(thing));
    return { ...rest, thing, owner: owner && cast.resolve(owner, recipients, true) };
  };
  const { amount, scope } = said;
  const apart =
    said.per ??
    (said.scope?.size === 'asked' ? previous?.roles.per : undefined) ??
    said.groups?.noun ??
    scope?.noun ??
    (isQuestion(said) && previous && ['share', 'put'].includes(previous.role)
      ? groupsIn(previous)
      : undefined);
  const { price, per, groups, speed, target, predicate, than } = said;
  const labels = (all: Label[] | undefined) =>
    all?.map((one) => ({ ...one, name: things.spelling(one.name) }));
  // The speed and the price come first, since "how far" and "how much" are in their units.
  const rates = {
    speed: speed && { amount: quantity(speed.amount), per: thingOf(speed.per) },
    price: price && quantity(price),
  };
  if (groups?.each && !things.areNamedAlike(groups.noun, groups.each))
    misfit('"each" follows no group');
  const counted = amount && quantity(amount, apart);
  const compared = than?.subject?.map((one) => cast.resolve(one, who));
  cast.addLeads(compared ?? []);
  if (than && (than.isOfMultiple ?? false) !== (amount?.degree === 'times'))
    misfit('"than" follows no comparison');
  return {
    ...rates,
    amount: counted,
    alongWith: said.alongWith && thingOf(said.alongWith),
    item: said.item,
    perDeed: said.perDeed,
    toDo: said.toDo,
    to: other(said.to),
    from: other(said.from),
    at: other(said.at),
    than: than && {
      who: compared,
      at: other(than.at),
      labels: labels(than.labels),
      thing: than.noun && thingOf(than.noun),
    },
    per: per && thingOf(per),
    scope: scope && quantity(scope),
    groups: groups && { size: quantity(groups.size), thing: thingOf(groups.noun) },
    predicate:
      predicate &&
      counted &&
      (predicate.head
        ? things.aside(predicate)
        : { ...counted.thing, qualities: [...counted.thing.qualities, ...predicate.qualities] }),
    target: target && quantity(target),
    labels: labels(said.labels),
  };
}

/** The subject of "3 birds land" is what is counted, and that of "8 bees have" is how many times. */
export function amountsOf(
  said: Said,
  { language }: Scene,
): Pick<Slots, 'amount' | 'scope' | 'item'> {
  const { role } = VERBS[said.verb];
  const [subject] = said.counted ?? [];
  if (said.degree) {
    const isFree = said.lead !== undefined && !said.lead.degree && !said.amount && !subject;
    return isFree && said.lead
      ? { amount: { ...said.lead, degree: said.degree }, scope: said.scope }
      : misfit('a comparison has no amount');
  }
  if (said.price && said.amount && isOne(said.amount) && language !== 'en')
    misfit('an article is taken for a number');
  // "It takes 4 apples to make a pie" counts the pie.
  if (said.item && said.marks?.includes('takes') && !said.amount) {
    return {
      amount: { size: AN_ARTICLE, noun: { head: said.item.name, qualities: [] } },
      scope: said.scope,
      item: undefined,
    };
  }
  // In "2 birds join them", "them" is who were there.
  const object =
    role === 'arrive' && said.amount?.size === 'those' && (subject ?? said.lead)
      ? undefined
      : said.amount;
  const [first, second, ...others] = [said.lead, subject, object].filter(
    (one) => one !== undefined,
  );
  // Three who each read 5 pages may be said to read 5, or 15.
  const isAddedUp =
    said.lead && addsUp(said.verb) && (role !== 'do' || said.marks?.includes('total'));
  const bears =
    ['have', 'contain', 'cost'].includes(role) ||
    said.marks?.includes('apiece') === true ||
    (isAddedUp && subject && !said.isPassive);
  if (!second) {
    // "Dividi-los" and "repartirlos" hold their object.
    const implied: Amount | undefined =
      role === 'share' && language !== 'en' ? { size: 'those' } : undefined;
    const isActedOn = IMPERSONAL.has(role) || said.isPassive;
    return subject && !isActedOn
      ? misfit('what is counted does something')
      : { amount: first ?? implied, scope: role === 'exist' ? asArticle(said.scope) : said.scope };
  }
  const isOrdered = subject !== undefined || language !== 'en';
  if (others.length > 0 || !bears || said.scope || said.subject || !isOrdered)
    return misfit('a clause has two amounts');
  const [amount, scope] = said.lead ? [first, second] : [second, first];
  return { amount, scope: asArticle(scope) };
}
