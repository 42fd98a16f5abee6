import { type Expr, list } from '@quaestio/math';
import { askValue } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { items } from '../../grammar/lists.js';
import { anyPunctuation, formula } from '../../grammar/notation.js';
import { either, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { maybe, perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { conjuncts, sidesOf } from '../../values/terms.js';
import { asShown, listJoint, whichever } from '../features/frames.js';
import { shownPoint } from '../lines/equation-questions.js';
import { exponentialThrough, polynomialThrough, polynomialWithZeros } from './operations.js';
import { w } from './words.js';

/** "f(1) = 4" as the point (1, 4). */
function asPoint(fact: Expr): Expr | undefined {
  const [head, value] = sidesOf(fact) ?? [];
  const isValue = head?.kind === 'apply' && head.name === 'f' && head.primes === 0;
  return isValue && value ? list([...head.args, value], '()') : undefined;
}

function grammar(): Offer[] {
  const asks = phrase([request, common.write, w.build], maybe(['the', 'a']));
  const kind = table(w, {
    linear: { size: 2, through: polynomialThrough },
    quadratic: { size: 3, through: polynomialThrough },
    exponential: { size: 2, through: exponentialThrough },
  });
  const points = either(
    repeated(shownPoint, listJoint()),
    rule([equations], (all) => {
      const found = conjuncts(all).map(asPoint);
      return found.every((point) => point !== undefined) ? found : undefined;
    }),
  );
  const through = phrase(
    [w.through, common.suchThat, common.suppose],
    perhaps(whichever, w.points, asShown),
    perhaps(',', 'courtesy'),
    anyPunctuation,
  );
  return [
    slots.asking.add(
      rule(
        [
          perhaps(common.suppose, 'each', w.setOfFacts, ','),
          asks,
          perhaps(w.formulaOf, ['the', 'a']),
          kind,
          through,
          points,
        ],
        (fit, all) => (all.length === fit.size ? askValue(fit.through(list(all))) : undefined),
      ),
      rule(
        [
          asks,
          w.leastPolynomial,
          w.withZeros,
          items,
          ',?',
          ['and', common.with],
          'a?',
          w.leadingCoefficient,
          formula,
        ],
        (zeros, leading) => askValue(polynomialWithZeros(list(zeros), leading)),
      ),
    ),
  ];
}

export const fittingTopic: Topic = { words: w, grammar };
