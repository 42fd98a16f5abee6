import { binary, enclose, type Expr, literal } from '@quaestio/math';
import { either, keeping, lookUp, optional, type Parser, table } from '../../../grammar/parser.js';
import { itself, maybe, perhaps, phrase, rule } from '../../../grammar/rule.js';
import { folded } from '../../../values/terms.js';
import { defineWords, nameOfWord } from '../../../words/word.js';
import { w as small } from '../lexicon/words.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { percentage } from '../syntax/numbers.js';
import {
  agreed,
  aThing,
  defineClosedFrame,
  inMoney,
  type Measured,
  money,
  onlyOne,
} from './closed-frame.js';

const w = defineWords({
  costs: { en: 'costs|sells for|is priced at', pt: 'custa', es: 'cuesta{,n}|vale{,n}' },
  usedToCost: {
    en: '{regularly,normally} {costs,sells for}|{,originally }cost|was {,originally }priced at',
    pt: 'custava',
    es: 'costaba{,n}|valía{,n}',
  },
  costsNow: {
    en: 'now costs|is on sale for',
    pt: '{agora custa,passou a custar}',
    es: 'ahora cuesta',
  },
  price: { en: 'price|cost', pt: 'preço|valor', es: 'precio' },
  original: {
    en: '{original,regular,list} price|price before {,the }{discount,tax,increase}',
    pt: 'preço {original,inicial}|preço sem {,o }desconto',
    es: 'precio {original,inicial}|precio sin {descuento,iva}',
  },
  reduced: {
    en: '{sale,discounted,reduced} price|price after {,the }discount',
    pt: 'preço com {,o }desconto',
    es: 'precio {rebajado,con descuento,con el descuento}',
  },
  final: {
    en: '{final,new} {price,cost}',
    pt: '{preço,valor} final|novo preço',
    es: 'precio final|nuevo precio',
  },
  taxed: {
    en: 'total {price,cost}{, including tax, with tax}|{price,cost} {including,with,after} tax',
    pt: 'preço com {,o }imposto',
    es: 'precio con {,el }iva',
  },
  discount: { en: 'discount', pt: 'desconto', es: 'descuento|rebaja' },
  tax: { en: '{,sales }tax|vat', pt: 'imposto', es: 'iva|impuesto' },
  rise: { en: 'increase|markup', pt: 'aumento|acréscimo', es: 'aumento|subida' },
  rateWord: { en: 'rate', pt: '', es: '' },
  amountOf: { en: 'amount of{, the}', pt: 'valor do', es: 'importe del' },
  off: { en: 'off{, the {regular,original} price}', pt: '', es: '' },
  onSale: { en: 'is{, on sale for, on sale at}|goes on sale for', pt: '', es: '' },
  isReduced: {
    en: 'is {discounted,reduced,marked down}{, by}',
    pt: 'baixa',
    es: '{se rebaja{,n},baja} un',
  },
  wasReduced: {
    en: 'was {discounted,reduced,marked down}{, by}',
    pt: 'baixou|diminuiu|caiu',
    es: '{está rebajad{o,a},bajó,se rebajó} un',
  },
  isRaised: {
    en: 'is {increased,raised,marked up}{, by}|{increases,rises} by',
    pt: 'aumenta',
    es: '{sube,aumenta} un',
  },
  wasRaised: {
    en: 'was {increased,raised,marked up}{, by}|{increased,rose} by',
    pt: 'aumentou|subiu',
    es: '{subió,aumentó} un',
  },
  got: {
    en: 'got|was sold {at,with}',
    pt: 'teve|recebeu|sofreu|foi vendid{o,a} com',
    es: 'tuvo|se vendió con',
  },
  gets: {
    en: 'has|gets|there is|is sold {at,with}|is on sale {at,with}',
    pt: 'tem|recebe|sofre|está com|há|é vendid{o,a} com',
    es: 'tiene|hay|{se le aplica,le aplican,le hacen,me hacen}',
  },
  after: { en: 'after', pt: 'após|depois de', es: 'tras|después de' },
  with: { en: 'with', pt: 'com', es: 'con' },
  plus: { en: 'plus', pt: 'mais', es: 'más' },
  howMuchIs: { en: 'how much is', pt: 'de quanto {é,foi}', es: 'a cuánto asciende|cuánto es' },
  costsThen: {
    en: 'how much {does,will} it cost now|how much {do,will} you pay',
    pt: 'quanto {passou a custar,custa agora,vou pagar,se paga}',
    es: 'cuánto {cuesta ahora,hay que pagar,pagaré,se paga}',
  },
  saved: {
    en: 'how much {,money }{do,will} you save',
    pt: 'quanto se economiza',
    es: 'cuánto {se ahorra,me ahorro}',
  },
});

