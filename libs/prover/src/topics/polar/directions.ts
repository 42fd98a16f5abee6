// A vector of the plane by its length and its direction.

import { type Expr, fail, isCall, list } from '@quaestio/math';
import { defineWritten } from '../../answers/as-written.js';
import { askValue } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { anyPunctuation, formula } from '../../grammar/notation.js';
import { request } from '../../grammar/requests.js';
import { perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import { conjuncts, nameOf, sidesOf } from '../../values/terms.js';
import { applying, asShown, whichever } from '../features/frames.js';
import { aVector, byUnitVectors, doubles } from '../linear-algebra/vectors.js';
import { isAt, polarOf, rectangularPoint, turnShown } from './points.js';
import { w } from './words.js';

/** Measured anticlockwise from the positive x-axis, within one turn. */
const directionAngle = defineWritten({
  name: 'directionAngle',
  takes: [aVector],
  solve: ([[x, y, z]]) =>
    x && y && !z ? polarOf([x, y]) : fail('unsupported', 'a vector of the plane is needed'),
  check: ([vector], result) => isAt(result, doubles(vector)),
  write: ([, angle], context) => turnShown(angle, context),
  arrangement: 'family',
  wording: {
    en: 'the direction angle of {0}',
    pt: 'o ângulo de direção de {0}',
    es: 'el ángulo de dirección de {0}',
  },
});

/** `|v| = 6, θ = 45°`. */
function fromLengthAndAngle(facts: Expr): Expr | undefined {
  const [length, angle, ...others] = conjuncts(facts).map(sidesOf);
  if (!length || !angle || others.length > 0) return undefined;
  const isPlain =
    isCall(length[0], 'abs') && nameOf(angle[0]) === 'θ' && length[1].kind !== 'negate';
  return isPlain ? byUnitVectors(rectangularPoint(list([length[1], angle[1]], '()'))) : undefined;
}

export function directions(): Offer[] {
  const theVector = phrase(whichever, w.vector, asShown);
  const byBoth = phrase(
    common.use,
    'the',
    'following?',
    w.lengthAndDirection,
    'following?',
    perhaps(w.inStandardPosition),
    [',', common.inOrderTo],
  );
  return [
    slots.asking.add(
      rule(
        [request, 'the', w.directionAngle, 'of', perhaps(theVector), formula],
        applying(directionAngle),
      ),
      rule(
        [
          perhaps(byBoth),
          common.write,
          theVector,
          common.asForm,
          w.componentForm,
          anyPunctuation,
          perhaps(common.suppose),
          equations,
        ],
        (facts) => {
          const vector = fromLengthAndAngle(facts);
          return vector && askValue(vector);
        },
      ),
    ),
  ];
}
