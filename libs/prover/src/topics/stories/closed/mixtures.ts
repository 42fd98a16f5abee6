import { fold } from '@quaestio/contracts/internal';
import { binary, call, enclose, type Expr, literal } from '@quaestio/math';
import { unitNamed } from '../../../answers/scale.js';
import { either, optional, type Parser } from '../../../grammar/parser.js';
import { maybe, perhaps, phrase, rule } from '../../../grammar/rule.js';
import { folded } from '../../../values/terms.js';
import { defineWords, nameOfWord } from '../../../words/word.js';
import { w as small } from '../lexicon/words.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { unitName } from '../syntax/amounts.js';
import { opaqueWord, party } from '../syntax/parties.js';
import { percentage } from '../syntax/numbers.js';
import { agreed, defineClosedFrame, measured, money, onlyOne } from './closed-frame.js';

const w = defineWords({
  solution: { en: 'solution|mixture', pt: 'solução|mistura', es: 'solución|disolución|mezcla' },
  whichIs: { en: '{that,which} is', pt: '', es: '' },
  water: { en: '{,pure }water', pt: 'água{, pura}', es: 'agua{, pura}' },
  pure: { en: 'pure', pt: 'pur{o,a}', es: 'pur{o,a}' },
  strength: { en: '', pt: 'a|com|de', es: 'al|con un|del' },
  priced: {
    en: 'at|costing|worth|{that,which} {costs,sells for}',
    pt: 'a|de|que custa',
    es: 'a|de|que cuesta',
  },
  perUnit: { en: 'per|a|/', pt: 'por|o|/', es: 'por|el|/' },
  mixes: {
    en: 'mix{,es,ed}',
    pt: 'mistur{a,ou,amos,ando}|misturam-se',
    es: 'mezcl{a,ó,amos}|se mezclan|al mezclar',
  },
  areMixed: {
    en: '{is,are} {mixed with,added to}',
    pt: 'são {misturados com,misturados a,adicionados a}',
    es: 'se {mezclan con,añaden a}',
  },
  mustMix: {
    en: '{must,should} be {mixed with,added to}',
    pt: 'devem ser {misturados com,misturados a,adicionados a}',
    es: '{hay que,se deben,deben} {mezclar con,añadir a,agregar a,mezclarse con,añadirse a}',
  },
  toGet: { en: 'to {get,make,obtain,produce}', pt: 'para obter', es: 'para obtener' },
  concentration: { en: 'concentration', pt: 'concentração', es: 'concentración' },
  unitPrice: { en: '{price,cost} per', pt: 'preço {do,por}', es: 'precio {del,por}' },
  resulting: {
    en: 'resulting|new|final',
    pt: 'resultante|final|obtida',
    es: 'resultante|final|obtenida',
  },
});

/** How strong or how dear something is, and of what. */
interface Grade {
  value: Expr;
  stuff?: string;
  /** The currency and the unit of a price. */
  price?: [money: string, per: string];
  isWater?: true;
}

interface Fact {
  portion?: Grade & { size: Expr | 'asked'; unit: string };
  result?: Grade;
  asked?: { per?: string };
}

function grade(): Parser<Grade> {
  const stuff = optional(opaqueWord);
  const ofStuff = optional(rule(['of', opaqueWord], (name) => name));
  return either<Grade>(
    rule(['a?', percentage, stuff, w.solution], (value, name) => ({ value, stuff: name })),
    rule([percentage, opaqueWord], (value, name) => ({ value, stuff: name })),
    rule(['a?', w.solution, ofStuff, w.strength, percentage, ofStuff], (before, value, after) =>
      before && after ? undefined : { value, stuff: before ?? after },
    ),
    rule(['a', w.solution, w.whichIs, percentage, opaqueWord], (value, name) => ({
      value,
      stuff: name,
    })),
    rule([w.water], () => ({ value: call('percent', literal(0)), isWater: true as const })),
    rule([w.pure, opaqueWord], (name) => ({ value: call('percent', literal(100)), stuff: name })),
    rule([opaqueWord, w.pure], (name) => ({ value: call('percent', literal(100)), stuff: name })),
    rule(
      [
        [phrase('a', w.solution), maybe('a')],
        { parse: stuff },
        w.priced,
        money,
        w.perUnit,
        unitName,
      ],
      ({ size, unit }, per): Grade => ({ value: size, price: [unit, per] }),
    ),
  );
}

function sentence(): Parser<Fact[]> {
  const graded = grade();
  const portion = rule([measured, 'of', graded], (amount, how): Fact => ({
    portion: { ...how, ...amount },
  }));
  const asked = rule([small.howMany, unitName, 'of', graded], (unit, how): Fact => ({
    portion: { ...how, unit, size: 'asked' },
  }));
  const ofMixture = phrase('of', 'the?', perhaps(w.resulting), w.solution, perhaps(w.resulting));
  return either<Fact[]>(
    rule([{ parse: optional(party) }, w.mixes, portion, [small.with, 'and'], portion], (a, b) => [
      a,
      b,
    ]),
    rule([portion, w.areMixed, portion], (a, b) => [a, b]),
    rule([asked, w.mustMix, portion, w.toGet, graded], (a, b, result) => [a, b, { result }]),
    rule([small.whatIs, 'the', w.concentration, ofMixture], () => [{ asked: {} }]),
    rule([small.whatIs, 'the', w.unitPrice, unitName, ofMixture], (per) => [{ asked: { per } }]),
  );
}

/** What is in the parts is what is in the whole. */
function setUp(facts: Fact[], { setUp: equations, language }: Scene): Sought {
  const portions = facts.flatMap(({ portion }) => portion ?? []);
  const [result, asked] = [
    onlyOne(facts.map((one) => one.result)),
    onlyOne(facts.map((one) => one.asked)),
  ];
  const grades = [...portions, ...(result ? [result] : [])];
  const prices = grades.filter(({ isWater }) => !isWater).map(({ price }) => price);
  const unit = agreed([
    ...portions.map((one) => one.unit),
    ...prices.map((price) => price?.[1]),
    asked?.per,
  ]);
  const currency = agreed(prices.map((price) => price?.[0] ?? ''));
  if (portions.length !== 2 || Boolean(result) === Boolean(asked) || !unit)
    return misfit('it tells of no mixture');
  const stuff = agreed(grades.map((one) => one.stuff));
  if (
    stuff &&
    fold(stuff) === fold(nameOfWord(w.water)[language]) &&
    grades.some(({ isWater }) => isWater)
  )
    doubt('what the percentages are of');
  if (asked && Boolean(asked.per) !== Boolean(currency)) doubt('what is asked of the mixture');

  const told = ({ value, price }: Grade) => {
    if (!price) equations.within(binary(literal(1), '-', value), false);
    return equations.told(value);
  };
  const sizes = portions.map(({ size }) =>
    size === 'asked' ? equations.unknown(`${unit} (?)`, false) : equations.told(size),
  );
  const whole = result ? told(result) : equations.unknown(nameOfWord(w.solution)[language], false);
  const contents = portions.map((one, index) => binary(sizes[index] ?? whole, '*', told(one)));
  equations.equate(folded('+', contents), binary(enclose(folded('+', sizes)), '*', whole));
  if (result) return { value: sizes[0] ?? whole, unit: unitNamed(unit), isUnitAsked: true };
  return currency
    ? { value: whole, unit: unitNamed(currency) }
    : { value: whole, how: { forms: ['percent'] } };
}

export const mixtures = defineClosedFrame(w, sentence, setUp);