type Change = 'discount' | 'tax' | 'rise';
type Price = 'original' | 'final' | 'reduced' | 'taxed';

interface Fact {
  item?: string;
  price?: { of: Price; money: Measured };
  change?: { kind: Change; rate: Expr };
  asked?: Price | Change;
  /** "$40 with a discount" is after it only if the price before it is asked for. */
  mayBeBefore?: true;
  /** A price that holds now may already have had a change that is past. */
  tense?: 'priceNow' | 'changePast';
}

function sentence(): Parser<Fact[]> {
  const kind = table(w, { discount: 'discount', tax: 'tax', rise: 'rise' });
  const priceName = table(w, {
    original: 'original',
    final: 'final',
    reduced: 'reduced',
    taxed: 'taxed',
  });
  const item = rule([aThing], (name): Fact[] => [{ item: name }]);
  const ofItem = rule([optional(rule(['of', item], itself))], (facts) => facts ?? []);
  const about = either<Fact[]>(
    rule([perhaps(small.it)], () => []),
    rule([['the', small.whose], w.price, ofItem], itself),
    keeping(item, (input, start) =>
      [start, start + 1].every((at) => lookUp(w.price)(input, at).length === 0),
    ),
  );
  const changed = (which: Change, rate: Expr): Fact => ({ change: { kind: which, rate } });
  const priced = (of: Price, sum: Measured): Fact => ({ price: { of, money: sum } });
  const article = maybe(['a', 'the']);
  const change = either(
    rule([article, kind, perhaps(w.rateWord), 'of', percentage], changed),
    rule([article, percentage, 'of?', kind], (rate, which) => changed(which, rate)),
  );
  const happening = either(
    rule([w.onSale, percentage, w.off], (rate) => changed('discount', rate)),
    rule([table(w, { isReduced: 'discount', isRaised: 'rise' }), percentage], changed),
    rule(
      [table(w, { wasReduced: 'discount', wasRaised: 'rise' }), percentage],
      (which, rate): Fact => ({ ...changed(which, rate), tense: 'changePast' }),
    ),
    rule([w.gets, change], itself),
    rule([w.got, change], (one): Fact => ({ ...one, tense: 'changePast' })),
  );
  const applied: Parser<Fact> = table(w, { after: {}, with: { mayBeBefore: true } });
  const costing = [w.costs, w.usedToCost, w.costsNow] as const;
  return either<Fact[]>(
    rule([about, w.costs, money], (facts, sum): Fact[] => [
      ...facts,
      { ...priced('original', sum), tense: 'priceNow' },
    ]),
    rule(
      [about, table(w, { usedToCost: 'original', costsNow: 'final' }), money],
      (facts, of, sum) => [...facts, priced(of, sum)],
    ),
    rule([about, w.costs, money, w.plus, change], (facts, sum, one) =>
      one.change?.kind === 'tax' ? [...facts, priced('original', sum), one] : undefined,
    ),
    rule([about, costing, money, applied, change], (facts, sum, how, one) => [
      ...facts,
      priced('final', sum),
      one,
      how,
    ]),
    rule([applied, change, ',?', about, costing, money], (how, one, facts, sum) => [
      ...facts,
      priced('final', sum),
      one,
      how,
    ]),
    rule(
      [['the', small.whose], priceName, ofItem, [small.is, small.was], 'of?', money],
      (of, facts, sum) => [...facts, priced(of, sum)],
    ),
    rule(
      [['the', small.whose], w.price, ofItem, table(small, { is: true, was: false }), 'of?', money],
      (facts, isNow, sum): Fact[] => [
        ...facts,
        { ...priced('original', sum), ...(isNow && { tense: 'priceNow' }) },
      ],
    ),
    rule([about, happening], (facts, one) => [...facts, one]),
    rule([item, 'of', money, happening], (facts, sum, one) => [
      ...facts,
      priced('original', sum),
      one,
    ]),
    rule(['a', money, item, happening], (sum, facts, one) => [
      ...facts,
      priced('original', sum),
      one,
    ]),
    rule(['the', kind, perhaps(w.rateWord), small.is, 'of?', percentage], (which, rate) => [
      changed(which, rate),
    ]),
    rule([small.whatIs, ['the', small.whose], priceName, ofItem], (asked, facts) => [
      ...facts,
      { asked },
    ]),
    rule(
      [[small.whatIs, w.howMuchIs], [phrase('the'), phrase('the', w.amountOf)], kind],
      (asked) => [{ asked }],
    ),
    rule([table(w, { costsThen: 'final', saved: 'discount' })], (asked) => [{ asked }]),
  );
}

