import { askValue } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { type Label, pointer } from '../../grammar/labels.js';
import { formula } from '../../grammar/notation.js';
import { lookUp, optional } from '../../grammar/parser.js';
import { onFormula } from '../../grammar/requests.js';
import { anyNumberOf, itself, perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { applying, asksFor } from '../features/frames.js';
import { partialFractions } from './decomposition.js';
import { w } from './words.js';

function grammar(): Offer[] {
  // The denominator alone settles the decomposition, whatever the heading calls its factors.
  const kinds = { parse: anyNumberOf(lookUp(w.kindOfFactor)) };
  const forFactors = perhaps(phrase(w.forKind, 'the?', kinds, w.factors, kinds));
  const combinedFirst = perhaps(phrase(common.find, 'the', w.operation, 'and', 'then?'));
  const decomposing = phrase([common.decompose, common.write, w.resolveInto]);
  const into = phrase(common.asForm, perhaps(phrase('a?', common.sum, 'of')), w.partialFractions);
  const taking = (name: Label | undefined) =>
    onFormula(name, (shown) => askValue(partialFractions(shown)));
  return [
    slots.instruction.add(
      rule(
        [
          combinedFirst,
          asksFor,
          'the',
          w.decomposition,
          optional(rule([['of', w.forKind], pointer], itself)),
          forFactors,
        ],
        taking,
      ),
      rule([decomposing, optional(pointer), into], taking),
    ),
    slots.asking.add(
      rule([asksFor, 'the', w.decomposition, 'of', formula], applying(partialFractions)),
      rule([decomposing, formula, into], applying(partialFractions)),
    ),
  ];
}

export const partialFractionsTopic: Topic = { words: w, grammar };
