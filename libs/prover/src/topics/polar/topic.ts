import { call, type Expr, literal, print, substitute, symbolsOf } from '@quaestio/math';
import { askValue, type Clause, inParts } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { DIRECTION_WORDS } from '../../grammar/direction-words.js';
import { formula, relationInNotation, stop } from '../../grammar/notation.js';
import { either, optional, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, maybe, perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { conjuncts, nameOf, sidesOf } from '../../values/terms.js';
import { applying, asShown, onExercise, whichever } from '../features/frames.js';
import { namedValue } from '../features/named-value.js';
import { isArrow } from '../linear-algebra/notation.js';
import { withoutAngleName } from '../trigonometry/angles.js';
import { argumentOf, complexRoots, polarForm, rectangularForm } from './complex-forms.js';
import { polarEquation, rectangularEquation } from './curves.js';
import { directions } from './directions.js';
import { withoutParameter } from './parametric.js';
import { pointInPolar, rectangularPoint } from './points.js';
import { w } from './words.js';

type System = 'polar' | 'rectangular';

function converted(target: System, shown: Expr): Clause[] | undefined {
  const [ofPoint, ofEquation] =
    target === 'polar' ? [pointInPolar, polarEquation] : [rectangularPoint, rectangularEquation];
  if (sidesOf(shown)) return askValue(ofEquation(shown));
  return isArrow(shown) ? askValue(ofPoint(shown)) : undefined;
}

function coordinateConversions(): Offer[] {
  const adjective = table(w, { polar: 'polar', rectangular: 'rectangular' });
  const system = rule(
    [
      whichever,
      either(rule([adjective, w.coordinates], itself), rule([w.coordinates, adjective], itself)),
      asShown,
    ],
    itself,
  );
  const source = optional(
    either(
      system,
      rule([perhaps(phrase(whichever, w.coordinates, asShown)), common.from, system], itself),
    ),
  );
  // These are the coordinates that the answer has in any case.
  const usualRange = {
    parse: rule([equations], (stated) => print(stated) === 'and(r > 0, 0 ≤ θ < 2*pi)' || undefined),
  };
  const reminder = phrase(
    '.',
    w.remember,
    'the?',
    w.quadrant,
    w.whereLocated,
    whichever,
    w.coordinates,
    asShown,
    perhaps(w.isLocated),
    perhaps(w.whenFinding),
  );
  const usualPair = { parse: rule([formula], (shown) => print(shown) === '(r, θ)' || undefined) };
  const asPair = phrase(
    '.',
    DIRECTION_WORDS.enter,
    'yourAnswer',
    common.inTheForm,
    usualPair,
    ',?',
  );
  const inRange = phrase(perhaps(asPair), common.suppose, usualRange);
  const target = rule([common.asForm, system, perhaps(inRange), perhaps(reminder)], itself);
  return [
    slots.instruction.add(
      rule(
        [common.write, source, target],
        (from, to): Instruction =>
          (item) =>
            from === to ? undefined : converted(to, item),
      ),
    ),
    slots.asking.add(
      rule(
        [
          common.write,
          either(
            source,
            rule(['the', w.coordinates], () => null),
          ),
          either(formula, relationInNotation),
          target,
        ],
        (from, shown, to) => (from === to ? undefined : converted(to, shown)),
      ),
      rule(
        [
          common.write,
          perhaps('the', w.coordinates),
          relationInNotation,
          common.asForm,
          table(w, { polarForm: 'polar', rectangularForm: 'rectangular' }),
        ],
        (shown, to) => (symbolsOf(shown).includes('i') ? undefined : converted(to, shown)),
      ),
      rule([common.write, formula, common.from, adjective, target], (shown, from, to) =>
        from === to ? undefined : converted(to, shown),
      ),
      rule(
        [common.write, 'the', w.coordinates, formula, ['in', common.from], system, target],
        (shown, from, to) => (from === to ? undefined : converted(to, shown)),
      ),
    ),
  ];
}

/** Definitions go in as they were written, since their polar form is what the calculation uses. */
function withNamesReplaced(number: Expr, definitions: Expr): Expr {
  const pairs = conjuncts(definitions).map((fact): [string, Expr] => {
    const [name = fact, value = fact] = sidesOf(fact) ?? [];
    return [nameOf(name), value];
  });
  const values = new Map(pairs);
  return values.size === pairs.length && !values.has('') ? substitute(number, values) : number;
}

function complexConversions(): Offer[] {
  const form = table(w, { polarForm, rectangularForm });
  const aNumber = phrase(whichever, w.complexNumber, asShown);
  const fromOther = perhaps(phrase(common.from, 'the?', [w.polarForm, w.rectangularForm]));
  const inForm = rule([fromOther, common.asForm, maybe(['the', 'its']), form], itself);
  const shown = either(formula, relationInNotation);
  const ifComplex = (convert: (number: Expr) => Expr, number: Expr) =>
    symbolsOf(sidesOf(number)?.[1] ?? number).join() === 'i'
      ? askValue(convert(namedValue(number).value))
      : undefined;
  return [
    slots.instruction.add(
      rule(
        [common.write, perhaps(aNumber), inForm],
        (convert): Instruction =>
          (item) =>
            ifComplex(convert, item),
      ),
    ),
    slots.asking.add(
      rule([common.write, perhaps(aNumber), shown, inForm], (number, convert) =>
        ifComplex(convert, number),
      ),
      rule(
        [request, formula, common.asForm, 'the?', w.polarForm, stop, equations],
        (number, facts) => ifComplex(polarForm, withNamesReplaced(number, facts)),
      ),
      rule(
        [
          request,
          'the',
          w.powers,
          'of',
          aNumber,
          'in',
          w.polarForm,
          stop,
          request,
          formula,
          common.suppose,
          equations,
        ],
        (number, facts) => ifComplex(polarForm, withNamesReplaced(number, facts)),
      ),
      rule(
        [
          request,
          ['the', 'all'],
          table(w, { squareRoots: 2, cubeRoots: 3, fourthRoots: 4, sixthRoots: 6 }),
          'of',
          perhaps(aNumber),
          shown,
        ],
        // Of a real number, only the real roots may be meant.
        (degree, number) => ifComplex((inside) => complexRoots(inside, literal(degree)), number),
      ),
      rule([request, 'the', form, 'of', perhaps(aNumber), shown], ifComplex),
      rule(
        [
          request,
          'the',
          common.absoluteValue,
          'and',
          'the?',
          w.argument,
          'of',
          perhaps(aNumber),
          shown,
        ],
        (number) =>
          ifComplex(
            (inside) => inParts(call('abs', withoutAngleName(inside)), argumentOf(inside)),
            number,
          ),
      ),
      rule([request, 'the', w.argument, 'of', perhaps(aNumber), shown], (number) =>
        ifComplex(argumentOf, number),
      ),
    ),
  ];
}

function eliminations(): Offer[] {
  const rectangular = [
    phrase(w.rectangular, w.coordinates),
    phrase(w.coordinates, w.rectangular),
  ] as const;
  const rewriting = phrase(common.write, whichever, w.parametric, common.asForm, 'a?', rectangular);
  const purpose = phrase(common.inOrderTo, [rewriting, phrase(request, ['a', 'the'], rectangular)]);
  return onExercise(
    rule([[w.eliminate, phrase(w.eliminate, purpose), rewriting]], () =>
      applying(withoutParameter),
    ),
  );
}

export const polarTopic: Topic = {
  words: w,
  grammar: () => [
    ...coordinateConversions(),
    ...complexConversions(),
    ...eliminations(),
    ...directions(),
  ],
};
