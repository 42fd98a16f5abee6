import {
  childrenOf,
  constant,
  contains,
  type Expr,
  isCall,
  itemAt,
  negate,
  symbol,
  symbolsOf,
} from '@quaestio/math';
import { askValue, given } from '../../core/clause.js';
import { varying } from '../../core/functions.js';
import { operationOf } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { type Label, pointer } from '../../grammar/labels.js';
import { aLetter, anyPunctuation, definedFormula, formula, stop } from '../../grammar/notation.js';
import { ordinal } from '../../grammar/numbers.js';
import { aToken, either, optional, type Parser, shared, table } from '../../grammar/parser.js';
import { onFormula, request } from '../../grammar/requests.js';
import { itself, perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { type Instruction, type NamedFunction, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { isTrigonometric } from '../../values/arithmetic.js';
import { mentions, nameOf, sidesOf } from '../../values/terms.js';
import { asShown, ifAny, whichever } from '../features/frames.js';
import { questionsOnApplications } from './application-questions.js';
import { withAreaFunction } from './area-function.js';
import { definiteIntegral, readIntegral } from './definite.js';
import { derivativeOfOrder, readDerivative } from './derivatives.js';
import { questionsOnImplicitCurves, withCurveDifferentiated } from './implicit.js';
import { indefiniteIntegral } from './integrals.js';
import { readIteratedIntegral } from './iterated.js';
import { limitOf, ONE_SIDED, readLimit } from './limits.js';
import { questionsOnTangents } from './tangents.js';
import { w } from './words.js';

const { term } = slots;

const body: Parser<Expr> = shared(() => either(term, definedFormula));
const respectTo: Parser<Expr> = shared(() => rule([',?', w.withRespectTo, aLetter], itself));
const inLetter = (shown: Expr, letter: Expr | undefined) =>
  letter ? varying(shown, letter) : shown;
const isSign = (name: string) => (node: Expr) => isCall(node, name);
const isDerivative = (node: Expr) =>
  isCall(node, 'derivative') ||
  (node.kind === 'apply' && node.primes > 0) ||
  operationOf(node)?.name === 'derivative';

/** A `d` inside an integrand would be the start of a `dx` that notation read as two more factors. */
const asIntegrand = (shown: Expr) =>
  contains(shown, isSign('integral')) || mentions(shown, symbol('d')) ? undefined : shown;

/** What follows "the integral of" or "integrate". `isDefinite` is what the words say of its bounds. */
function integralOf(isDefinite: boolean | undefined): Parser<Expr> {
  const bounds = rule(
    [[common.from, common.between], term, [common.through, 'and'], term],
    (from, to): [Expr, Expr] => [from, to],
  );
  const differential = aToken(({ text }) =>
    /^d[a-z]$/.test(text) ? symbol(text.slice(1)) : undefined,
  );
  const integrand = rule(
    [body, optional(either(respectTo, differential))],
    (shown, letter) => asIntegrand(shown) && inLetter(shown, letter),
  );
  const integral = (shown: Expr, ends: [Expr, Expr] | undefined) => {
    if (isDefinite === (ends === undefined)) return undefined;
    return ends ? definiteIntegral(shown, ...ends) : indefiniteIntegral(shown);
  };
  return either(
    rule([integrand, optional(bounds)], integral),
    rule([bounds, 'of', integrand], (ends, shown) => integral(shown, ends)),
  );
}

function approach(): Parser<[Expr, Expr]> {
  const point = either(
    term,
    rule([table(w, { plus: false, minus: true }), term], (isBelow, size) =>
      isBelow ? negate(size) : size,
    ),
  );
  return rule([',?', w.as, aLetter, [w.approaches, '→'], point], (letter, target): [Expr, Expr] => [
    letter,
    target,
  ]);
}

const derivativeOrder: Parser<number> = shared(() =>
  either(
    rule([w.derivative], () => 1),
    rule([ordinal, w.derivative], itself),
    rule([w.derivative, ordinal], itself),
  ),
);

const primes = () => repeated(aToken(({ text }) => text === "'" || undefined));

/** `f'` or `y''`, with no argument. */
const primedName = () =>
  rule([perhaps('the', w.derivative), aLetter, primes()], (letter, marks) => ({
    name: nameOf(letter),
    order: marks.length,
  }));

function headOf(defined: Expr): string | undefined {
  const [head] = childrenOf(defined);
  return head?.kind === 'apply' || head?.kind === 'symbol' ? head.name : undefined;
}

function nouns(): Parser<Expr> {
  return either(
    rule([derivativeOrder, 'of', body, respectTo], (order, shown, letter) =>
      derivativeOfOrder(varying(shown, letter), order),
    ),
    rule([aLetter, primes()], (letter, marks) =>
      nameOf(letter) === 'y' ? derivativeOfOrder(letter, marks.length) : undefined,
    ),
    rule([w.integral, 'of?', integralOf(undefined)], itself),
    rule([w.definiteIntegral, 'of?', integralOf(true)], itself),
    rule([w.indefiniteIntegral, 'of?', integralOf(false)], itself),
    rule([w.limit, 'of', body, approach()], (shown, [letter, point]) =>
      limitOf(varying(shown, letter), point),
    ),
    rule([w.limit, 'of', body, approach(), table(w, ONE_SIDED)], (shown, [letter, point], limit) =>
      limit(varying(shown, letter), point),
    ),
    rule([w.limit, approach(), ',?', 'of', body], ([letter, point], shown) =>
      limitOf(varying(shown, letter), point),
    ),
  );
}

const depthOf = (node: Expr): number =>
  isCall(node, 'integral') ? 1 + depthOf(itemAt(childrenOf(node), 0)) : 0;

const nestedIntegrals = (depth: number): NamedFunction => ({
  of: () => undefined,
  isShownBy: (node) => depthOf(node) === depth,
});

/** A wave has a limit at whole numbers that it lacks in between, so it is left out. */
const limitOfSequence: Instruction = (item) => {
  const [name, general] = sidesOf(item) ?? [];
  const isGeneralTerm = name && /^[a-z]_n$/.test(nameOf(name)) && general;
  return isGeneralTerm &&
    symbolsOf(general).every((letter) => /^[en]$/.test(letter)) &&
    !contains(general, isTrigonometric)
    ? askValue(limitOf(varying(general, symbol('n')), constant('infinity')))
    : undefined;
};

function grammar(): Offer[] {
  const integrating: NamedFunction = {
    of: (shown) => asIntegrand(shown) && indefiniteIntegral(shown),
    isShownBy: isSign('integral'),
  };
  const onlyShown = (name: string): NamedFunction => ({
    of: () => undefined,
    isShownBy: isSign(name),
  });
  const theSequence = phrase(whichever, w.sequence, asShown);
  const differentiating = (name: Label | undefined, letter: Expr | undefined) =>
    onFormula(name, (shown) => {
      if (!contains(shown, isDerivative))
        return askValue(derivativeOfOrder(inLetter(shown, letter), 1));
      return isDerivative(shown) && !letter ? askValue(shown) : undefined;
    });
  return [
    ...questionsOnImplicitCurves(),
    ...questionsOnTangents(),
    ...questionsOnApplications(),
    slots.noun.add(nouns()),
    slots.wideFunction.add(
      rule([derivativeOrder], (order): NamedFunction => ({
        of: (shown) =>
          order > 1 && contains(shown, isDerivative) ? undefined : derivativeOfOrder(shown, order),
        isShownBy: order === 1 ? isDerivative : undefined,
      })),
      table(w, {
        integral: integrating,
        indefiniteIntegral: integrating,
        definiteIntegral: onlyShown('integral'),
        improperIntegral: onlyShown('integral'),
        doubleIntegral: nestedIntegrals(2),
        tripleIntegral: nestedIntegrals(3),
        limit: onlyShown('limit'),
      }),
    ),
    slots.instruction.add(
      rule([w.differentiate, optional(pointer), optional(respectTo)], differentiating),
      rule(
        [
          [
            phrase(request, 'the', w.limit, 'of', theSequence),
            phrase(common.whether, theSequence, w.converges, '.', w.ifSoLimit),
          ],
        ],
        () => limitOfSequence,
      ),
      rule([w.integrate, optional(pointer)], (name) =>
        onFormula(name, (shown) => {
          const asked = isCall(shown, 'integral') ? shown : integrating.of(shown);
          return asked && askValue(asked);
        }),
      ),
    ),
    slots.asking.add(
      rule(
        [
          request,
          whichever,
          w.limit,
          asShown,
          ifAny,
          'courtesy?',
          stop,
          slots.statement,
          anyPunctuation,
          formula,
        ],
        (defined, shown) =>
          isCall(shown, 'limit') ? [given(defined), ...askValue(shown)] : undefined,
      ),
      rule([w.differentiate, body, respectTo], (shown, letter) =>
        askValue(derivativeOfOrder(varying(shown, letter), 1)),
      ),
      rule([w.integrate, integralOf(undefined)], askValue),
      rule([request, 'a', w.integral, 'of', integralOf(false)], askValue),
      rule(
        [
          common.whether,
          whichever,
          [w.integral, w.improperIntegral],
          asShown,
          w.converges,
          '.',
          w.ifSoEvaluate,
          stop,
          formula,
        ],
        (shown) =>
          isCall(shown, 'integral') && childrenOf(shown).length > 2 ? askValue(shown) : undefined,
      ),
      rule(
        [
          [common.whether, 'does'],
          perhaps(whichever, [w.integral, w.improperIntegral]),
          formula,
          w.converges,
          stop,
          w.ifSoEvaluate,
        ],
        (shown) =>
          isCall(shown, 'integral') && childrenOf(shown).length > 2 ? askValue(shown) : undefined,
      ),
      rule([request, whichever, w.limit, asShown, '.', w.ifNoLimit, stop, formula], (shown) =>
        isCall(shown, 'limit') ? askValue(shown) : undefined,
      ),
      rule(
        [
          request,
          primedName(),
          [w.forFunction, 'of', common.suppose],
          perhaps(whichever, w.aFunction, asShown),
          ':?',
          definedFormula,
        ],
        ({ name, order }, shown) =>
          headOf(shown) === name ? askValue(derivativeOfOrder(shown, order)) : undefined,
      ),
    ),
  ];
}

export const calculusTopic: Topic = {
  words: w,
  grammar,
  notation: [readDerivative, readIteratedIntegral, readIntegral, readLimit],
  reframe: (goal) => withAreaFunction(goal) ?? withCurveDifferentiated(goal),
};
