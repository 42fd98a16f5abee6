import { binary, call, enclose, type Expr } from '@quaestio/math';
import { folded } from '../../../values/terms.js';
import { w } from '../lexicon/words.js';
import { type Account, Accounts, areSideBySide } from './accounts.js';
import { Deeds } from './deeds.js';
import { amountOf, requireClearOccasion } from './entries.js';
import { doubt, misfit } from './refusals.js';
import { isWhole, type Scene } from './scene.js';
import type { Sought } from './set-up.js';
import { isSameThing, type Thing } from './things.js';
import { isHolding, isMarked, type Quantity, type Told } from './told.js';
import { holderAt, Transfer } from './transfers.js';

export const grouped = (value: Expr): Expr => (value.kind === 'binary' ? enclose(value) : value);

/** So many more than another, so many fewer, or so many times as many. */
export function comparedWith(other: Expr, { size, degree, gap }: Quantity): Expr {
  if (typeof size !== 'object') return doubt('what is compared');
  const value =
    degree === 'times'
      ? binary(size, '*', grouped(other))
      : binary(other, degree === 'fewer' ? '-' : '+', size);
  return gap ? binary(value, gap.sign, gap.size) : value;
}

/** Having, getting and giving; comparing and totalling. It reads statements in order, then answers. */
export class Ledger {
  private readonly accounts: Accounts;
  private readonly deeds: Deeds;
  /** Sums of deeds are taken once every deed is known. */
  private readonly pending: (() => void)[] = [];

  constructor(
    private readonly statements: readonly Told[],
    private readonly scene: Scene,
    private readonly tracksHoldings: boolean,
  ) {
    this.accounts = new Accounts(scene);
    this.deeds = new Deeds(scene);
    scene.hasDeeds = !statements.every(isHolding);
    for (const told of statements) {
      if (isHolding(told)) this.enterHolding(told);
      else this.enterDeed(told);
    }
    for (const settle of this.pending) settle();
  }

  answer(question: Told): Sought {
    const amount = amountOf(question);
    if (amount.dimension === 'change' || amount.isFull) misfit('it asks for something else');
    requireClearOccasion(question, this.statements);
    const when = this.scene.hasDeeds ? w.now : w.total;
    const details = isHolding(question)
      ? [...question.who.map(({ name }) => name), when]
      : this.deeds.details(question);
    // "How many more did she find?" after "she found some more" compares nothing.
    const isFurther =
      amount.degree === 'more' && !question.roles.than && this.deeds.isFurther(question);
    const other = amount.degree && !isFurther && this.otherSide(question);
    if (!other) return this.scene.answer(amount, this.lastly(question), ...details);
    const [own, theirs] = [this.measure(question), this.lastly(other)];
    if (amount.degree === 'either')
      return this.scene.answer(amount, call('abs', binary(own, '-', grouped(theirs))), w.more);
    const gap =
      amount.degree === 'fewer'
        ? binary(theirs, '-', grouped(own))
        : binary(own, '-', grouped(theirs));
    return this.scene.answer(amount, gap, amount.degree === 'fewer' ? w.fewer : w.more);
  }

  /** The last thing that is measured, which settles what the story started with. */
  lastly(told: Told): Expr {
    const value = this.measure(told);
    this.accounts.close();
    return value;
  }

  /** How many a clause speaks of, by what the story has told. */
  private measure(told: Told): Expr {
    const { thing, owner } = amountOf(told);
    if (owner) misfit('a verb does not take its words');
    if (!isHolding(told)) return this.deeds.total(told, thing);
    return folded(
      '+',
      this.accountsFor(told, thing).map((account) => this.accounts.levelFor(account, told)),
    );
  }

  private enterHolding(told: Told): void {
    const { size, degree, thing, isTotal, isPart, shareOf } = amountOf(told);
    if (isPart ?? shareOf) misfit('a part is held');
    if (degree) return this.compare(told);
    const accounts = this.accountsFor(told, thing);
    const isSum =
      accounts.length > 1 ||
      accounts.some(
        (one) =>
          one.thing.head !== thing.head || one.thing.qualities.length > thing.qualities.length,
      );
    // Two who are then compared cannot each have so many.
    const areCompared = this.statements.some(
      ({ who, roles: { than } }) =>
        !this.scene.hasDeeds &&
        than?.who &&
        [...who, ...than.who].every((one) => told.who.includes(one)),
    );
    if (isSum && !isMarked(told, 'total') && !isTotal && !areCompared)
      doubt('whether a number is a total');
    const level = this.measure(told);
    if (size === 'some') return;
    this.scene.setUp.equate(level, typeof size === 'object' ? size : misfit('a number is needed'));
  }

  private enterDeed(told: Told): void {
    const amount = amountOf(told);
    const { thing, degree } = amount;
    if (told.roles.than) {
      if (this.tracksHoldings) doubt('when what it compares happened');
      return void this.pending.push(() => this.compare(told));
    }
    if (degree && degree !== 'more') doubt('what is compared');
    const size = this.sizeOf(told, amount);
    if (told.who.length > 1) {
      if (this.tracksHoldings || !(isMarked(told, 'total') || amount.isTotal))
        doubt('whether each did so much, or all together');
      return void this.pending.push(() => this.scene.setUp.equate(this.measure(told), size));
    }
    if (amount.isPart && !this.tracksHoldings) doubt('what a part is of');
    this.deeds.add(told, thing, size);
    if (!this.tracksHoldings) return;
    const isForAnother = told.roles.labels?.some((label) => label.class === 'beneficiary');
    if (isForAnother && told.verb !== 'use') doubt('who gets them');
    // The unknown first word of a compound may be a state that the deed ends, or brings about.
    const mayChangeState =
      thing.head.includes(' ') &&
      !['buy', 'get', 'give', 'sell', 'make', 'bake'].includes(told.verb) &&
      !amount.isPart;
    if (
      mayChangeState ||
      (['win', 'lose'].includes(told.verb) && this.scene.things.isContest(thing))
    )
      doubt('what a deed does to what is held');
    new Transfer(told, amount, size, this.accounts).apply();
  }

