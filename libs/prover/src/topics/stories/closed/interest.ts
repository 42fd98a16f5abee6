import { asInteger, binary, enclose, evaluate, type Expr, literal } from '@quaestio/math';
import type { Input } from '../../../grammar/input.js';
import { either, keeping, optional, type Parser, table } from '../../../grammar/parser.js';
import { itself, maybe, perhaps, phrase, repeated, rule } from '../../../grammar/rule.js';
import { nameOfWord } from '../../../words/word.js';
import { w as small } from '../lexicon/words.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { type Mention, party } from '../syntax/parties.js';
import { percentage } from '../syntax/numbers.js';
import {
  agreed,
  defineClosedFrame,
  inMoney,
  type Measured,
  measured,
  money,
  onlyOne,
  SHARED_WORDS,
} from './closed-frame.js';
import { w } from './interest-words.js';

type Name = 'principal' | 'interest' | 'amount' | 'rate' | 'time';

interface Fact {
  who?: Mention;
  /** Whoever borrows pays the interest, and whoever invests earns it. */
  isBorrower?: boolean;
  principal?: Measured;
  interest?: Measured;
  amount?: Measured;
  rate?: Expr;
  time?: Measured;
  /** How many times a year the rate is for, and how many times a year interest is added. */
  ratesAYear?: number;
  additionsAYear?: number;
  isCompound?: boolean;
  asked?: Name;
  isRounded?: true;
}

function sentence(): Parser<Fact[]> {
  const often = table(w, { yearly: 1, halfYearly: 2, quarterly: 4, monthly: 12 });
  const kind = rule([table(w, { simple: false, compound: true })], (isCompound): Fact => ({
    isCompound,
  }));
  const period = rule([often], (ratesAYear): Fact => ({ ratesAYear }));
  const present = (...facts: (Fact | undefined)[]) => facts.filter((one) => one !== undefined);
  const interest = rule([optional(kind), w.interest, optional(kind)], (before, after) =>
    present(before, after),
  );
  const rateName = rule(
    [optional(period), optional(kind), w.rate, optional(kind), optional(period)],
    (a, b, c, d) => present(a, b, c, d),
  );
  const article = maybe(['a', 'the']);
  const rate = rule([percentage, optional(period)], (size, each) => present({ rate: size }, each));
  const sum = rule([perhaps(article, w.principal, 'of'), money], (principal): Fact => ({
    principal,
  }));
  const person = rule([optional(party)], (who): Fact => ({ who }));
  const paying = table(w, { earns: false, pays: true });
  const detail = either<Fact[]>(
    rule([w.at, perhaps('a'), rate], itself),
    rule([w.at, article, either(rateName, interest), 'of', rate], (name, size) => [
      ...name,
      ...size,
    ]),
    rule([perhaps([w.at, 'of']), interest, optional(period)], (facts, each) =>
      present(...facts, each),
    ),
    rule([w.compounded, often], (additionsAYear) => [{ additionsAYear, isCompound: true }]),
    rule([w.lasting, measured], (time) => [{ time }]),
    rule([w.on, sum], (one) => [one]),
    rule([[w.inAccount, w.invested, phrase(small.if, w.invested)]], () => []),
  );
  // "The amount of interest" is the interest.
  const ofInterest = rule(['of', 'the?', interest], itself);
  const isNotOfInterest = (input: Input, _: number, end: number) =>
    ofInterest(input, end).length === 0;
  const asking = (asked: Name, facts: Fact[]) => [...facts, { asked }];
  const start = either<Fact[]>(
    rule([person, table(w, { invests: false, borrows: true }), sum], (who, isBorrower, one) => [
      { ...who, isBorrower },
      one,
    ]),
    rule([sum], (one) => [one]),
    rule([person, paying, money, [small.at, 'of'], w.interest], (who, isBorrower, sum) => [
      { ...who, isBorrower },
      { interest: sum },
    ]),
    rule([person, w.earns, money], (who, sum) => [
      { ...who, isBorrower: false },
      { interest: sum },
    ]),
    rule(
      [small.whatIs, 'the', perhaps(w.amountOf), interest, perhaps([w.earned, w.obtained])],
      (facts) => asking('interest', facts),
    ),
    rule(
      [
        small.howMuch,
        interest,
        perhaps([small.will, small.does, small.did]),
        person,
        optional(paying),
      ],
      (facts, who, isBorrower) => asking('interest', [...facts, { ...who, isBorrower }]),
    ),
    rule(
      [
        small.whatIs,
        'the',
        keeping(table(w, { amount: 'amount', principal: 'principal' }), isNotOfInterest),
        perhaps(w.obtained),
      ],
      (name) => asking(name, []),
    ),
    rule([small.whatIs, 'the', rateName], (facts) => asking('rate', facts)),
    rule([small.whatIs, 'the', w.principal, w.amountsTo, money], (amount) =>
      asking('principal', [{ amount }]),
    ),
    rule([w.whatInterest, w.earns, sum], (one) => asking('interest', [one])),
    rule([w.inAll], () => asking('amount', [])),
    rule([SHARED_WORDS.toTheCent], () => [{ isRounded: true as const }]),
  );
  return rule([start, optional(repeated(detail, ',?'))], (first, rest) => [
    ...first,
    ...(rest ?? []).flat(),
  ]);
}

