import { fold } from '@quaestio/contracts/internal';
import { VERBS } from '../lexicon/verbs.js';
import type { Mark, Said, Slots } from '../syntax/slots.js';
import { type Amount, AN_ARTICLE, type Noun } from '../syntax/amounts.js';
import type { Piece } from '../syntax/clauses.js';
import { type Label, type Mention, pronoun, SPEAKER } from '../syntax/parties.js';
import type { Party } from './cast.js';
import { hasVerb, withContentsApart, withOneAmountEach } from './coordination.js';
import { doubt, misfit } from './refusals.js';
import { isCounted, type Scene } from './scene.js';
import type { Quantity, Roles, Story, Told } from './told.js';

const isQuestion = ({ lead, scope }: Slots) => lead !== undefined || scope?.size === 'asked';

/** Verbs that need nobody to do them. */
const IMPERSONAL = new Set(['exist', 'remain', 'arrive', 'depart', 'cost']);
/** "Se comió 3" is "comió 3". */
const TAKES_REFLEXIVE = new Set(['eat', 'drink', 'spend', 'buy', 'find', 'share']);
const OF_SYNTAX: readonly Mark[] = ['toThem', 'oneself', 'with', 'after', 'takes'];

/** Resolves the pronouns and nouns of a story, clause by clause. Its question is taken last. */
export function resolved(pieces: readonly Piece[], scene: Scene): Story {
  const all = withOneAmountEach(pieces).flatMap((piece) => withContentsApart(piece, scene.things));
  requireWeightsApart(all);
  for (const { said } of all) requireArticleAsMeant(said, all, scene);
  const [question, ...others] = all.filter(({ said }) => isQuestion(said));
  if (!question || others.length > 0 || !hasVerb(question.said))
    return misfit('it does not ask one question');
  const next = all[all.indexOf(question) + 1];
  if (next && (next.isJoined || next.said.marks?.includes('later'))) misfit('its question goes on');
  const statements: Told[] = [];
  for (const { said, isJoined } of all.filter((piece) => piece !== question)) {
    if (hasVerb(said)) statements.push(toldBy(said, isJoined, statements.at(-1), scene));
    else scene.cast.addLeads((said.subject ?? []).map((one) => scene.cast.resolve(one)));
  }
  return { statements, question: toldBy(question.said, false, statements.at(-1), scene) };
}

/** "A box has 6 eggs" is about any box if the story counts boxes, and otherwise about one. */
function requireArticleAsMeant(
  said: Piece['said'],
  all: readonly Piece[],
  { things }: Scene,
): void {
  if (!hasVerb(said) || !['have', 'contain'].includes(VERBS[said.verb].role)) return;
  const isCountedElsewhere = (name = '') =>
    all
      .flatMap(({ said: other }) =>
        other === said ? [] : [other.amount, other.lead, other.scope, ...(other.counted ?? [])],
      )
      .some(
        (one) =>
          one?.noun?.head !== undefined &&
          things.spelling(one.noun.head) === things.spelling(fold(name)),
      );
  const [[one], [counted]] = [said.subject ?? [], said.counted ?? []];
  const isMisread = counted
    ? isOne(counted) && !isCountedElsewhere(counted.noun?.head)
    : one?.kind !== 'pronoun' && one?.isIndefinite && isCountedElsewhere(one.name);
  if (isMisread) misfit('an article is taken for a number');
}

/** What someone weighs is not what they have. */
function requireWeightsApart(all: readonly Piece[]): void {
  const weighs = all.map(({ said }) => hasVerb(said) && said.verb === 'weigh');
  const isMeasured = ({ said }: Piece) =>
    said.lead !== undefined || said.amount?.noun?.isUnit === true || !said.amount?.noun;
  if (weighs.includes(true) && all.some((piece, index) => !weighs[index] && isMeasured(piece)))
    doubt('what is weighed');
}

const isOne = ({ size }: Amount) =>
  typeof size === 'object' && size.kind === 'number' && size.value.equals(1);

function toldBy(said: Said, isJoined: boolean, previous: Told | undefined, scene: Scene): Told {
  const { verb, tense, isPassive, marks = [] } = said;
  const { role } = VERBS[verb];
  const isInverted = scene.language !== 'en' && isQuestion(said) && !said.subject && !said.per;
  const named =
    said.subject ?? (isInverted ? said.bare : undefined) ?? (said.agent && [said.agent]);
  const hasStrayWord =
    (said.agent !== undefined && (!isPassive || said.subject !== undefined)) ||
    ((isPassive || role === 'cost') && said.subject !== undefined) ||
    (isPassive && (role === 'arrive' || role === 'depart')) ||
    (marks.includes('oneself') && !TAKES_REFLEXIVE.has(verb)) ||
    marks.includes('with') !== (verb === 'stay');
  if (hasStrayWord) misfit('a verb does not take its words');

  const amounts = amountsOf(said, scene);
  const who = named
    ? partiesNamed(named, said, scene)
    : impliedSubject(said, isJoined, previous, scene);
  const [object, ...otherObjects] = (named === said.bare ? undefined : said.bare) ?? [];
  // Outside English, one who follows the verb with no preposition is its subject: "le da 3 Luis".
  const isObject = scene.language === 'en' && otherObjects.length === 0;
  const isReceived = isObject && role === 'give' && !said.to;
  const isPlace = isObject && (role === 'arrive' || role === 'depart') && !said.at;
  if (object && !isReceived && !isPlace) misfit('a verb does not take its object');
  const to =
    said.to ??
    (isReceived ? object : undefined) ??
    (marks.includes('toThem') ? pronoun('implied') : undefined);
  const at = said.at ?? (isPlace ? object : undefined);

  // "Her sister gave her 3" is about her, and not about the sister.
  const isAboutOther = to?.kind === 'pronoun' && role === 'give';
  if (!isAboutOther && !said.agent) scene.cast.addLeads(who);
  const roles = rolesOf({ ...said, ...amounts, to, at }, who, previous, scene);
  const told = {
    verb,
    role,
    tense,
    isPassive,
    isJoined,
    who,
    roles,
    marks: marks.filter((mark) => !OF_SYNTAX.includes(mark)),
  };
  // "Le quedan 3 a Ana" says what Ana has.
  return role === 'remain' && roles.to
    ? { ...told, who: [roles.to], roles: { ...roles, to: undefined } }
    : told;
}

