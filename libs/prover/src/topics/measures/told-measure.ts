// "A bench is 6 feet long. Convert the length to inches."

import { contains, type Expr } from '@quaestio/math';
import { askValue, type Clause, wanted } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { direction } from '../../grammar/givens.js';
import { opaqueName } from '../../grammar/opaque-name.js';
import { either, optional, type Parser, table } from '../../grammar/parser.js';
import { anyNumberOf, itself, maybe, perhaps, rule } from '../../grammar/rule.js';
import { slots } from '../../grammar/slots.js';
import type { Word } from '../../words/word.js';
import { unit } from './units.js';
import { w } from './words.js';

export function toldMeasure(): Parser<Clause[]> {
  const name = { parse: opaqueName };
  const size = rule([slots.operand], (amount) =>
    contains(amount, ({ kind }) => kind === 'unit') ? amount : undefined,
  );
  const extent = table(w, { long: [w.length], tall: [w.height], wide: [w.width], deep: [w.depth] });
  const verb = table(w, { weighs: [w.weight], travels: [w.length, w.distance], lasts: [w.time] });
  const told = either<{ amount: Expr; nouns: readonly Word[] }>(
    rule([w.measuresIn, size, extent], (amount, nouns) => ({ amount, nouns })),
    rule([verb, size], (nouns, amount) => ({ amount, nouns })),
    rule([w.holds, size, perhaps('of', name)], (amount) => ({ amount, nouns: [w.volume] })),
  );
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
      name,
      told,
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