const A_YEAR: Partial<Record<string, number>> = { year: 1, month: 12 };

/** A value times a whole ratio, written as simply as it can be. */
function scaled(value: Expr, times: number, over: number): Expr {
  if (times === over) return value;
  return times % over === 0
    ? binary(value, '*', literal(times / over))
    : enclose(binary(times === 1 ? value : binary(value, '*', literal(times)), '/', literal(over)));
}

/** `onEach` is the interest on one unit of money. */
function principalOf(onEach: Expr, interest?: Measured, amount?: Measured): Expr | undefined {
  if (amount) return binary(amount.size, '/', enclose(binary(literal(1), '+', onEach)));
  return interest && binary(interest.size, '/', onEach);
}

function setUp(facts: Fact[], { setUp: equations, language }: Scene): Sought {
  const one = <Key extends keyof Fact>(key: Key) => onlyOne(facts.map((fact) => fact[key]));
  const [asked, time, principal, interest, rate] = [
    one('asked'),
    one('time'),
    one('principal'),
    one('interest'),
    one('rate'),
  ];
  const unit = agreed([principal?.unit, interest?.unit, one('amount')?.unit]);
  const timesAYear = time && A_YEAR[time.unit];
  if (!asked || !time || !timesAYear || !unit) return misfit('it tells of no loan');
  agreed(facts.map(({ who }) => (who?.kind === 'pronoun' ? undefined : who?.name)));
  agreed(facts.map((fact) => fact.isBorrower));
  const isCompound =
    agreed(facts.map((fact) => fact.isCompound)) ??
    doubt('whether the interest is simple or compound');
  // A rate is for a year unless it says otherwise, but beside months it may be for a month.
  const ratesAYear =
    agreed(facts.map((fact) => fact.ratesAYear)) ??
    (timesAYear === 1 ? 1 : doubt('what time the rate is for'));
  const additionsAYear = one('additionsAYear') ?? ratesAYear;

  const quantity = (name: Name, value?: Expr) => {
    const symbol = equations.unknown(nameOfWord(w[name])[language], false);
    if (value) equations.equate(symbol, equations.told(value));
    return symbol;
  };
  const all = {
    principal: quantity('principal', principal?.size),
    rate: quantity('rate', rate),
    time: quantity('time', time.size),
    interest: quantity('interest', interest?.size),
    amount: quantity('amount', one('amount')?.size),
  };
  const growth = (start: Expr, share: Expr, span: Expr) => {
    const periods = scaled(span, additionsAYear, timesAYear);
    if (!isCompound) return binary(binary(start, '*', share), '*', periods);
    const factor = binary(
      enclose(binary(literal(1), '+', scaled(share, ratesAYear, additionsAYear))),
      '^',
      enclose(periods),
    );
    return binary(binary(start, '*', factor), '-', start);
  };
  const isWholePeriods =
    asInteger(evaluate(scaled(time.size, additionsAYear, timesAYear))) !== undefined;
  if (isCompound && (!isWholePeriods || asked === 'rate' || additionsAYear < ratesAYear))
    doubt('how the interest is compounded');
  equations.equate(all.interest, growth(all.principal, all.rate, all.time));
  equations.equate(all.amount, binary(all.principal, '+', all.interest));
  if (asked === 'rate')
    return one('isRounded')
      ? misfit('a rate has no cents')
      : { value: all.rate, how: { forms: ['percent'] } };
  const onEach = rate && enclose(growth(literal(1), rate, time.size));
  const start = principal?.size ?? (onEach && principalOf(onEach, interest, one('amount')));
  return inMoney(
    all[asked],
    unit,
    start && onEach && (asked === 'principal' ? start : binary(start, '*', onEach)),
    one('isRounded'),
  );
}

export const interest = defineClosedFrame(w, sentence, setUp);
