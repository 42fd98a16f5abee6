import {
  childrenOf,
  type Expr,
  isBinary,
  itemAt,
  list,
  literal,
  mapChildren,
  symbolsOf,
} from '@quaestio/math';
import { ask, askValue, type Goal, mapStatements, unknowns } from '../../core/clause.js';
import { bodyOf } from '../../core/functions.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { pointer } from '../../grammar/labels.js';
import { items } from '../../grammar/lists.js';
import { aVariable, definedFormula, formula } from '../../grammar/notation.js';
import { either, optional, table } from '../../grammar/parser.js';
import { onFormula, request } from '../../grammar/requests.js';
import { itself, maybe, phrase, rule } from '../../grammar/rule.js';
import { type NamedFunction, type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { nameOf, operandsOf } from '../../values/terms.js';
import { valuesOf } from '../equations/operations.js';
import { divides } from '../integers/properties.js';
import { excludedValues, remainderIs } from './divisors.js';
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
import { inVertexForm, madeSquare, quadraticWithRoots } from './squares.js';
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
  );
  return [
    slots.instruction.add(
      rule([w.completeTheSquare, w.toMakeSquare, asSquare], () =>
        onFormula(undefined, (shown) => askValue(madeSquare(shown))),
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
      rule([[request, common.write], 'a', w.quadraticEquation, w.havingRoots, roots], (all) =>
        askValue(quadraticWithRoots(all)),
      ),
    ),
  ];
}

function divisions(): Offer[] {
  const excluded = onFormula(undefined, (shown) => askValue(excludedValues(shown)));
  const zero = literal(0);
  const condition = either(
    rule([formula, w.hasAsFactor, formula], (whole, part) => remainderIs(whole, part, zero)),
    rule([formula, ',?', w.whenDividedBy, formula, ',?', w.leavesRemainder, formula], remainderIs),
    rule([formula, w.leavesRemainder, formula, w.whenDividedBy, formula], (whole, rest, part) =>
      remainderIs(whole, part, rest),
    ),
  );
  return [
    slots.instruction.add(
      rule(
        [
          request,
          maybe(['the', 'all']),
          w.excludedValues,
          { parse: optional(phrase(['of', w.forThing]).parse) },
        ],
        () => excluded,
      ),
      rule([request, maybe(['the', 'all']), w.valuesForWhich, pointer, w.isUndefined], (name) =>
        onFormula(name, (shown) => askValue(excludedValues(shown))),
      ),
    ),
    slots.asking.add(
      rule(
        [request, maybe('the', 'values', 'of'), aVariable, common.suchThat, ':?', condition],
        (letter, fact) =>
          symbolsOf(fact).join() === nameOf(letter)
            ? [ask('solve', fact), unknowns([letter])]
            : undefined,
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
    ...divisions(),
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

/** With a letter to be found, "is divisible by x − 2" is said of polynomials and not of whole numbers. */
function withRemainderTheorem(goal: Goal): Goal | undefined {
  const sought = applies(goal.subject, valuesOf)
    ? itemAt(childrenOf(goal.subject), 0)
    : goal.subject;
  if (sought.kind !== 'symbol' || sought.name === 'x' || goal.facts.length > 1) return undefined;
  const change = (node: Expr): Expr => {
    const [divisor, dividend] = applies(node, divides) ? childrenOf(node) : [];
    const isSum = divisor && isBinary(divisor, '+', '-') && symbolsOf(divisor).join() === 'x';
    return (
      (isSum && dividend && remainderIs(dividend, divisor, literal(0))) || mapChildren(node, change)
    );
  };
  return { ...goal, ...mapStatements(goal, change) };
}

export const polynomialsTopic: Topic = { words: w, grammar, reframe: withRemainderTheorem };