function partiesNamed(
  mentions: readonly Mention[],
  { marks = [], verb }: Said,
  { cast }: Scene,
): Party[] {
  // The "they" of "how many vans do they need?" is nobody in particular.
  if (!cast.hasLeads && mentions.every((one) => one.kind === 'pronoun' && one.pronoun === 'they'))
    return [];
  const isLenient = marks.includes('left') || verb === 'stay';
  return mentions.flatMap((mention) =>
    mention.kind === 'pronoun' && mention.pronoun === 'they'
      ? cast.everyone()
      : cast.resolve(mention, [], isLenient),
  );
}

/** Whom a clause with no subject is about: English goes on from the last, and other verbs show a person. */
function impliedSubject(
  said: Said,
  isJoined: boolean,
  previous: Told | undefined,
  scene: Scene,
): Party[] {
  const { verb, form, marks = [], opening } = said;
  const { role } = VERBS[verb];
  const isEnglish = scene.language === 'en';
  const isImpersonal =
    (marks.includes('takes') && !isJoined) || (role === 'share' && marks.includes('oneself'));
  const isEach =
    opening.per !== undefined ||
    opening.marks?.includes('apiece') ||
    (!isEnglish && said.per && isQuestion(said) && role !== 'travel' && !said.per.isUnit);
  if (
    IMPERSONAL.has(role) ||
    verb === 'beNeeded' ||
    said.isPassive ||
    said.counted ||
    isEach ||
    isImpersonal
  )
    return [];
  if (form.endsWith('First')) return [scene.cast.resolve(SPEAKER)];
  if (form.endsWith('Plural')) {
    // "Le regalan 3" does not say who gives them.
    if (role === 'give' && (marks.includes('toThem') || said.to === SPEAKER)) return [];
    return scene.cast.everyone();
  }
  const before = previous?.who ?? [];
  if (isJoined && before.length === 1 && (isEnglish || before[0]?.pronoun !== 'I')) return before;
  const mayLeaveOut = !isEnglish || marks.includes('after') || form === 'infinitive';
  if (!mayLeaveOut || (isEnglish && said.lead)) return misfit('a verb has no subject');
  const party = scene.cast.resolve(pronoun('implied'), [], true);
  const isHeld = role === 'have' && (isQuestion(said) || marks.includes('now'));
  return isHeld || before.every((one) => one === party) ? [party] : doubt('whom a verb is about');
}

const groupsIn = ({ roles }: Told) => roles.scope?.thing ?? roles.groups?.thing ?? roles.per;

function rolesOf(said: Said, who: Party[], previous: Told | undefined, scene: Scene): Roles {
  const { cast, things, setUp } = scene;
  const other = (mention: Mention | undefined) => mention && cast.resolve(mention, who, true);
  const recipients = said.to?.kind === 'name' ? [cast.resolve(said.to)] : [];
  const thingOf = (noun: Noun) => things.of({ size: 'those', noun });
  const quantity = (amount: Amount, apart?: Noun): Quantity => {
    const isWeight = said.verb === 'weigh' && amount.dimension === 'money';
    const { noun, owner, ...rest } = isWeight ? { ...amount, dimension: 'mass' as const } : amount;
    const thing = things.of({ ...rest, noun }, apart);
    if (typeof rest.size === 'object' && rest.size !== AN_ARTICLE) {
      setUp.within(setUp.told(rest.size), isCounted(thing) && rest.degree !== 'times');
    }
    return { ...rest, thing, owner: owner && cast.resolve(owner, recipients, true) };
  };
  const { amount, scope } = said;
  const apart =
    said.per ??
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
    item: said.item,
    perDeed: said.perDeed,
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
function amountsOf(said: Said, { language }: Scene): Pick<Slots, 'amount' | 'scope' | 'item'> {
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
  const bears =
    role === 'have' || role === 'contain' || role === 'cost' || said.marks?.includes('apiece');
  if (!second) {
    // "Dividi-los" and "repartirlos" hold their object.
    const implied: Amount | undefined =
      role === 'share' && language !== 'en' ? { size: 'those' } : undefined;
    const isActedOn = IMPERSONAL.has(role) || said.isPassive;
    return subject && !isActedOn
      ? misfit('what is counted does something')
      : { amount: first ?? implied, scope: said.scope };
  }
  const isOrdered = subject !== undefined || language !== 'en';
  if (others.length > 0 || !bears || said.scope || said.subject || !isOrdered)
    return misfit('a clause has two amounts');
  const [amount, scope] = said.lead ? [first, second] : [second, first];
  return { amount, scope: scope && isOne(scope) ? { ...scope, size: AN_ARTICLE } : scope };
}
