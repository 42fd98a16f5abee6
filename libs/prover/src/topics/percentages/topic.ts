import {
  asRational,
  binary,
  call,
  childrenOf,
  evaluate,
  type Expr,
  fail,
  isBinary,
  isCall,
  isWhole,
  rational,
} from '@quaestio/math';
import { askValue } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { formula } from '../../grammar/notation.js';
import { table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { phrase, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { isLooseSum, isNumeral } from '../../values/terms.js';
import { percentageOf, percentDecrease, percentIncrease } from './operations.js';
import { w } from './words.js';

const { term } = slots;

function grammar(): Offer[] {
  const asked = (part: Expr, whole: Expr) => askValue(percentageOf(part, whole));
  const isOrEquals = ['is', common.equals, phrase('is', common.equalTo)] as const;
  return [
    slots.noun.add(
      rule(
        [table(w, { percentIncrease, percentDecrease }), common.from, term, 'to', term],
        (change, from, to) => change(from, to),
      ),
      rule([formula, common.percent, 'of', slots.closeArgument], (rate, whole) =>
        isLooseSum(rate) ? undefined : binary(call('percent', rate), '*', whole),
      ),
    ),
    slots.asking.add(
      rule([w.whatPercent, 'of', term, isOrEquals, term], (whole, part) => asked(part, whole)),
      rule([term, isOrEquals, w.whatPercent, 'of', term], asked),
      rule([w.whatPercent, term, isOrEquals, 'of', term], asked),
      rule([w.whatPercent, isOrEquals, term, ['of', common.outOfWhole], term], asked),
      rule([request, term, 'of', term, ['in', 'of'], common.percentForm], (part, whole) =>
        isNumeral(part) && isWhole(asRational(evaluate(part)) ?? rational(1, 2))
          ? asked(part, whole)
          : undefined,
      ),
    ),
  ];
}

/** In `1/4%` and `√25%` it is unclear what the sign belongs to. */
function refuseOpenPercent(node: Expr): undefined {
  const [rate] = isCall(node, 'percent') ? childrenOf(node) : [];
  if (rate && isCall(rate, 'sqrt', 'root') && !rate.enclosed) {
    fail('unsupported', 'a percent sign may stand under a root or after it');
  }
  const [top, bottom] = isBinary(node, '/') ? childrenOf(node) : [];
  if (top && bottom && isNumeral(top) && isCall(bottom, 'percent') && !bottom.enclosed) {
    fail('unsupported', 'a percent sign may belong to a fraction or to its denominator');
  }
}

export const percentagesTopic: Topic = { words: w, grammar, notation: [refuseOpenPercent] };
