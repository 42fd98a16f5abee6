import { binary, type Expr, literal } from '@quaestio/math';
import { folded } from '../../../values/terms.js';
import { VERBS } from '../lexicon/verbs.js';
import { w } from '../lexicon/words.js';
import type { Tense } from '../syntax/slots.js';
import { isIndividual, type Party } from './cast.js';
import { doubt } from './refusals.js';
import { isWhole, type Scene } from './scene.js';
import { isSameThing, type Thing } from './things.js';
import { isMarked, type Told } from './told.js';

/** Whose things they are, and where. Either may be left unsaid. */
export interface Holder {
  owner?: Party;
  place?: Party;
}

/** What Tom has may be among what his class has, and a box may be in a room. Two boxes, or places in one list, are apart. */
export function areSideBySide(holders: readonly Holder[], isListed: boolean): boolean {
  const owners = new Set(holders.map(({ owner }) => owner));
  const names = holders.map(({ owner, place }) => (place ?? owner)?.name ?? '');
  const sorts = new Set(names.map((name) => name.split(' · ')[0]?.split(' ').at(-1)));
  // "The red box" may be "the box".
  const areTwins = sorts.size === 1 && names.every((name) => name.includes(' '));
  if (owners.size > 1 && [...owners].some(isIndividual)) return [...owners].every(isIndividual);
  return (
    areTwins ||
    new Set(names).size === 1 ||
    (isListed && owners.size === 1) ||
    [...owners].every(isIndividual)
  );
}

/** How many of one thing one holder has, from the start of the story to the clause being read. */
export interface Account extends Holder {
  thing: Thing;
  start: Expr;
  level: Expr;
  changes: { sign: '+' | '-'; tense: Tense; verb: Told['verb'] }[];
  /** The tense in which the story last said how many there are. */
  statedIn?: Tense;
  /** It is said to be so now, so an earlier deed cannot come after it. */
  isCurrent?: boolean;
  /** Its owner got the first of them in the story. `shown` once the story speaks of what is left of those. */
  freshness?: 'possible' | 'shown' | 'denied';
  /** A deed may or may not have changed it, or may have happened elsewhere than its place. */
  isUnsure?: true;
  isPlaceUnsure?: true;
}

/** What each holder has. */
export class Accounts {
  private all: Account[] = [];

  constructor(private readonly scene: Scene) {}

  /** Those that the story has told of, and that hold this thing, a sort of it, or its kind. */
  known(thing: Thing): Account[] {
    const { things } = this.scene;
    return this.all.filter(
      (one) =>
        (one.statedIn ?? one.freshness) &&
        (things.covers(thing, one.thing) || things.covers(one.thing, thing)),
    );
  }

  hasUntold(thing: Thing): boolean {
    return this.all.some((one) => !one.statedIn && this.scene.things.covers(thing, one.thing));
  }

  /** The accounts that make up what a holder has of a thing. A new one is opened if there is none. */
  of(holder: Holder, thing: Thing): Account[] {
    const { things } = this.scene;
    const held = this.heldBy(holder);
    const found = held.filter((one) => things.covers(thing, one.thing));
    const others = held.filter((one) => !found.includes(one));
    const isOfKind = found.some((one) => one.thing.head !== thing.head);
    // Whoever is only said to have cows may well have other animals.
    const isOneSort = isOfKind && found.length === 1;
    if (isOneSort || others.some((one) => isOfKind || things.mayOverlap(thing, one.thing)))
      doubt('which things are among which');
    if (found.length > 0) return found;
    // "Tom has 5, and 3 in a box" may count those 3 twice.
    const mayInclude = (one: Account) =>
      one.owner && one.owner === holder.owner && !one.place && things.mayOverlap(thing, one.thing);
    return this.all.some(mayInclude) ? doubt('where the things are') : [this.opened(holder, thing)];
  }

  /** The one account that a deed changes. Once it mixes sorts, only their total is known. */
  single(holder: Holder, thing: Thing, isPart: boolean): Account {
    // Whoever has songs and deletes 8 old songs has 8 songs fewer.
    const [broader, ...more] = this.heldBy(holder).filter((one) =>
      this.scene.things.mayOverlap(one.thing, thing),
    );
    if (broader && more.length === 0 && this.scene.things.covers(broader.thing, thing))
      return broader;
    const found = this.of(holder, thing);
    const [first] = found;
    if (!first || found.some(({ owner, place }) => owner !== first.owner || place !== first.place))
      return doubt('whose things change');
    if (found.length === 1 && (isPart || isSameThing(first.thing, thing))) return first;
    const pooled: Account = {
      ...found.reduce((all, one) => ({ ...all, ...one })),
      thing,
      start: folded(
        '+',
        found.map(({ start }) => start),
      ),
      level: folded(
        '+',
        found.map(({ level }) => level),
      ),
      changes: found.flatMap(({ changes }) => changes),
    };
    if (found.some(({ freshness }) => freshness)) doubt('how many there were at first');
    this.all = [...this.all.filter((one) => !found.includes(one)), pooled];
    return pooled;
  }