/** The change that a price's name says it has had, and no other. */
const NAMED_AFTER: Partial<Record<string, Change>> = { reduced: 'discount', taxed: 'tax' };

function setUp(facts: Fact[], { setUp: equations, language }: Scene): Sought {
  agreed(facts.map(({ item }) => item));
  const [price, asked] = [
    onlyOne(facts.map((one) => one.price)),
    onlyOne(facts.map((one) => one.asked)),
  ];
  const changes = facts.flatMap(({ change }) => change ?? []);
  const kinds = changes.map(({ kind }) => kind);
  if (!price || !asked || changes.length === 0) return misfit('it tells of no price that changes');
  const isOfAll = (name: string) =>
    name === 'taxed'
      ? kinds.includes('tax')
      : kinds.every((kind) => kind === (NAMED_AFTER[name] ?? kind));
  const isAmountAsked = asked === 'discount' || asked === 'tax' || asked === 'rise';
  // Two discounts may add up, or come one after the other.
  const isInOrder = new Set(facts.flatMap(({ tense }) => tense ?? [])).size < 2;
  const isClear =
    isInOrder &&
    (asked === 'original' || !facts.some(({ mayBeBefore }) => mayBeBefore)) &&
    new Set(kinds).size === kinds.length &&
    (!isAmountAsked || kinds.join() === asked);
  if (
    !isClear ||
    !isOfAll(asked) ||
    !isOfAll(price.of) ||
    (!isAmountAsked && (asked === 'original') === (price.of === 'original'))
  ) {
    doubt('which price is meant');
  }

  const factors = changes.map(({ kind, rate }) =>
    enclose(
      equations.within(
        binary(literal(1), kind === 'discount' ? '-' : '+', equations.told(rate)),
        false,
      ),
    ),
  );
  const named = (word: keyof typeof w) => equations.unknown(nameOfWord(w[word])[language], false);
  const [original, final] = [named('original'), named('final')];
  const [size, factor] = [equations.told(price.money.size), folded('*', factors)];
  equations.equate(price.of === 'original' ? original : final, size);
  equations.equate(final, binary(original, '*', factor));
  const before = price.of === 'original' ? size : binary(size, '/', enclose(factor));
  const [first] = changes;
  if (!isAmountAsked || !first)
    return inMoney(
      asked === 'original' ? original : final,
      price.money.unit,
      asked === 'original' ? before : binary(before, '*', factor),
    );
  const amount = named(asked);
  equations.equate(amount, binary(first.rate, '*', original));
  return inMoney(amount, price.money.unit, binary(first.rate, '*', before));
}

export const discounts = defineClosedFrame(w, sentence, setUp);
