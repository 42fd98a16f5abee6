// What the phrases of a clause say, by the part that each plays.
import type { Form } from '../lexicon/conjugation.js';
import type { VerbName } from '../lexicon/verbs.js';
import type { Amount, Noun } from './amounts.js';
import type { Label, Mention } from './parties.js';

export type Tense = 'present' | 'past' | 'future';

export type Mark =
  | 'now'
  | 'atFirst'
  | 'already'
  | 'later'
  | 'left'
  | 'total'
  | 'apiece'
  | 'equally'
  | 'away'
  | 'inside'
  | 'alike'
  | 'there'
  | 'can'
  | 'wants'
  | 'after'
  | 'ofThose'
  | 'leftOver'
  | 'inChange'
  | 'takes'
  | 'must'
  | 'fromEach'
  | 'not'
  | 'earlier'
  | 'toSpend'
  | 'priced'
  | 'toThem'
  | 'oneself'
  | 'with'
  | 'purpose'
  | 'afterEvent';

export interface Slots {
  subject?: Mention[];
  /** The amounts that are its subject: "3 birds land", "8 bees have". */
  counted?: Amount[];
  /** The words that open a question: "how many apples". */
  lead?: Amount;
  /** "bought a hat": one thing, which is not counted. */
  item?: Label;
  amount?: Amount;
  /** The "pears" of "9 apples and pears". */
  alongWith?: Noun;
  /** One with no preposition after the verb: the "Ann" of "gave Ann 3" and of "¿cuántas tiene Ana?". */
  bare?: Mention[];
  to?: Mention;
  from?: Mention;
  at?: Mention;
  agent?: Mention;
  /** The "a mais" of "quantas Ana tem a mais que Bia", apart from its amount. */
  degree?: Amount['degree'];
  than?: Pick<Slots, 'subject' | 'at' | 'labels'> & { noun?: Noun; isOfMultiple?: true };
  /** The money that it is bought for or with. */
  price?: Amount;
  /** "each box", "per hour". */
  per?: Noun;
  /** "in 6 boxes", "for 3 hours", "among 4 friends". */
  scope?: Amount;
  /** "into groups of 5", "into bags with 5 in each". */
  groups?: { noun: Noun; size: Amount; each?: Noun };
  /** "4 bags with 6 apples in each". */
  contents?: { amount: Amount; of?: Noun; isAfterOf?: true };
  /** What an opening such as "Tom was selling apples" says is going on. */
  ongoing?: VerbName;
  /** The "mows" of "for each lawn he mows". */
  perDeed?: string;
  /** The "read" of "9 pages to read". "To do" is to finish. */
  toDo?: VerbName;
  speed?: { amount: Amount; per: Noun };
  /** What "they are": red, or girls. */
  predicate?: Noun;
  /** "to have 12". */
  target?: Amount;
  /** When, and on what goods. */
  labels?: Label[];
  marks?: Mark[];
}

/** One clause, as it was said. */
export interface Said extends Slots {
  verb: VerbName;
  tense: Tense;
  isPassive: boolean;
  /** The number and person that its verb shows, where that stands for a subject. */
  form: Form;
  /** What stands before its verb. */
  opening: Slots;
}

/** Both sets of slots, unless they fill one twice. */
export function merged<Both extends Slots>(a: Both, b: Slots): Both | undefined {
  const isTwice = Object.keys(b).some((slot) => slot !== 'labels' && slot !== 'marks' && slot in a);
  const labels = [...(a.labels ?? []), ...(b.labels ?? [])];
  const marks = [...(a.marks ?? []), ...(b.marks ?? [])];
  if (
    isTwice ||
    marks.some(
      (mark, index) => marks.indexOf(mark) < index && !['later', 'left', 'already'].includes(mark),
    )
  )
    return undefined;
  return { ...a, ...b, ...(labels.length > 0 && { labels }), ...(marks.length > 0 && { marks }) };
}

export const marking = (mark: Mark): Slots => ({ marks: [mark] });
