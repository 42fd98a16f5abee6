import { VERBS } from '../lexicon/verbs.js';
import type { Mark, Said } from '../syntax/slots.js';
import { isMoney } from '../syntax/adjuncts.js';
import type { Piece } from '../syntax/clauses.js';
import { type Mention, pronoun, SPEAKER } from '../syntax/parties.js';
import type { Party } from './cast.js';
import { hasVerb, withContentsApart, withOneAmountEach } from './coordination.js';
import {
  requireArticleAsMeant,
  requireDozensApart,
  requireOngoingTold,
  requireWeightsApart,
} from './misreadings.js';
import { inPlainWords } from './paraphrases.js';
import { doubt, misfit } from './refusals.js';
import { amountsOf, IMPERSONAL, isQuestion, rolesOf } from './roles.js';
import type { Scene } from './scene.js';
import { isCash } from './things.js';
import { isMarked, type Story, type Told } from './told.js';

/** "Se comió 3" is "comió 3". */
const TAKES_REFLEXIVE = new Set(['eat', 'drink', 'spend', 'buy', 'find', 'share']);
const OF_SYNTAX: readonly Mark[] = ['toThem', 'oneself', 'with', 'after', 'takes'];

/** Resolves the pronouns and nouns of a story, clause by clause. Its question is taken last. */
export function resolved(pieces: readonly Piece[], scene: Scene): Story {
  const all = withOneAmountEach(pieces.map(inPlainWords)).flatMap((piece) =>
    withContentsApart(piece, scene.things),
  );
  requireWeightsApart(all);
  requireDozensApart(all);
  requireOngoingTold(all);
  for (const { said } of all) requireArticleAsMeant(said, all, scene);
  const [question, ...others] = all.filter(({ said }) => isQuestion(said));
  if (!question || others.length > 0 || !hasVerb(question.said))
    return misfit('it does not ask one question');
  const next = all[all.indexOf(question) + 1];
  if (next && (next.isJoined || next.said.marks?.includes('later'))) misfit('its question goes on');
  // "Twice as much money" may come before any sum.
  if (all[0]?.said.amount?.dimension === 'money') {
    for (const { said } of all)
      if (said.amount && isMoney(said.amount)) scene.things.of(said.amount);
  }
  const statements: Told[] = [];
  for (const { said, isJoined } of all.filter((piece) => piece !== question)) {
    if (hasVerb(said)) statements.push(toldBy(said, isJoined, statements.at(-1), scene));
    else scene.cast.addLeads((said.subject ?? []).map((one) => scene.cast.resolve(one)));
  }
  const story = { statements, question: toldBy(question.said, false, statements.at(-1), scene) };
  // "Tom and Ann paid $5" may be said of each, which matters once a total is asked for.
  const areNamed = all.some(({ said }) => hasVerb(said) && (said.subject ?? []).length > 1);
  const mayBeOfEach =
    isMarked(story.question, 'total') || statements.some(({ roles }) => roles.per);
  return areNamed && mayBeOfEach ? story : asOneParty(story);
}

/** Those who do everything together, and are never spoken of apart, are one party. */
function asOneParty(story: Story): Story {
  const all = [...story.statements, story.question];
  const { who: members } = story.question;
  const isOfAll = ({ who, marks, roles: { to, from, than, amount } }: Told) =>
    (who.length === 0 ||
      (who.length === members.length && who.every((one) => members.includes(one)))) &&
    !marks.includes('apiece') &&
    [to, from, amount?.owner, ...(than?.who ?? [])].every((one) => !one || !members.includes(one));
  if (members.length < 2 || !all.every(isOfAll) || all.some(({ role }) => role === 'travel'))
    return story;
  const party: Party = {
    name: members.map(({ name }) => name).join(' + '),
    kind: 'person',
    pronoun: 'they',
  };
  const joint = (told: Told) => (told.who.length > 0 ? { ...told, who: [party] } : told);
  return { statements: story.statements.map(joint), question: joint(story.question) };
}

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
  const at = isOwnCollection(said) ? undefined : (said.at ?? (isPlace ? object : undefined));

  // "Her sister gave her 3" is about her, and not about the sister.
  const isAboutOther = to?.kind === 'pronoun' && role === 'give';
  if (!isAboutOther && !said.agent) scene.cast.addLeads(who);
  const roles = rolesOf({ ...said, ...amounts, to, at }, who, previous, scene);
  const isEarned = verb === 'make' && roles.amount !== undefined && isCash(roles.amount.thing);
  const told: Told = {
    verb: isEarned ? 'earn' : verb,
    role: isEarned ? 'gain' : role,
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

/** What someone has in their collection is all that they have. */
const isOwnCollection = ({ verb, at }: Said) =>
  verb === 'have' &&
  at?.kind === 'place' &&
  at.owner?.kind === 'pronoun' &&
  /^cole|^collection$/.test(at.name);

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
