// What a story says of how long, tall, heavy or dear things are.
import { type Expr, literal, rational } from '@quaestio/math';
import { either, keeping, optional, type Parser, table } from '../../../grammar/parser.js';
import { flag, itself, perhaps, repeated, rule } from '../../../grammar/rule.js';
import { NOUNS } from '../lexicon/nouns.js';
import { w as small } from '../lexicon/words.js';
import { type Noun, noun, unitName } from '../syntax/amounts.js';
import { number } from '../syntax/numbers.js';
import { labelFrom, type Mention, party, possessor } from '../syntax/parties.js';
import { type Measured, measured, money } from './closed-frame.js';
import { w } from './measure-words.js';

/** `extent` is a length or a height: "shorter" and "mide" do not say which. */
export type Trait = 'price' | 'weight' | 'length' | 'height' | 'depth' | 'extent';

/** Someone, one thing, or so many things alike. */
export type Term =
  | { who: Mention }
  | { what: Noun; owner?: Mention; rank?: string; count?: Expr; isDefinite?: true };

export interface Fact {
  of: Term[] | 'both';
  trait: Trait;
  isPast?: boolean;
  isTotal?: boolean;
  /** Its measure, or how far it is from that of `than`. With no size, it is asked for. */
  amount?: Partial<Measured>;
  than?: Term;
  sign?: '+' | '-';
  times?: Expr;
}

type Said = Omit<Fact, 'of' | 'trait'> & { trait?: Trait };

function terms(): { one: Parser<Term>; all: Parser<Fact['of']> } {
  const thing = rule([noun], (what) => (what.isUnit && !what.content ? undefined : what));
  const person = rule([party], (who): Term | undefined =>
    who.kind === 'name' ||
    who.kind === 'person' ||
    (who.kind === 'pronoun' && /^s?he$/.test(who.pronoun))
      ? { who }
      : undefined,
  );
  const object = either<Term>(
    rule([['a', 'each'], thing], (what) => ({ what })),
    rule(['the', thing], (what): Term => ({ what, isDefinite: true })),
    rule(['the', labelFrom(NOUNS.ranks), thing], ({ name }, what): Term => ({
      what,
      rank: name,
      isDefinite: true,
    })),
    rule([possessor, thing], (owner, what): Term => ({ what, owner, isDefinite: true })),
  );
  // Outside English, "un" is the article.
  const counted = keeping(
    rule([number, perhaps(small.different), thing], (count, what): Term => ({ what, count })),
    ({ tokens }, start) => !/^u[mn]a?$/i.test(tokens[start]?.text ?? ''),
  );
  const isNoPerson = keeping(object, (input, start, end) =>
    person(input, start).every((one) => one.end !== end),
  );
  const one = either(person, isNoPerson, counted);
  const listed = rule([repeated(one, ','), ',?', 'and', one], (first, last) => [...first, last]);
  return {
    one,
    all: either<Fact['of']>(
      rule([one], (term) => [term]),
      listed,
      rule([small.they], () => 'both' as const),
    ),
  };
}

const said = (...parts: Said[]): Said => Object.assign({}, ...parts) as Said;

