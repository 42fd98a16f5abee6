import { type Expr, literal } from '@quaestio/math';
import { common } from '../../grammar/common-words.js';
import { definedFormula, formula } from '../../grammar/notation.js';
import { either, table } from '../../grammar/parser.js';
import { itself, maybe, phrase, rule } from '../../grammar/rule.js';
import { type NamedFunction, type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import {
  coefficientOf,
  coefficientSum,
  degree,
  discriminant,
  leadingCoefficient,
  maximumValue,
  minimumValue,
  vertex,
} from './operations.js';
import { w } from './words.js';

const { term } = slots;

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
