import { childrenOf, contains, type Expr, isBinary, literal, relation } from '@quaestio/math';
import type { Method } from '../../core/asked.js';
import { ask, askValue, type Clause, wanted } from '../../core/clause.js';
import { bodyOf } from '../../core/functions.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { isPolynomialShape } from '../../grammar/labels.js';
import { asFormula, formula, relationInNotation, stop } from '../../grammar/notation.js';
import { either, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, phrase, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { sidesOf } from '../../values/terms.js';
import { nameOfWord } from '../../words/word.js';
import { dividedOut } from '../algebra/operations.js';
import { asShown, whichever } from '../features/frames.js';
import { polynomialQuotient } from '../polynomials/divisors.js';
import { requireFactor } from './operations.js';
import { w } from './words.js';

const SYNTHETIC: Method = {
  wording: nameOfWord(w.syntheticDivision),
  approach: 'ruffini',
  fits: () => true,
};

/** Long division is the usual lesson for a division of polynomials. */
const LONG: Method = {
  wording: nameOfWord(w.longDivision),
  fits: ({ subject }) => contains(subject, (node) => applies(node, dividedOut, polynomialQuotient)),
};

/** An equation, or a polynomial to be set to zero. */
function asEquation(shown: Expr): Expr | undefined {
  const polynomial = asFormula(shown);
  if (polynomial)
    return isPolynomialShape(bodyOf(polynomial))
      ? relation(bodyOf(polynomial), '=', literal(0))
      : undefined;
  return sidesOf(shown) && shown;
}

function zeros(): Offer[] {
  const numbers = table(w, { real: 'real', complex: 'complex' });
  const domain = rule(
    [request, 'all', either(rule([numbers, w.zeros], itself), rule([w.zeros, numbers], itself))],
    itself,
  );
  const byTheorem = rule([common.use, 'the', w.rootTheorem, common.inOrderTo, domain], itself);
  const solving = (among: 'real' | 'complex', shown: Expr, ...more: Clause[]) => {
    const equation = asEquation(shown);
    return equation && [ask('solve', equation), wanted({ domain: among }), ...more];
  };
  const method = wanted({ method: { ...SYNTHETIC, wording: nameOfWord(w.rootTheorem) } });
  const withFactor = phrase(
    ['of', w.forPolynomial],
    whichever,
    w.polynomial,
    asShown,
    'and',
    w.oneFactor,
    stop,
  );
  return [
    slots.instruction.add(
      rule(
        [byTheorem],
        (among): Instruction =>
          (item) =>
            solving(among, item, method),
      ),
      rule(
        [domain, '(', w.realOrNot, ')'],
        (among): Instruction =>
          (item) =>
            among === 'complex' ? solving(among, item) : undefined,
      ),
    ),
    slots.asking.add(
      rule(
        [byTheorem, withFactor, either(formula, relationInNotation), [',', ';'], formula],
        (among, shown, factor) => {
          const polynomial = asFormula(shown);
          if (polynomial) requireFactor(bodyOf(polynomial), factor);
          return polynomial && solving(among, shown, method);
        },
      ),
    ),
  ];
}

function grammar(): Offer[] {
  // As books do, the remainder is written after the quotient, over the divisor.
  const withComplexDivisor: Instruction = (item) => {
    const [top, bottom] = isBinary(item, '/') ? childrenOf(item) : [];
    return top && bottom && [...askValue(dividedOut(top, bottom)), wanted({ method: SYNTHETIC })];
  };
  return [
    ...zeros(),
    slots.method.add(table(w, { longDivision: LONG })),
    slots.instruction.add(
      rule(
        [
          common.use,
          'the?',
          w.syntheticDivision,
          common.inOrderTo,
          request,
          'the',
          w.quotient,
          w.withComplexNumber,
        ],
        () => withComplexDivisor,
      ),
    ),
  ];
}

export const divisionTopic: Topic = { words: w, grammar };