  private sizeOf(told: Told, amount: Quantity): Expr {
    const { size, thing, owner, shareOf } = amount;
    if (typeof size === 'object') return shareOf ? this.shareIn(told, amount, size) : size;
    if (size === 'some') return this.scene.setUp.told(this.deeds.unknownFor(told, thing));
    const [own, ...others] =
      size === 'those' && owner && owner === told.who[0] ? this.accounts.of({ owner }, thing) : [];
    return own && others.length === 0 ? grouped(own.level) : doubt('how many "they" are');
  }

  /** Once some have come or gone, "half of them" may be of those at first or of those now. */
  private shareIn(told: Told, { thing, owner, isPart, shareOf }: Quantity, share: Expr): Expr {
    const [actor] = told.who;
    const known = this.accounts.known(thing);
    const [source, ...others] =
      known.length === 0 && owner ? this.accounts.of({ owner }, thing) : known;
    const isOwn = [actor, owner].every((one) => !one || one === source?.owner);
    const isLoss = ['lose', 'give', 'consume', 'depart'].includes(told.role);
    if (
      !source ||
      others.length > 0 ||
      !isPart ||
      !isOwn ||
      !isLoss ||
      !isSameThing(source.thing, thing)
    )
      return doubt('what a part is of');
    const signs = source.changes.map(({ sign }) => sign).join('');
    const isClear =
      shareOf === 'rest' ? /^-+$/.test(signs) : signs === (source.freshness ? '+' : '');
    if (!isClear || !this.tracksHoldings) doubt('what a part is of');
    return this.scene.setUp.within(
      enclose(binary(share, '*', grouped(source.level))),
      isWhole(thing),
    );
  }

  private compare(told: Told): void {
    const { size, degree } = amountOf(told);
    if (typeof size !== 'object' || (!told.roles.than && degree !== 'times') || told.who.length > 1)
      return doubt('what is compared');
    const [other, own] = [this.measure(this.otherSide(told)), this.measure(told)];
    if (
      isHolding(told) &&
      [own, other].some((side) => side.kind === 'binary') &&
      this.scene.hasDeeds
    )
      doubt('when what it compares holds');
    this.scene.setUp.equate(own, comparedWith(other, amountOf(told)));
  }

  /** What a clause compares with. "How many more does Ann have?" compares with the only other. */
  private otherSide(told: Told): Told {
    const amount = amountOf(told);
    const { than = { who: this.onlyOther(told, amount.thing) } } = told.roles;
    const {
      who = told.who,
      at = told.roles.at,
      labels = told.roles.labels,
      thing = amount.thing,
    } = than;
    return { ...told, who, roles: { ...told.roles, at, labels, amount: { ...amount, thing } } };
  }

  private onlyOther(told: Told, thing: Thing): Told['who'] {
    const all = isHolding(told)
      ? this.accounts.known(thing).map(({ owner }) => owner)
      : this.deeds.actorsOf(told);
    const others = all.filter((one) => one !== undefined && !told.who.includes(one));
    const [other] = others;
    const isStill = isHolding(told) ? !this.scene.hasDeeds : !this.tracksHoldings;
    return other &&
      all.length === (told.roles.amount?.size === 'asked' ? 2 : 1) &&
      others.length === 1 &&
      isStill
      ? [other]
      : doubt('what is compared');
  }

  private accountsFor(told: Told, thing: Thing): Account[] {
    const { at } = told.roles;
    if (told.who.length > 0) {
      // "The box has 5" is "there are 5 in the box".
      return told.who.flatMap((one) =>
        this.accounts.of(
          one.kind === 'place' && !at ? { place: one } : { owner: one, place: at },
          thing,
        ),
      );
    }
    if (at) return this.accounts.of(holderAt(at), thing);
    const known = this.accounts.known(thing);
    const [first] = known;
    if (!first) return this.accounts.of({}, thing);
    const isOne = known.every(({ owner, place }) => owner === first.owner && place === first.place);
    const isLeft = isMarked(told, 'left') || told.role === 'remain';
    const mayBeOthers = first.owner !== undefined && this.accounts.hasUntold(thing) && !isLeft;
    const isAsked = told.roles.amount?.size === 'asked';
    const isListed = this.statements.slice(1).every(({ isJoined }) => isJoined);
    const mayNest = !isOne && !areSideBySide(known, isListed);
    if (mayBeOthers || mayNest || (!isOne && (!isMarked(told, 'total') || this.scene.hasDeeds)))
      doubt('whose things are meant');
    if (
      !isAsked &&
      !this.scene.hasDeeds &&
      !isMarked(told, 'total') &&
      (first.owner ?? first.place)
    )
      doubt('whose things are meant');
    return this.accounts.of(isOne ? { owner: first.owner, place: first.place } : {}, thing);
  }
}
