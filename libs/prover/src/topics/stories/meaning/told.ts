import type { Expr } from '@quaestio/math';
import type { Role } from '../lexicon/verb.js';
import type { VerbName } from '../lexicon/verbs.js';
import type { Mark, Tense } from '../syntax/slots.js';
import type { Amount } from '../syntax/amounts.js';
import type { Label } from '../syntax/parties.js';
import type { Party } from './cast.js';
import { misfit } from './refusals.js';
import type { Thing } from './things.js';

export interface Quantity extends Omit<Amount, 'noun' | 'owner'> {
  thing: Thing;
  owner?: Party;
}

/** What a clause says besides its verb and its subject. */
export interface Roles {
  amount?: Quantity;
  alongWith?: Thing;
  item?: Label;
  to?: Party;
  from?: Party;
  at?: Party;
  than?: { who?: Party[]; at?: Party; labels?: Label[]; thing?: Thing };
  price?: Quantity;
  per?: Thing;
  scope?: Quantity;
  groups?: { thing: Thing; size: Quantity };
  perDeed?: string;
  toDo?: VerbName;
  speed?: { amount: Quantity; per: Thing };
  predicate?: Thing;
  target?: Quantity;
  labels?: Label[];
}

/** A clause whose pronouns and nouns have been resolved. */
export interface Told {
  verb: VerbName;
  role: Role;
  tense: Tense;
  isPassive: boolean;
  isJoined: boolean;
  who: Party[];
  marks: Mark[];
  roles: Roles;
}

/** The statements of a story in their order, and its question. */
export interface Story {
  statements: Told[];
  question: Told;
}

const HOLDING: readonly Role[] = ['have', 'exist', 'contain', 'remain', 'startWith', 'endWith'];

export const isHolding = ({ role }: Told): boolean => HOLDING.includes(role);

export const isMarked = ({ marks }: Told, ...any: Mark[]): boolean =>
  marks.some((mark) => any.includes(mark));

/** The roles that a frame takes from a clause. It must use each, and the clause may say nothing more. */
export function taking<Name extends keyof Roles>(
  told: Told,
  names: readonly Name[],
  marks: readonly Mark[],
): Pick<Roles, Name> {
  const isTaken = (name: string) => names.some((one) => one === name);
  const isLeft = Object.entries(told.roles).some(
    ([name, value]) => value !== undefined && !isTaken(name),
  );
  if (isLeft || told.marks.some((mark) => !marks.includes(mark)))
    misfit('a clause says more than its frame takes');
  return told.roles;
}

/** The number of an amount that is no comparison and no part of another. */
export function numberOf(quantity: Quantity | undefined): Expr {
  const { size, degree, isPart, shareOf } = quantity ?? {};
  return typeof size === 'object' && !degree && !isPart && !shareOf
    ? size
    : misfit('a plain number is needed');
}

/** The amount that a question asks for, where it compares nothing. */
export function askedIn(quantity: Quantity | undefined): Quantity {
  return quantity?.size === 'asked' && !quantity.degree
    ? quantity
    : misfit('it asks for something else');
}
