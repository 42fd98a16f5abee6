import type { Expr } from '@quaestio/math';
import { folded } from '../../../values/terms.js';
import { verbInWords } from '../lexicon/verbs.js';
import type { Label } from '../syntax/parties.js';
import { isIndividual, type Party } from './cast.js';
import { doubt } from './refusals.js';
import { isWhole, type Scene } from './scene.js';
import { isSameThing, type Thing } from './things.js';
import { isMarked, type Told } from './told.js';

interface Deed {
  told: Told;
  thing: Thing;
  size: Expr;
  /** It was only compared with another, so a later clause may say how large it was. */
  isOpen: boolean;
}

/** Everything that tells one deed from another of its kind. */
function circumstances({ roles: { to, from, at, labels = [] } }: Told): Label[] {
  const parties = Object.entries({ to, from, at }).flatMap(([kind, party]) =>
    party ? { class: kind, name: party.name } : [],
  );
  return [...parties, ...labels];
}

const contrasts = (a: Label, b: Label) =>
  a.class === b.class && a.name !== b.name && a.class !== 'event';
const isAmong = (labels: Label[]) => (label: Label) =>
  labels.some((one) => one.class === label.class && one.name === label.name);

/** What was done, to be added up by who did it, to what, and when. */
export class Deeds {
  private readonly all: Deed[] = [];

  constructor(private readonly scene: Scene) {}

  /** "Tom, buy, Monday". */
  details(told: Told): string[] {
    const names = [...told.who, ...circumstances(told)].map(({ name }) => name);
    return [verbInWords(told.verb, this.scene.language), ...names];
  }

  unknownFor(told: Told, thing: Thing): Expr {
    return this.scene.setUp.unknown(this.scene.label(thing, ...this.details(told)), isWhole(thing));
  }

  add(told: Told, thing: Thing, size: Expr): void {
    const alike = this.all.filter(
      (deed) => deed.told.verb === told.verb && this.scene.things.mayOverlap(deed.thing, thing),
    );
    const isMore = told.roles.amount?.degree === 'more';
    // "Tom picked 5. Ann picked 3 more" may compare them, and so may "5 to Ann and 3 more to Bob".
    const holderIn = ({ role, roles, who }: Told) => (role === 'give' && roles.to) || who[0];
    if (isMore && alike.length > 0 && !alike.some((deed) => holderIn(deed.told) === holderIn(told)))
      doubt('whether "more" compares');
    const [same, ...others] =
      isMore || isMarked(told, 'later') ? [] : alike.filter((deed) => !areApart(deed.told, told));
    if (!same) return void this.all.push({ told, thing, size, isOpen: false });
    const isRestated =
      same.isOpen &&
      others.length === 0 &&
      isSameThing(same.thing, thing) &&
      this.details(same.told).join() === this.details(told).join();
    if (!isRestated) doubt('whether two deeds are one');
    this.scene.setUp.equate(same.size, size);
    same.isOpen = false;
  }

  /** The sum of the deeds that a clause speaks of. One that the story has not told of is an unknown. */
  total(told: Told, thing: Thing): Expr {
    const each = told.who.length > 1 ? told.who.map((one) => ({ ...told, who: [one] })) : [told];
    return folded(
      '+',
      each.flatMap((one) => {
        const found = this.matching(one, thing);
        if (found.length > 0) return found.map(({ size }) => size);
        const size = this.unknownFor(one, thing);
        this.all.push({ told: one, thing, size, isOpen: true });
        return size;
      }),
    );
  }

  isFurther({ verb }: Told): boolean {
    const alike = this.all.filter(({ told }) => told.verb === verb);
    return (
      alike.length === 1 &&
      alike.every(
        ({ told: { roles } }) => roles.amount?.size === 'some' && roles.amount.degree === 'more',
      )
    );
  }

  actorsOf({ verb }: Told): Party[] {
    return [...new Set(this.all.flatMap(({ told }) => (told.verb === verb ? told.who : [])))];
  }

  private matching(query: Told, thing: Thing): Deed[] {
    const { things } = this.scene;
    const [actor] = query.who;
    const wanted = circumstances(query);
    const isGot = ({ told }: Deed) =>
      told.verb !== 'get' &&
      (told.roles.to === actor ||
        (told.who[0] === actor && ['gain', 'produce'].includes(told.role)));
    if (query.verb === 'get' && this.all.some(isGot)) doubt('what counts as got');
    const done = this.all.filter(
      ({ told }) => told.verb === query.verb && (!actor || (told.who[0] ?? actor) === actor),
    );
    const found = done.filter((deed) => {
      const own = circumstances(deed.told);
      if (wanted.some((one) => own.some((other) => contrasts(one, other)))) return false;
      if (!things.covers(thing, deed.thing))
        return things.mayOverlap(thing, deed.thing) && doubt('which things are among which');
      const isDone = deed.told.tense !== 'future' && (!actor || deed.told.who.length > 0);
      return (isDone && wanted.every(isAmong(own))) || doubt('which deeds are asked about');
    });
    const isOfKind = found.some((deed) => deed.thing.head !== thing.head);
    return isOfKind && found.length < done.length ? doubt('which things are among which') : found;
  }
}

/** Places and goods may lie within one another, unless one sentence lists them. */
function areApart(earlier: Told, later: Told): boolean {
  const [a, b] = [earlier.who[0], later.who[0]];
  if (a !== b && isIndividual(a) && isIndividual(b)) return true;
  const isFirm = ({ class: kind }: Label) =>
    later.isJoined || !['goods', 'at', 'beneficiary', 'goal', 'means'].includes(kind);
  return circumstances(earlier).some(
    (one) => isFirm(one) && circumstances(later).some((other) => contrasts(one, other)),
  );
}