export function sentence(): Parser<Fact[]> {
  const { one, all } = terms();
  const amount = either(money, measured);
  const verb = table(w, {
    costs: { trait: 'price' },
    didCost: { trait: 'price', isPast: true },
    weighs: { trait: 'weight', isPast: false },
    weighed: { trait: 'weight', isPast: true },
    measures: { trait: 'extent' },
  });
  const being = table(small, { is: { isPast: false }, was: { isPast: true } });
  const helper = optional(
    table(small, { does: { isPast: false }, did: { isPast: true }, will: {} }),
  );
  const adjective = table(w, {
    long: 'length',
    tall: 'height',
    deep: 'depth',
    heavy: 'weight',
    dear: 'price',
  });
  const name = table(w, { price: 'price', weight: 'weight', length: 'length', height: 'height' });
  const comparative = table(w, {
    longer: { trait: 'length', sign: '+' },
    taller: { trait: 'height', sign: '+' },
    deeper: { trait: 'depth', sign: '+' },
    shorter: { trait: 'extent', sign: '-' },
    heavier: { trait: 'weight', sign: '+' },
    lighter: { trait: 'weight', sign: '-' },
    dearer: { trait: 'price', sign: '+' },
    cheaper: { trait: 'price', sign: '-' },
  });
  const direction = table(small, { more: '+', above: '+', fewer: '-' });
  const times = either<Expr>(
    rule([number, small.times], itself),
    rule([table(w, { twice: 2, thrice: 3 })], (factor) => literal(factor)),
    rule([small.half], () => literal(rational(1, 2))),
  );
  const together = flag(small.total, ',?');
  const value = either<Said>(
    rule([flag(small.aTotalOf), amount, together], (isBefore, size, isAfter) => ({
      amount: size,
      isTotal: isBefore || isAfter,
    })),
    rule([amount, direction, small.than, one], (size, sign, than) => ({
      amount: size,
      sign,
      than,
    })),
    rule([times, perhaps(small.as, w.much), small.as, one], (factor, than) => ({
      times: factor,
      than,
    })),
  );
  const described = either<Said>(
    rule([amount, adjective], (size, trait) => ({ amount: size, trait })),
    rule([amount, comparative, small.than, one], (size, how, than) => ({
      ...how,
      amount: size,
      than,
    })),
    rule([times, small.as, adjective, small.as, one], (factor, trait, than) => ({
      times: factor,
      trait,
      than,
    })),
  );
  const named = either<Pick<Fact, 'of' | 'trait' | 'isTotal'>>(
    rule(['the', flag(small.total), name, 'of', all], (isTotal, trait, of) => ({
      of,
      trait,
      isTotal,
    })),
    rule([possessor, name], (who, trait) =>
      who.kind === 'name' ? { of: [{ who }], trait } : undefined,
    ),
    rule([small.whose, small.total, name], (trait) => ({
      of: 'both' as const,
      trait,
      isTotal: true,
    })),
  );
  const asked = either<Said>(
    rule([small.howMuch], () => ({ amount: {} })),
    rule([small.howMany, unitName], (unit) => ({ amount: { unit } })),
  );
  const fact = (of: Fact['of'], ...parts: Said[]): Fact[] | undefined => {
    const { trait, ...rest } = said(...parts);
    return trait && [{ ...rest, of, trait, isTotal: parts.some(({ isTotal }) => isTotal) }];
  };
  return either<Fact[]>(
    rule([together, all, together, verb, value], (isFirst, of, isTotal, how, size) =>
      fact(of, how, size, { isTotal: isFirst || isTotal }),
    ),
    rule([all, being, described], (of, when, size) => fact(of, when, size)),
    rule([all, w.measures, amount, adjective], (of, size, trait) =>
      fact(of, { amount: size, trait }),
    ),
    rule([named, being, amount], (subject, when, size) =>
      fact(subject.of, subject, when, { amount: size }),
    ),
    rule([small.whatIs, named], (subject) => fact(subject.of, subject, { amount: {} })),
    rule([asked, helper, all, verb, together], (size, when, of, how, isTotal) =>
      fact(of, size, how, when ?? {}, { isTotal }),
    ),
    rule([asked, verb, together, all, together], (size, how, isBefore, of, isAfter) =>
      fact(of, size, how, { isTotal: isBefore || isAfter }),
    ),
    rule(
      [asked, direction, helper, one, verb, small.than, one],
      (size, sign, when, term, how, than) => fact([term], size, how, when ?? {}, { sign, than }),
    ),
    rule([asked, direction, verb, one, small.than, one], (size, sign, how, term, than) =>
      fact([term], size, how, { sign, than }),
    ),
    rule([asked, comparative, being, one, small.than, one], (size, how, when, term, than) =>
      fact([term], size, how, when, { than }),
    ),
    rule([w.how, adjective, being, all, together], (trait, when, of, isTotal) =>
      fact(of, when, { trait, isTotal, amount: {} }),
    ),
  );
}
