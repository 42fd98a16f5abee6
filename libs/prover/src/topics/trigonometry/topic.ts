import {
  call,
  childrenOf,
  contains,
  type Expr,
  isCall,
  literal,
  print,
  toExpression,
} from '@quaestio/math';
import { ask, askValue, type Clause, given, inParts, wanted } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { pointer } from '../../grammar/labels.js';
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
import { itself, maybe, type Phrase, phrase, repeated, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { isTrigonometric } from '../../values/arithmetic.js';
import { allOf, hasSymbol, IT } from '../../values/terms.js';
import {
  applying,
  asShown,
  featureTable,
  listJoint,
  perhaps,
  whichever,
} from '../features/frames.js';
import {
  angleConverted,
  coterminalAngle,
  quadrant,
  QUADRANTS,
  ratioAsFeature,
  referenceAngle,
} from './angles.js';
import { asAlgebra, byHalfAngle, byReferenceAngle } from './exact-values.js';
import { isInterval, otherRatios, withAnglesUnknown, within } from './goals.js';
import {
  identityTest,
  inSineAndCosine,
  productAsSum,
  productEvaluated,
  sumAsProduct,
  withPowersReduced,
} from './identities.js';
import { inQuadrant, isRange } from './related-values.js';
import { asSingleTerm, withIdentitiesUsed } from './single-term.js';
import { amplitude, midline, period, phaseShift } from './sinusoids.js';
import { anglesIn, FULL_TURN, hasDegrees, hasPi } from './waves.js';
import { w } from './words.js';

const { term } = slots;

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
    rule([aLetter, anAngle, namedSo, w.liesIn, quadrantNumber], (angle, position) =>
      inQuadrant(angle, literal(position)),
    ),
    rule([aLetter, anAngle, namedSo, table(w, { acute: 0, obtuse: 90 }), namedSo], (angle, from) =>
      between(from, angle, from + 90),
    ),
  );
  const opening = { parse: optional(lookUp(common.suppose)) };
  return either(
    rule([opening, condition], (fact) => [given(fact)]),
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
    rule([w.giving, solutions, w.inInterval, formula], (range) =>
      isInterval(range) ? [given(within(range))] : undefined,
    ),
    rule(
      [w.solve, [phrase(whichever, w.trigonometricEquation, asShown), w.bySectionMethods]],
      solving,
    ),
    rule([request, maybe('the', ['values', 'resultOf'], 'of?'), 'the?', w.otherRatios], () =>
      askValue(otherRatios()),
    ),
  );
}

/** "sin x and cos x", "sine and cosine". */
function sineAndCosine(): Phrase {
  const own = (name: string): Phrase => ({
    parse: rule(
      [formula],
      (shown) =>
        (isCall(shown, name) && childrenOf(shown).every(({ kind }) => kind === 'symbol')) ||
        undefined,
    ),
  });
  return phrase(w.inTermsOf, [w.sine, own('sin')], 'and', [w.cosine, own('cos')]);
}

function rewritings(): Parser<Instruction> {
  const orDifference = {
    parse: optional(phrase(common.or, maybe(['a', 'the']), w.difference).parse),
  };
  const ofTwo = { parse: optional(lookUp(w.ofTwoFunctions)) };
  const [sum, product] = [phrase(common.sum, orDifference, ofTwo), phrase(common.product, ofTwo)];
  const from = (shape: Phrase): Phrase => ({ parse: optional(phrase(whichever, shape).parse) });
  const into = phrase(common.asForm, 'a?');
  const leftSo = { parse: optional(phrase('.', w.leave, sineAndCosine()).parse) };
  const ifTrigonometric = (operation: (shown: Expr) => Expr) => (item: Expr) =>
    anglesIn(item).length > 0 ? askValue(operation(item)) : undefined;
  const expression = { parse: optional(pointer) };
  return either<Instruction>(
    rule([common.write, from(product), into, sum, leftSo], () => ifTrigonometric(productAsSum)),
    rule([common.write, from(sum), into, product, leftSo], () => ifTrigonometric(sumAsProduct)),
    rule(
      [
        request,
        'the',
        product,
        common.using,
        maybe(['a', 'the']),
        sum,
        '.',
        w.leave,
        sineAndCosine(),
      ],
      () => ifTrigonometric(productAsSum),
    ),
    rule([request, 'the', product, w.ofTheFollowing, common.using, maybe(['a', 'the']), sum], () =>
      ifTrigonometric(productEvaluated),
    ),
    rule([common.write, expression, sineAndCosine()], () => ifTrigonometric(inSineAndCosine)),
    rule([w.reducePowers], () => ifTrigonometric(withPowersReduced)),
    rule([common.simplify, expression, w.toOneTerm], () => ifTrigonometric(asSingleTerm)),
    rule(
      [
        common.use,
        'the?',
        w.identities,
        common.inOrderTo,
        'thoroughly?',
        common.simplify,
        'thoroughly?',
        expression,
      ],
      () => ifTrigonometric(asSingleTerm),
    ),
    rule([w.prove, whichever, w.identity, asShown], () => ifTrigonometric(identityTest(true))),
    rule([w.prove, common.or, w.disprove, whichever, [w.identity, w.claim], asShown], () =>
      ifTrigonometric(identityTest(false)),
    ),
  );
}

