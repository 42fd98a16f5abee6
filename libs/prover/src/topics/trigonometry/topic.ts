import { call, type Expr, literal, symbol, symbolsOf } from '@quaestio/math';
import { ask, askValue, type Clause, given, inParts, wanted } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { aLetter, formula, relationInNotation, stop } from '../../grammar/notation.js';
import { count, ordinal } from '../../grammar/numbers.js';
import {
  aToken,
  either,
  lookUp,
  optional,
  type Parser,
  shared,
  table,
} from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { aSign, itself, maybe, perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { isTrigonometric } from '../../values/arithmetic.js';
import { allOf, isEquation, IT } from '../../values/terms.js';
import { inNotation } from '../../words/word.js';
import { applying, asShown, featureTable, listJoint, whichever } from '../features/frames.js';
import { underNames } from '../features/named-parts.js';
import { angleConversions, coterminals, exactValues } from './angle-questions.js';
import { quadrant, QUADRANTS, ratioAsFeature, referenceAngle } from './angles.js';
import { arcsAndSectors, inSexagesimal } from './arcs.js';
import { generalThenWithin } from './equations.js';
import {
  asRange,
  isInterval,
  otherRatios,
  RATIOS,
  withAnglesCollected,
  withAnglesUnknown,
  within,
} from './goals.js';
import { identityInstructions } from './identity-questions.js';
import { inQuadrant, isRange } from './related-values.js';
import { withIdentitiesUsed } from './single-term.js';
import { amplitude, midline, period, phaseShift } from './sinusoids.js';
import { hasDegrees, hasPi, hasVaryingAngle } from './waves.js';
import { w } from './words.js';

const quadrantNumber: Parser<number> = shared(() => {
  const roman = aToken(({ text }) => QUADRANTS.indexOf(text) + 1 || undefined);
  const any = either(
    rule(['the?', w.quadrant, either(roman, count)], itself),
    rule(['the?', either(ordinal, roman), w.quadrant], itself),
  );
  return rule([any], (position) => (position >= 1 && position <= 4 ? position : undefined));
});

const between = (from: number, angle: Expr, to: number): Expr => ({
  kind: 'relation',
  comparators: ['<', '<'],
  operands: [call('degrees', literal(from)), angle, call('degrees', literal(to))],
});

function givens(): Parser<Clause[]> {
  const anAngle = { parse: optional(phrase(['is', ','], 'a?').parse) };
  const namedSo = { parse: optional(lookUp(w.angle)) };
  const condition = either(
    rule([aLetter, anAngle, namedSo, [w.liesIn, aSign(/^∈$/)], quadrantNumber], (angle, position) =>
      inQuadrant(angle, literal(position)),
    ),
    rule([aLetter, anAngle, namedSo, table(w, { acute: 0, obtuse: 90 }), namedSo], (angle, from) =>
      between(from, angle, from + 90),
    ),
  );
  const opening = perhaps(phrase([common.suppose, 'that']));
  return either(
    rule([opening, condition], (fact) => [given(fact)]),
    rule(
      [
        ',?',
        [common.with, common.suppose],
        aLetter,
        'and',
        aLetter,
        perhaps(common.both),
        w.inInterval,
        formula,
      ],
      (first, second, range) =>
        isInterval(range) && hasPi(range)
          ? [first, second].map((angle) => given(asRange(range, angle)))
          : undefined,
    ),
    rule([w.liesIn, quadrantNumber], (position) => [given(inQuadrant(IT, literal(position)))]),
    rule([w.inInterval, either(formula, relationInNotation)], (range) =>
      (hasPi(range) || hasDegrees(range)) && (isInterval(range) || isRange(range))
        ? [given(within(range))]
        : undefined,
    ),
  );
}

function requests(): Parser<Clause[]> {
  const solutions = phrase(maybe(['the', 'all']), w.angleSolutions);
  const ofEquation = { parse: optional(phrase(['of', 'to'], whichever, 'equation').parse) };
  const solving = () => [ask('solve', allOf([]))];
  return either(
    rule(
      [request, solutions, ofEquation, w.inInterval, either(formula, relationInNotation)],
      (range) =>
        isInterval(range) || isRange(range) ? [...solving(), given(within(range))] : undefined,
    ),
    rule(
      [
        request,
        solutions,
        ofEquation,
        'and',
        'then?',
        request,
        'this',
        w.angleSolutions,
        w.inInterval,
        formula,
        stop,
        relationInNotation,
      ],
      (interval, equation) =>
        isInterval(interval) && isEquation(equation) && hasVaryingAngle(equation)
          ? askValue(
              generalThenWithin(equation, asRange(interval, symbol(symbolsOf(equation).join()))),
            )
          : undefined,
    ),
    // Advice that leaves the method to the solver.
    rule(
      [
        [
          phrase(w.lookForChances, 'the?', w.identities),
          phrase(common.use, 'the', w.ifUnfactorable),
        ],
      ],
      () => [],
    ),
    rule([request, 'all', w.angle, common.suchThat, whichever, 'equation', asShown], solving),
    rule([common.write, 'the', w.exactAnswer, slots.form], (how) => [wanted(how)]),
    rule([w.giving, solutions, w.inInterval, formula], (range) =>
      isInterval(range) ? [given(within(range))] : undefined,
    ),
    rule(
      [w.solve, [phrase(whichever, w.trigonometricEquation, asShown), w.bySectionMethods]],
      solving,
    ),
    rule(
      [
        request,
        maybe('the', ['values', 'resultOf'], 'of?'),
        'the?',
        w.otherRatios,
        optional(rule(['of', perhaps(whichever, w.angle), aLetter], itself)),
        maybe('in', 'each', 'problem'),
      ],
      (angle) => askValue(angle ? otherRatios(angle) : otherRatios()),
    ),
  );
}

function grammar(): Offer[] {
  const ratio = table(w, { sine: 'sin', cosine: 'cos', tangent: 'tan' });
  const ratios = rule([repeated(rule(['the?', ratio], itself), listJoint())], (names) =>
    names.length > 1 ? names : undefined,
  );
  return [
    featureTable(w, { amplitude, period, midline, phaseShift, referenceAngle, quadrant }),
    featureTable(
      w,
      {
        sine: ratioAsFeature('sin'),
        cosine: ratioAsFeature('cos'),
        tangent: ratioAsFeature('tan'),
      },
      () => true,
    ),
    slots.featureOwner.add(rule([w.angle], () => itself<Expr>)),
    slots.asking.add(
      givens(),
      requests(),
      arcsAndSectors(),
      rule([request, maybe('the', 'values', 'of'), repeated(formula, listJoint())], (all) =>
        all.length > 1 && all.every(isTrigonometric) ? askValue(inParts(...all)) : undefined,
      ),
      rule(
        [
          request,
          'all?',
          maybe('the', 'resultOf'),
          'the?',
          w.allRatios,
          'of',
          perhaps(whichever, w.angle),
          formula,
        ],
        (angle) =>
          askValue(
            underNames(
              RATIOS.map((name) => ({ name: inNotation(name), term: ratioAsFeature(name)(angle) })),
            ),
          ),
      ),
      rule(
        [common.write, perhaps(whichever, w.angle), formula, common.asForm, 'the?', w.sexagesimal],
        applying(inSexagesimal),
      ),
    ),

    slots.instruction.add(
      identityInstructions(),
      exactValues(),
      angleConversions(),
      rule(
        [
          common.write,
          perhaps(whichever, w.angle, asShown),
          common.asForm,
          'the?',
          w.sexagesimal,
          perhaps(w.toTheSecond),
        ],
        () => applying(inSexagesimal),
      ),
      rule(
        [request, maybe('the', 'resultOf'), ratios, 'of', whichever, w.angle, asShown],
        (names) =>
          applying((angle) => inParts(...names.map((name) => ratioAsFeature(name)(angle)))),
      ),
    ),
    ...coterminals(),
  ];
}

export const trigonometryTopic: Topic = {
  words: w,
  grammar,
  reframe: (goal) =>
    withAnglesUnknown(goal) ?? withAnglesCollected(goal) ?? withIdentitiesUsed(goal),
};
