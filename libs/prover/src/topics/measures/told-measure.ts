// "A bench is 6 feet long. Convert the length to inches."

import type { Expr } from '@quaestio/math';
import { askValue, type Clause, wanted } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { direction } from '../../grammar/givens.js';
import { opaqueName } from '../../grammar/opaque-name.js';
import { either, optional, type Parser, table } from '../../grammar/parser.js';
import { anyNumberOf, itself, maybe, perhaps, phrase, rule } from '../../grammar/rule.js';
import { slots } from '../../grammar/slots.js';
import type { Word } from '../../words/word.js';
import { isMeasuredIn, unit } from './units.js';
import { w } from './words.js';

interface Told {
  amount: Expr;
  /** What the measure may be called afterwards. */
  nouns: readonly Word[];
}

function telling(): Parser<Told> {
  const amountIn = (name: string) =>
    rule([slots.operand], (amount) => (isMeasuredIn(amount, name) ? amount : undefined));
  const told =
    (...nouns: Word[]) =>
    (amount: Expr): Told => ({ amount, nouns });
  const extent = table(w, { long: w.length, tall: w.height, wide: w.width, deep: w.depth });
  const [name, longName] = [opaqueName(1), opaqueName(3)];
  const stuff = perhaps('of', name);
  return either(
    rule(
      [[phrase(longName, 'is'), phrase(name, w.measuresIn)], amountIn('m'), extent],
      (amount, noun) => told(noun)(amount),
    ),
    rule([name, w.travels, amountIn('m')], told(w.length, w.distance)),
    rule([name, w.weighs, amountIn('kg')], told(w.weight)),
    rule([name, w.lasts, amountIn('s')], told(w.time)),
    rule([name, w.holds, amountIn('kg'), stuff], told(w.weight)),
    rule([name, w.holds, either(amountIn('L'), amountIn('gal')), stuff], told(w.volume)),
  );
}

export function toldMeasure(): Parser<Clause[]> {
  const nouns = [w.length, w.height, w.width, w.depth, w.weight, w.distance, w.time, w.volume];
  const asked = either<Word>(
    ...nouns.map((noun) => rule([['this', 'its', w.owner], noun], () => noun)),
    rule([w.thatMeasure], () => w.thatMeasure),
  );
  const heading = rule([w.conversions, anyNumberOf(rule(['.', direction], itself)), '.'], (how) =>
    how.flat(),
  );
  return rule(
    [
      optional(heading),
      maybe(['a', 'the']),
      telling(),
      '.',
      common.write,
      asked,
      common.asForm,
      unit,
    ],
    (how, { amount, nouns: fitting }, noun, measure) =>
      noun === w.thatMeasure || fitting.includes(noun)
        ? [...askValue(amount), wanted({ unit: measure }), ...(how ?? [])]
        : undefined,
  );
}
