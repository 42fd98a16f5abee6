import type { Expr } from '@quaestio/math';
import type { Account, Accounts, Holder } from './accounts.js';
import type { Party } from './cast.js';
import { doubt, misfit } from './refusals.js';
import { isMarked, type Quantity, type Told } from './told.js';

/** A shop is the owner of what is in it. */
export const holderAt = (party: Party): Holder =>
  party.kind === 'place' || party.kind === 'opaque' ? { place: party } : { owner: party };

/** One deed, as it adds to and takes from the accounts. */
export class Transfer {
  private readonly actor: Party | undefined;

  constructor(
    private readonly deed: Told,
    private readonly amount: Quantity,
    private readonly size: Expr,
    private readonly accounts: Accounts,
  ) {
    [this.actor] = deed.who;
  }

  apply(): void {
    const { role, roles } = this.deed;
    const hasStrayParty =
      (roles.to && !['give', 'put', 'arrive'].includes(role)) ||
      (roles.from && ['give', 'put', 'arrive', 'lose'].includes(role));
    if (hasStrayParty) misfit('a verb does not take its words');
    if (role === 'gain' || role === 'produce') this.gain();
    else if (role === 'lose' || role === 'give') this.lose();
    else if (role === 'consume' || role === 'take') this.remove();
    else if (role === 'put') this.put();
    else if (role === 'arrive' || role === 'depart') this.move(role === 'arrive' ? '+' : '-');
    else doubt('what a deed does to what is held');
  }

  private gain(): void {
    const { isPart, owner, degree, thing } = this.amount;
    const source = this.deed.roles.from ?? owner;
    if (!this.actor || (isPart && !owner) || source === this.actor)
      doubt('where the things come from');
    const isFirst = !this.accounts.known(thing).some((one) => one.owner === this.actor);
    const own = this.account({ owner: this.actor });
    // To bake or pick 3 of what one has makes no more of them.
    if (this.deed.role === 'produce' && own.statedIn && degree !== 'more')
      doubt('whether there are more');
    if (isFirst && own.changes.length === 0 && degree !== 'more') own.freshness = 'possible';
    else if (degree === 'more' && own.freshness === 'possible') own.freshness = 'shown';
    if (source) this.change(this.account(holderAt(source)), '-');
    this.change(own, '+');
  }

  private lose(): void {
    const { to } = this.deed.roles;
    const isUnowned = this.deed.isPassive && !to;
    if (this.amount.owner && this.amount.owner !== this.actor) doubt('whose things go');
    if (to && to === this.actor) doubt('who gets them');
    if (this.actor) this.change(this.ownAccount(this.actor), '-');
    else if (isUnowned) this.change(this.onlyAccount(), '-');
    if (to) this.change(this.account(holderAt(to)), '+');
  }

  /** What is eaten or taken may be someone else's. */
  private remove(): void {
    const { actor, deed, amount } = this;
    const named = deed.roles.from ?? amount.owner;
    const hasOwn = this.accounts.known(amount.thing).some(({ owner }) => actor && owner === actor);
    if (deed.role === 'consume' && actor && hasOwn && (named ?? actor) === actor)
      return this.change(this.ownAccount(actor), '-');
    const source = named ? this.account(holderAt(named)) : this.onlyAccount();
    const isPointedAt =
      named !== undefined || amount.isPart === true || deed.isPassive || isMarked(deed, 'away');
    if (
      (source.owner && !isPointedAt) ||
      (!named && deed.roles.at && deed.roles.at !== source.place)
    )
      doubt('whose things go');
    this.change(source, '-');
    if (deed.role === 'take' && actor) this.account({ owner: actor }).isUnsure = true;
  }

  private put(): void {
    const place = this.deed.roles.at ?? this.deed.roles.to;
    const target = place ? this.account(holderAt(place)) : this.onlyAccount();
    const isAdded =
      place !== undefined || this.amount.degree === 'more' || this.deed.verb === 'add';
    if (this.amount.isPart ?? !isAdded) doubt('where the things go');
    this.change(target, '+');
    if (this.actor && target.owner !== this.actor)
      this.account({ owner: this.actor }).isUnsure = true;
  }

  private move(sign: '+' | '-'): void {
    const account = this.onlyAccount();
    const place = this.deed.roles.from ?? this.deed.roles.at ?? this.deed.roles.to;
    const isElsewhere = place !== undefined && place !== account.place && place !== account.owner;
    if (this.actor ?? (isElsewhere || (sign === '+' && this.amount.isPart)))
      doubt('who comes or goes');
    this.change(account, sign);
  }

  /** "3 of them" may be another's, if another has some. */
  private ownAccount(owner: Party): Account {
    const { isPart, thing } = this.amount;
    const account = this.account({ owner });
    const isShared = this.accounts.known(thing).some((other) => other !== account);
    if (isPart && !this.amount.owner && isShared) doubt('whose things "they" are');
    if (isPart && account.freshness === 'possible') account.freshness = 'shown';
    return account;
  }

  private onlyAccount(): Account {
    const [first, ...others] = this.accounts.known(this.amount.thing);
    if (!first || others.some(({ owner, place }) => owner !== first.owner || place !== first.place))
      return doubt('whose things change');
    return this.account({ owner: first.owner, place: first.place });
  }

  private account(holder: Holder): Account {
    return this.accounts.single(holder, this.amount.thing, this.amount.isPart === true);
  }

  private change(account: Account, sign: '+' | '-'): void {
    const { at, to, from } = this.deed.roles;
    const isThere =
      this.amount.isPart === true ||
      (this.deed.verb === 'add' && !at && !to) ||
      [at, to, from].includes(account.place);
    if (account.owner && account.place && !isThere) account.isPlaceUnsure = true;
    this.accounts.change(account, sign, this.size, this.deed);
  }
}
