import { type Expr, list, literal } from '@quaestio/math';
import { askValue } from '../../core/clause.js';
import { bodyOf } from '../../core/functions.js';
import { common } from '../../grammar/common-words.js';
import { LABEL_WORDS } from '../../grammar/label-words.js';
import { pointer } from '../../grammar/labels.js';
import { items } from '../../grammar/lists.js';
import { anyPunctuation, definedFormula, formula } from '../../grammar/notation.js';
import { either, optional, table } from '../../grammar/parser.js';
import { onFormula, request } from '../../grammar/requests.js';
import { itself, maybe, perhaps, phrase, rule } from '../../grammar/rule.js';
import { type NamedFunction, type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { conjuncts, nameOf, operandsOf, sidesOf } from '../../values/terms.js';
import { excludedValues } from './excluded-values.js';
import {
  coefficientOf,
  coefficientOfTerm,
  coefficientSum,
  degree,
  discriminant,
  leadingCoefficient,
  maximumValue,
  minimumValue,
  vertex,
} from './operations.js';
import { pairedTasks } from './paired-tasks.js';
import { asSquareOfBinomial, inVertexForm, madeSquare, quadraticWithRoots } from './squares.js';
import { w } from './words.js';

const { term } = slots;

function squares(): Offer[] {
  const asSquare = phrase(
    '.?',
    'then?',
    ',?',
    common.write,
    'yourAnswer?',
    common.asForm,
    maybe(['a', 'the']),
    w.squaredBinomial,
  );
  const inForm = phrase(common.asForm, 'the?', w.vertexForm);
  const roots = either(
    rule([items], (all) => list(all)),
    formula,
    // "x₁ = 4, x₂ = −6".
    rule([equations], (all) => {
      const values = conjuncts(all)
        .map(sidesOf)
        .flatMap((pair) => (pair && /^x(?:_\d)?$/.test(nameOf(pair[0])) ? pair[1] : []));
      return values.length === 2 && conjuncts(all).length === 2 ? list(values) : undefined;
    }),
  );
  return [
    slots.instruction.add(
      rule([w.completeTheSquare, w.toMakeSquare, asSquare], () =>
        onFormula(undefined, (shown) => askValue(madeSquare(shown))),
      ),
      rule(
        [common.write, optional(pointer), common.asForm, maybe(['a', 'the']), w.squaredBinomial],
        (name) => onFormula(name, (shown) => askValue(asSquareOfBinomial(shown))),
      ),
      rule([common.write, optional(pointer), inForm], (name) =>
        onFormula(name, (shown) => askValue(inVertexForm(shown))),
      ),
      // Of x² + 6x alone, the constant that it lacks may be wanted.
      rule([w.completeTheSquare, maybe(['of', 'in'])], () =>
        onFormula(undefined, (shown) =>
          operandsOf(bodyOf(shown), '+', '-').length === 3
            ? askValue(inVertexForm(shown))
            : undefined,
        ),
      ),
    ),
    slots.asking.add(
      rule([common.write, either(term, definedFormula), inForm], (shown) =>
        askValue(inVertexForm(shown)),
      ),
      rule(
        [[request, common.write], 'a', w.quadraticEquation, w.havingRoots, anyPunctuation, roots],
        (all) => askValue(quadraticWithRoots(all)),
      ),
    ),
  ];
}

function exclusions(): Offer[] {
  const excluded = onFormula(undefined, (shown) => askValue(excludedValues(shown)));
  return [
    slots.instruction.add(
      rule(
        [request, maybe(['the', 'all']), w.excludedValues, perhaps(['of', w.forThing])],
        () => excluded,
      ),
      rule([request, maybe(['the', 'all']), w.valuesForWhich, pointer, w.isUndefined], (name) =>
        onFormula(name, (shown) => askValue(excludedValues(shown))),
      ),
    ),
  ];
}

function grammar(): Offer[] {
  const body = rule(
    [[maybe('the'), phrase('the?', w.parabola)], either(term, definedFormula)],
    itself,
  );
  const inPolynomial = rule(
    [['in', 'of', phrase(['in', 'of'], 'the?', w.expansion, 'of')], either(body, equations)],
    itself,
  );
  const ofPolynomial = table(w, {
    leadingCoefficient,
    degree,
    discriminant,
    coefficientSum,
    constantTerm: (polynomial: Expr) => coefficientOf(polynomial, literal(1)),
  });
  const ofParabola = table(w, { vertex, maximum: maximumValue, minimum: minimumValue });
  const power = either(
    rule([[maybe('the'), phrase('the?', common.term, 'in?')], formula], itself),
    rule(['the?', formula, common.term], itself),
  );
  return [
    ...squares(),
    ...exclusions(),
    slots.instruction.add(
      pairedTasks(),
      rule(
        [
          request,
          'the',
          w.coefficient,
          'of',
          ['this', 'each'],
          'following?',
          [common.term, LABEL_WORDS.aMonomial],
        ],
        () => onFormula(undefined, (shown) => askValue(coefficientOfTerm(shown))),
      ),
    ),
    slots.wideFunction.add(
      rule([either(ofPolynomial, ofParabola)], (of): NamedFunction => ({ of })),
    ),
    slots.noun.add(
      rule([w.coefficient, 'of', power, inPolynomial], (sought, polynomial) =>
        coefficientOf(polynomial, sought),
      ),
      rule([ofPolynomial, inPolynomial], (of, polynomial) => of(polynomial)),
      rule([ofParabola, 'of', body], (of, parabola) => of(parabola)),
    ),
  ];
}

export const polynomialsTopic: Topic = { words: w, grammar };
