import { call, contains, type Expr, isCall, literal, print, toExpression } from '@quaestio/math';
import { askValue, wanted } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { pointer } from '../../grammar/labels.js';
import { aLetter, formula, stop } from '../../grammar/notation.js';
import { either, type Parser, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, maybe, perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import { isTrigonometric } from '../../values/arithmetic.js';
import { hasSymbol } from '../../values/terms.js';
import { applying, asShown, whichever } from '../features/frames.js';
import { angleConverted, coterminalAngle } from './angles.js';
import { asAlgebra, byHalfAngle, byReferenceAngle } from './exact-values.js';
import { FULL_TURN, hasDegrees } from './waves.js';
import { w } from './words.js';

const { term } = slots;

const hasRatio = (shown: Expr) =>
  contains(shown, (node) => isTrigonometric(node) || isCall(node, 'asin', 'acos', 'atan'));

export function exactValues(): Parser<Instruction> {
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
    rule(
      [common.round, whichever, w.someValue, asShown, slots.form],
      (how): Instruction =>
        (item) =>
          how.rounding && isTrigonometric(item) && !hasSymbol(item)
            ? [...askValue(item), wanted(how)]
            : undefined,
    ),
    rule(
      [
        [
          phrase(exactValue, common.using, 'the?', w.halfAngleFormulas),
          phrase(common.use, 'the?', w.halfAngleFormulas, common.inOrderTo, exactValue),
        ],
      ],
      () => valueOf(byHalfAngle),
    ),
    rule(
      [common.use, 'the?', w.referenceAngles, common.inOrderTo, request, { parse: pointer }],
      () => valueOf(byReferenceAngle),
    ),
    rule(
      [
        [
          phrase(exactValue, inLetter),
          phrase(common.write, { parse: pointer }, w.asAlgebra, { parse: aLetter }),
        ],
      ],
      (): Instruction => (item) => (hasRatio(item) ? askValue(asAlgebra(item)) : undefined),
    ),
  );
}

/** "Convert angles in radians to degrees": the exercise must be in the measure that it is said to be in. */
export function angleConversions(): Parser<Instruction> {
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

export function coterminals(): Offer[] {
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