  change(account: Account, sign: '+' | '-', size: Expr, deed: Told): void {
    const isOutOfOrder = deed.tense === 'past' && !isMarked(deed, 'later');
    const isDated =
      deed.roles.labels?.some(
        (label) => !['goods', 'means', 'goal', 'event'].includes(label.class),
      ) === true;
    const mayBeEarlier = account.isCurrent === true || (account.statedIn === 'present' && isDated);
    if ((isOutOfOrder && mayBeEarlier) || (account.statedIn && isMarked(deed, 'already')))
      doubt('what happened first');
    account.level = this.scene.setUp.within(
      binary(account.level, sign, size),
      isWhole(account.thing),
    );
    account.changes.push({ sign, tense: deed.tense, verb: deed.verb });
  }

  /** How many the account holds at the moment that a clause speaks of. */
  levelFor(account: Account, told: Told): Expr {
    const { changes } = account;
    const isAsked = told.roles.amount?.size === 'asked';
    if (account.isUnsure ?? (account.isPlaceUnsure && told.roles.at)) doubt('how many are there');
    if (isMarked(told, 'earlier') && (changes.length !== 1 || !isAsked || told.tense !== 'past'))
      doubt('which moment is meant');
    if (
      isMarked(told, 'atFirst', 'earlier') ||
      told.role === 'startWith' ||
      (isMarked(told, 'already') && told.tense === 'past')
    ) {
      if (changes.length === 0 && account.statedIn) doubt('what changed');
      account.statedIn ??= 'past';
      account.freshness &&= 'denied';
      return account.start;
    }
    const isLeft = isMarked(told, 'left') || told.role === 'remain';
    // A pencil that is used and a friend who leaves are still had, though they are not left.
    const isLasting = !this.scene.things.isGoneOnceUsed(account.thing);
    const mayBeKept = changes.some(
      ({ verb }) =>
        (verb === 'use' && isLasting) ||
        verb === 'break' ||
        verb === 'lend' ||
        (VERBS[verb].role === 'depart' && account.owner?.kind === 'name'),
    );
    if (!isLeft && mayBeKept) doubt('whether those that went are still had');
    const isLater = isLeft || isMarked(told, 'now', 'later') || told.role === 'endWith';
    // "In all" may count those who went.
    const hasLeavers = changes.some(({ verb }) => VERBS[verb].role === 'depart');
    if (hasLeavers && isMarked(told, 'total') && !isLater) doubt('which moment is meant');
    if (changes.length === 0) {
      const hasMovedOn =
        account.statedIn === 'past' && (isLater || (!isAsked && told.tense !== 'past'));
      if (hasMovedOn || (isAsked && isLeft && !this.scene.hasDeeds)) doubt('what changed');
    } else if (
      !isAfterChanges(account, told, isLater) ||
      (isLeft && changes.every(({ sign }) => sign === '+'))
    ) {
      doubt('which moment is meant');
    }
    if (isLeft && account.freshness === 'possible') account.freshness = 'shown';
    account.isCurrent ||=
      isLater || changes.length > 0 || (told.tense === 'present' && told.roles.than !== undefined);
    account.statedIn = told.tense;
    return account.level;
  }

  /** "Tom bought 5 and ate 2. How many are left?" takes it that he had none. The equations say so. */
  close(): void {
    for (const { start, freshness } of this.all) {
      if (freshness === 'shown') this.scene.setUp.equate(start, literal(0));
    }
  }

  private heldBy(holder: Holder): Account[] {
    return this.all.filter(
      ({ owner, place }) =>
        (!holder.owner || owner === holder.owner) && (!holder.place || place === holder.place),
    );
  }

  private opened(holder: Holder, thing: Thing): Account {
    const label = this.scene.label(
      thing,
      holder.owner?.name,
      holder.place?.name,
      this.scene.hasDeeds ? w.atFirst : undefined,
    );
    const start = this.scene.setUp.unknown(label, isWhole(thing));
    const account = { ...holder, thing, start, level: start, changes: [] };
    this.all.push(account);
    return account;
  }
}

function isAfterChanges({ changes }: Account, told: Told, isLater: boolean): boolean {
  const tenses = changes.map(({ tense }) => tense);
  if (told.tense === 'future') return true;
  if (tenses.includes('future')) return false;
  if (isLater || (isMarked(told, 'total') && changes.every(({ sign }) => sign === '+')))
    return true;
  return (
    told.tense === 'present' && (told.roles.amount?.size === 'asked' || !tenses.includes('present'))
  );
}
