import { call, childrenOf, type Expr, isBinary, literal } from '@quaestio/math';
import { askValue } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { LABEL_WORDS } from '../../grammar/label-words.js';
import { formula, stop } from '../../grammar/notation.js';
import { count, ordinal } from '../../grammar/numbers.js';
import { either, type Parser, shared } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import { applying, asksFor, asShown, whichever } from '../features/frames.js';
import { binomialExpansion, binomialTerm, openingOfBinomial } from './binomial.js';
import { w } from './words.js';

/** "first five terms". */
export const openingCount: Parser<number> = shared(() =>
  either(
    rule([common.first, count, common.term], itself),
    rule([count, common.first, common.term], itself),
  ),
);

export function binomialQuestions(): Offer[] {
  const binomials = phrase(whichever, w.binomial, asShown);
  const heading = perhaps(
    phrase(request, 'the', w.specifiedTerm, 'of', binomials, perhaps(w.withoutExpanding), stop),
  );
  const ofExpansion = phrase(
    ['of', 'in'],
    perhaps(phrase('the?', w.expansion, 'of')),
    perhaps(binomials),
  );
  const termOf = (place: number, power: Expr) =>
    isBinary(power, '^') ? askValue(binomialTerm(power, literal(place))) : undefined;
  const theorem = phrase('the?', w.binomialTheorem);
  const expanding = (power: Expr) => askValue(binomialExpansion(power, power));
  return [
    slots.asking.add(
      rule([[request, heading], 'the', ordinal, common.term, ofExpansion, formula], termOf),
      rule([common.expand, formula, common.using, theorem], expanding),
    ),
    slots.instruction.add(
      rule([request, whichever, LABEL_WORDS.aBinomialCoefficient], (): Instruction => (item) => {
        const isColumnOfTwo =
          item.kind === 'matrix' && item.rows.length === 2 && childrenOf(item).length === 2;
        return isColumnOfTwo ? askValue(call('binomial', ...childrenOf(item))) : undefined;
      }),
      rule(
        [
          common.use,
          theorem,
          common.inOrderTo,
          [asksFor, w.writeOut],
          'the',
          openingCount,
          'of',
          binomials,
        ],
        (length) => applying((power) => openingOfBinomial(power, literal(length))),
      ),
      rule(
        [common.use, theorem, common.inOrderTo, common.expand, perhaps(binomials)],
        () => expanding,
      ),
    ),
  ];
}
