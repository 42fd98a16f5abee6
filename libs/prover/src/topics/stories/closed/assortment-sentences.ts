// What a story says of coins, tickets, legs and wheels.
import { literal } from '@quaestio/math';
import { either, keeping, optional, type Parser, table } from '../../../grammar/parser.js';
import { itself, maybe, perhaps, phrase, repeated, rule } from '../../../grammar/rule.js';
import { defineWords } from '../../../words/word.js';
import { w as small } from '../lexicon/words.js';
import { type Amount, type Noun, noun, statedAmount } from '../syntax/amounts.js';
import { number } from '../syntax/numbers.js';
import { type Mention, party } from '../syntax/parties.js';
import { type Measured, money } from './closed-frame.js';

export const w = defineWords({
  having: { en: 'has|have|contains', pt: 'tem', es: 'tiene' },
  thereAre: {
    en: 'there are|are there',
    pt: 'há|existem|contam-se',
    es: 'hay|se cuentan',
  },
  selling: { en: 'sold|sell{,s}', pt: 'vendeu', es: 'vendió' },
  buying: { en: 'bought|buy{,s}', pt: 'comprou', es: 'compró' },
  wereSold: { en: '{were,are} sold', pt: 'foram vendid{o,a}s', es: 'se {vendieron,han vendido}' },
  costs: { en: 'cost{,s}', pt: 'custa{,m}', es: 'cuesta{,n}' },
  worth: { en: 'worth|totaling|with a {,total }value of', pt: 'totalizando', es: '' },
  areWorth: {
    en: '{they,the coins} are worth|{the,their} total value is|the {,total }value of {,all }the coins is',
    pt: '',
    es: '',
  },
  madeUpOf: { en: 'all|consisting of|made up of', pt: 'entre', es: 'entre' },
  quarters: { en: 'quarter{,s}', pt: '', es: '' },
  numberOf: { en: 'the number of', pt: 'o número de', es: 'el número de' },
  moreThan: { en: 'more than', pt: 'a mais {,do }que', es: 'más que' },
  lessThan: { en: '{less,fewer} than', pt: 'a menos {,do }que', es: 'menos que' },
  twice: { en: 'twice', pt: 'o dobro', es: 'el doble que' },
  ofEach: {
    en: 'how many {,coins }of each{, coin, kind, type}|how many of each {kind,type} of coin',
    pt: 'quant{o,a}s de cada {tipo,espécie}',
    es: 'cuánt{o,a}s de cada {clase,tipo}',
  },
  askingEach: {
    en: 'find the number of each {kind,type}{, of coin}',
    pt: 'quant{o,a}s há de cada {tipo,espécie}',
    es: 'cuánt{o,a}s hay de cada {clase,tipo}',
  },
});

export interface Fact {
  who?: Mention;
  deed?: 'have' | 'sell' | 'buy';
  /** These are all the sorts that there are. */
  sorts?: Noun[];
  price?: Measured & { of: Noun };
  amount?: Amount;
  than?: Noun;
  /** The amount is what these are worth, or were sold for. */
  worthOf?: Amount[];
  /** `each` asks for every sort. */
  asked?: Noun | 'each';
}

const withDetails = (counts: Fact[], details: Fact[]): Fact[] => [
  ...counts,
  ...details.map((one) => ({ ...one, worthOf: counts.flatMap(({ amount }) => amount ?? []) })),
];

export function sentence(): Parser<Fact[]> {
  // A quarter is a fraction too, so it is no free noun.
  const sort = either<Noun>(
    noun,
    rule([w.quarters], () => ({ head: 'quarters', qualities: [] })),
  );
  const counted = either<Amount>(
    statedAmount,
    rule([statedAmount, w.quarters], (one) =>
      one.noun ? undefined : { ...one, noun: { head: 'quarters', qualities: [] } },
    ),
  );
  const sorts = rule([sort, 'and', sort], (a, b): Fact => ({ sorts: [a, b] }));
  const amount = rule([counted], (one): Fact => ({ amount: one }));
  const place = rule([optional(rule([small.at, party], itself))], (who): Fact => ({ who }));
  const deed = table(w, { having: 'have', selling: 'sell', buying: 'buy' });
  const total = perhaps(',?', small.total, ',?');
  const detail = either<Fact>(
    rule([',?', [w.worth, small.for], amount], itself),
    rule([',?', [w.madeUpOf, small.within], sorts], itself),
  );
  const details = rule([optional(repeated(detail))], (all) => all ?? []);
  const held = either<Fact[]>(
    rule([perhaps(small.only), sorts], (one) => [one]),
    rule([repeated(amount, [',', 'and', phrase(',', 'and')]), total, details], withDetails),
    rule([counted, [small.than, small.as], sort], (one, than) =>
      one.degree ? [{ amount: one, than }] : undefined,
    ),
  );
  const asked = either<Fact>(
    rule([small.howMany, sort], (one) => ({ asked: one })),
    table(w, { ofEach: { asked: 'each' } }),
  );
  const times = either(
    rule([number, small.times], itself),
    rule([w.twice], () => literal(2)),
  );
  const gap = rule([number, table(w, { moreThan: '+', lessThan: '-' })], (size, sign) => ({
    size,
    sign,
  }));
  const comparison = either<Amount>(
    rule([optional(gap), times], (by, size): Amount => ({ size, degree: 'times', gap: by })),
    rule([gap], ({ size, sign }): Amount => ({ size, degree: sign === '+' ? 'more' : 'fewer' })),
  );
  const priced = keeping(noun, ({ tokens }, start) => /^\p{L}/u.test(tokens[start]?.text ?? ''));
  return either<Fact[]>(
    rule([maybe(['a', 'each']), priced, w.costs, money, perhaps(small.apiece)], (of, price) => [
      { price: { ...price, of } },
    ]),
    rule([total, party, deed, held], (who, verb, all) => [{ who, deed: verb }, ...all]),
    rule([place, ',?', total, w.thereAre, held, place], (before, all, after): Fact[] => [
      before,
      after,
      { deed: 'have' },
      ...all,
    ]),
    rule([amount, w.wereSold, details], (one, more): Fact[] => [
      { deed: 'sell' },
      ...withDetails([one], more),
    ]),
    rule([w.areWorth, amount], (one) => [one]),
    rule([w.numberOf, sort, small.is, comparison, w.numberOf, sort], (one, how, than) => [
      { amount: { ...how, noun: one }, than },
    ]),
    table(w, { askingEach: [{ asked: 'each' }] as Fact[] }),
    rule([asked, [small.does, small.did], party, deed, total], (one, who, verb) => [
      one,
      { who, deed: verb },
    ]),
    rule(
      [asked, table(w, { thereAre: 'have', wereSold: 'sell' }), total, place],
      (one, verb, where) => [one, { deed: verb }, where],
    ),
  );
}
