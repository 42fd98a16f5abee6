import { type Expr, literal, relation } from '@quaestio/math';
import type { Method } from '../../core/asked.js';
import { ask, type Clause, wanted } from '../../core/clause.js';
import { bodyOf } from '../../core/functions.js';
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
import { asShown, whichever } from '../features/frames.js';
import { requireFactor } from './operations.js';
import {
  quotientAndRemainder,
  remainderConditions,
  withExactQuotient,
  withRemainderTheorem,
} from './questions.js';
import { w } from './words.js';

const BY_RATIONAL_ZEROS: Method = {
  wording: nameOfWord(w.rootTheorem),
  approach: 'ruffini',
  fits: () => true,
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
  const method = wanted({ method: BY_RATIONAL_ZEROS });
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
  return [...zeros(), ...remainderConditions(), ...quotientAndRemainder()];
}

export const divisionTopic: Topic = {
  words: w,
  grammar,
  reframe: (goal) => withExactQuotient(goal) ?? withRemainderTheorem(goal),
};
