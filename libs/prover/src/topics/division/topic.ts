import { childrenOf, type Expr, isBinary, itemAt, literal, relation } from '@quaestio/math';
import type { Method } from '../../core/asked.js';
import { ask, askValue, type Clause, wanted } from '../../core/clause.js';
import { bodyOf } from '../../core/functions.js';
import { common } from '../../grammar/common-words.js';
import { isPolynomialShape } from '../../grammar/labels.js';
import { asFormula, formula, relationInNotation, stop } from '../../grammar/notation.js';
import { either, type Parser, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, phrase, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { hasSymbol, sidesOf } from '../../values/terms.js';
import { nameOfWord } from '../../words/word.js';
import { dividedOut } from '../algebra/operations.js';
import { asksFor, asShown, inOrderTo, perhaps, whichever } from '../features/frames.js';
import { byRemainderTheorem, quotientAndRemainder, requireFactor } from './operations.js';
import { w } from './words.js';

const SYNTHETIC: Method = {
  wording: nameOfWord(w.syntheticDivision),
  approach: 'ruffini',
  fits: () => true,
};

const onDivision =
  (operation: (shown: Expr) => Expr, ...more: Clause[]): Instruction =>
  (item) =>
    isBinary(item, '/') && childrenOf(item).every(hasSymbol)
      ? [...askValue(operation(item)), ...more]
      : undefined;

function divisions(): Parser<Instruction> {
  const rest = table(w, { remainder: w.remainder, leftOver: w.leftOver });
  const method = rule(
    [
      common.use,
      'the?',
      table(w, { longDivision: [], syntheticDivision: [wanted({ method: SYNTHETIC })] }),
    ],
    (how): Clause[] => [...how],
  );
  const then = [inOrderTo, phrase(perhaps(phrase(inOrderTo, common.divide)), '.')] as const;
  const whole = (shown: Expr) =>
    dividedOut(itemAt(childrenOf(shown), 0), itemAt(childrenOf(shown), 1));
  return either(
    rule([method, then, asksFor, 'the', w.quotient, 'and', 'the?', rest], (how, name) =>
      onDivision(quotientAndRemainder(name), ...how),
    ),
    // As books do, the remainder is written after the quotient, over the divisor.
    rule([method, inOrderTo, asksFor, 'the', w.quotient, perhaps(w.withComplexNumber)], (how) =>
      onDivision(whole, ...how),
    ),
    rule(
      [common.use, 'the', w.remainderTheorem, inOrderTo, asksFor, 'the', [w.remainder, w.leftOver]],
      () => onDivision(byRemainderTheorem),
    ),
  );
}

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
  const byTheorem = rule([common.use, 'the', w.rootTheorem, inOrderTo, domain], itself);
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

export const divisionTopic: Topic = {
  words: w,
  grammar: () => [slots.instruction.add(divisions()), ...zeros()],
};
