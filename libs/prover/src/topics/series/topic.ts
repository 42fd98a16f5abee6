import { childrenOf, type Expr, isCall, itemAt, symbol } from '@quaestio/math';
import { findingNamed } from '../../answers/verdicts.js';
import { askValue, inParts } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { anyPunctuation, formula } from '../../grammar/notation.js';
import { either, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { isConstantNamed } from '../../values/terms.js';
import type { Word } from '../../words/word.js';
import { asShown, whichever } from '../features/frames.js';
import {
  convergence,
  intervalOfConvergence,
  kindOfConvergence,
  radiusOfConvergence,
} from './operations.js';
import { w } from './words.js';

type Operands = [term: Expr, index: Expr, first: Expr];

function grammar(): Offer[] {
  const series = rule([formula], (shown): Operands | undefined => {
    const [term, index, first, last] = isCall(shown, 'sigma') ? childrenOf(shown) : [];
    return term && index && first && last && isConstantNamed(last, 'infinity')
      ? [term, index, first]
      : undefined;
  });
  const named = phrase(whichever, w.series, asShown);
  const is = (word: Word) => phrase('is?', word);
  const choice = either(
    rule([is(w.convergent), perhaps(common.or, is(w.divergent))], () => convergence),
    rule(
      [is(w.absolutely), ',', is(w.conditionally), ',?', common.or, is(w.divergent)],
      () => kindOfConvergence,
    ),
  );
  const feature = table(w, {
    radiusOfConvergence,
    intervalOfConvergence,
    radiusAndInterval: (...operands: Operands) =>
      inParts(radiusOfConvergence(...operands), intervalOfConvergence(...operands)),
  });
  return [
    slots.asking.add(
      rule([common.whether, named, choice, anyPunctuation, series], (decide, shown) =>
        askValue(decide(...shown)),
      ),
      rule([w.test, named, w.forConvergence, anyPunctuation, series], (shown) =>
        askValue(convergence(...shown)),
      ),
      rule(
        [request, 'the', common.sum, 'of', whichever, w.series, anyPunctuation, formula],
        (shown) =>
          isCall(shown, 'sigma') && isConstantNamed(itemAt(childrenOf(shown), -1), 'infinity')
            ? askValue(shown)
            : undefined,
      ),
      rule([[common.whether, 'does'], perhaps(named), series, choice], (shown, decide) =>
        askValue(decide(...shown)),
      ),
      rule([w.studyConvergence, perhaps(named), anyPunctuation, series], (shown) =>
        askValue(convergence(...shown)),
      ),
      rule(
        [request, 'the', feature, ['of', w.forSeries], perhaps(named), anyPunctuation, series],
        (find, shown) => askValue(find(...shown)),
      ),
    ),
    slots.reply.add(
      ...[w.convergent, w.divergent, w.absolutely, w.conditionally].map((word) =>
        rule([word], () => findingNamed(symbol(word.name))),
      ),
    ),
  ];
}

export const seriesTopic: Topic = { words: w, grammar };