const hasRatio = (shown: Expr) =>
  contains(shown, (node) => isTrigonometric(node) || isCall(node, 'asin', 'acos', 'atan'));

function exactValues(): Parser<Instruction> {
  const exactValue = phrase(request, 'the', w.exactValue);
  const orWhyNot = phrase(
    ',?',
    'courtesy',
    ',?',
    'courtesy?',
    perhaps(phrase('.', w.ifNotPossible, ',?', w.explainWhy)),
  );
  const valueOf =
    (operation: (shown: Expr) => Expr): Instruction =>
    (item) =>
      hasRatio(item) && !hasSymbol(item) ? askValue(operation(item)) : undefined;
  const inLetter = phrase(
    'of',
    { parse: pointer },
    w.inTermsOf,
    { parse: aLetter },
    perhaps(w.byTriangle),
  );
  return either(
    rule(
      [
        exactValue,
        perhaps(phrase('of', whichever, w.trigonometricFunction)),
        perhaps(orWhyNot),
        stop,
      ],
      () => valueOf(itself),
    ),
    rule([exactValue, common.using, 'the?', w.halfAngleFormulas], () => valueOf(byHalfAngle)),
    rule(
      [common.use, 'the?', w.referenceAngles, common.inOrderTo, request, { parse: pointer }],
      () => valueOf(byReferenceAngle),
    ),
    rule(
      [exactValue, inLetter],
      (): Instruction => (item) => (hasRatio(item) ? askValue(asAlgebra(item)) : undefined),
    ),
  );
}

/** "Convert angles in radians to degrees": the exercise must be in the measure that it is said to be in. */
function conversions(): Parser<Instruction> {
  const measure = rule(
    [table(common, { degrees: 'degrees', radians: 'radians' }), perhaps(w.measure)],
    itself,
  );
  return rule(
    [
      common.write,
      whichever,
      w.angle,
      asShown,
      ['in', common.from],
      measure,
      common.asForm,
      measure,
      perhaps(phrase(',', w.giving, 'the', w.exactValue)),
    ],
    (from, to): Instruction =>
      (item) =>
        from !== to && !hasSymbol(item) && hasDegrees(item) === (from === 'degrees')
          ? [...askValue(angleConverted(item)), wanted({ angle: to })]
          : undefined,
  );
}

function coterminals(): Offer[] {
  const fullTurn = rule([common.between, term, 'and', term], (from, to) =>
    /^0°?$/.test(print(from)) ? to : undefined,
  );
  const thatIs = phrase(perhaps(phrase('in', common.radians)), maybe('that', 'is'), w.coterminal);
  const sought = phrase(request, ['a', 'the'], w.angle);
  return [
    slots.instruction.add(
      rule([sought, fullTurn, thatIs, whichever, w.angle, asShown], (turn) =>
        applying((angle) => coterminalAngle(angle, turn)),
      ),
    ),
    slots.asking.add(
      rule([sought, fullTurn, thatIs, formula], (turn, angle) =>
        askValue(coterminalAngle(angle, turn)),
      ),
      rule([request, 'the', w.firstDetermination, 'of', formula], (angle) =>
        askValue(
          coterminalAngle(
            angle,
            hasDegrees(angle) ? call('degrees', literal(360)) : toExpression(FULL_TURN),
          ),
        ),
      ),
    ),
  ];
}

function grammar(): Offer[] {
  const ratio = table(w, { sine: 'sin', cosine: 'cos', tangent: 'tan' });
  const ratios = rule([repeated(rule(['the?', ratio], itself), listJoint())], (names) =>
    names.length > 1 ? names : undefined,
  );
  return [
    featureTable(w, { amplitude, period, midline, phaseShift, referenceAngle, quadrant }),
    slots.featureOwner.add(rule([w.angle], () => itself<Expr>)),
    slots.asking.add(givens(), requests()),
    slots.heading.add(rule([request, 'the', w.requestedValue], () => itself<Clause[]>)),
    slots.instruction.add(
      rewritings(),
      exactValues(),
      conversions(),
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
  reframe: (goal) => withAnglesUnknown(goal) ?? withIdentitiesUsed(goal),
};
