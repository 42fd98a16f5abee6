import {
  binary,
  call,
  childrenOf,
  enclose,
  evaluate,
  type Expr,
  isBinary,
  isZero,
  itemAt,
  literal,
  mapChildren,
  print,
  symbol,
  symbolsOf,
  unless,
} from '@quaestio/math';
import {
  ask,
  askValue,
  type Goal,
  inParts,
  mapStatements,
  unknowns,
  wanted,
} from '../../core/clause.js';
import { bodyOf } from '../../core/functions.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { LABEL_WORDS } from '../../grammar/label-words.js';
import { isPolynomialShape } from '../../grammar/labels.js';
import {
  aVariable,
  definedFormula,
  formula,
  relationInNotation,
  stop,
} from '../../grammar/notation.js';
import { either, optional } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, maybe, perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import { dividePolynomials } from '../../solving/polynomials.js';
import { hasSymbol, nameOf, sidesOf } from '../../values/terms.js';
import { dividedOut } from '../algebra/operations.js';
import { divisionOperands } from '../arithmetic/nouns.js';
import { quotient } from '../arithmetic/operations.js';
import { w as arithmeticWords } from '../arithmetic/words.js';
import { valuesOf } from '../equations/operations.js';
import { w as equationWords } from '../equations/words.js';
import { asksFor } from '../features/frames.js';
import { divides } from '../integers/properties.js';
import { remainder } from '../integers/remainders.js';
import { w as integerWords } from '../integers/words.js';
import { byRemainderTheorem, polynomialQuotient, remainderIs } from './operations.js';
import { w } from './words.js';

export function remainderConditions(): Offer[] {
  const zero = literal(0);
  const polynomial = rule([perhaps('the', w.polynomial), either(formula, definedFormula)], bodyOf);
  const root = either(
    formula,
    rule([relationInNotation], (stated) =>
      /^x = /.test(print(stated)) ? sidesOf(stated)?.[1] : undefined,
    ),
  );
  const vanishes = (whole: Expr, point: Expr) =>
    hasSymbol(point)
      ? undefined
      : remainderIs(whole, binary(symbol('x'), '-', enclose(point)), zero);
  const condition = either(
    rule([polynomial, w.hasAsFactor, formula], (whole, part) => remainderIs(whole, part, zero)),
    rule([polynomial, w.hasAsRoot, root], vanishes),
    rule([root, 'is', 'a?', equationWords.roots, 'of', polynomial], (point, whole) =>
      vanishes(whole, point),
    ),
    rule([definedFormula, 'is', w.divisibleBy, formula], (whole, part) =>
      remainderIs(bodyOf(whole), part, zero),
    ),
    rule([w.onDividing, polynomial, common.by, formula, ',?', w.remainderIs, formula], remainderIs),
    rule(['the', LABEL_WORDS.aQuotient, formula, w.isExact], (division) => {
      const [whole, part] = isBinary(division, '/') ? childrenOf(division) : [];
      return whole && part && remainderIs(whole, part, zero);
    }),
    rule(
      [polynomial, ',?', w.whenDividedBy, formula, ',?', w.leavesRemainder, formula],
      remainderIs,
    ),
    rule([polynomial, w.leavesRemainder, formula, w.whenDividedBy, formula], (whole, rest, part) =>
      remainderIs(whole, part, rest),
    ),
  );
  return [
    slots.asking.add(
      rule(
        [
          request,
          maybe('the', 'values', 'of'),
          aVariable,
          ',?',
          [common.suchThat, common.suppose],
          ':?',
          condition,
        ],
        (letter, fact) =>
          symbolsOf(fact).join() === nameOf(letter)
            ? [ask('solve', fact), unknowns([letter])]
            : undefined,
      ),
    ),
  ];
}

/** "Find the quotient and the remainder", above a division in signs or in words. */
export function quotientAndRemainder(): Offer[] {
  const both = phrase('the?', arithmeticWords.quotient, 'and', 'the?', integerWords.remainder);
  const parts = (top: Expr, bottom: Expr) =>
    askValue(
      hasSymbol(top)
        ? inParts(polynomialQuotient(top, bottom), remainder(top, bottom))
        : inParts(call('floor', binary(top, '/', bottom)), remainder(top, bottom)),
    );
  const shown = either(
    rule([formula], (division) => (isBinary(division, '/') ? childrenOf(division) : undefined)),
    rule(
      [
        either(formula, definedFormula),
        [arithmeticWords.isDividedBy, arithmeticWords.dividedBy, common.by],
        either(formula, definedFormula),
      ],
      (top, bottom) => [top, bottom],
    ),
  );
  const ofDivisions = perhaps('of', ['this', 'each'], 'following?', LABEL_WORDS.aQuotient);
  const byTheorem = phrase(
    common.use,
    'the',
    w.remainderTheorem,
    common.inOrderTo,
    request,
    'the',
    integerWords.remainder,
  );
  return [
    slots.asking.add(
      rule([request, both, divisionOperands], ([top, bottom]) => parts(top, bottom)),
      rule(
        [
          request,
          both,
          'of',
          'the?',
          LABEL_WORDS.aQuotient,
          'of',
          definedFormula,
          common.by,
          definedFormula,
        ],
        parts,
      ),
      rule(
        [request, both, ofDivisions, stop, shown],
        ([top, bottom]) => top && bottom && parts(top, bottom),
      ),
      rule(
        [
          common.use,
          'the?',
          slots.method,
          common.inOrderTo,
          request,
          'the',
          w.quotient,
          w.withComplexNumber,
          stop,
          shown,
        ],
        // As books do, the remainder is written after the quotient, over the divisor.
        (method, [top, bottom]) =>
          top && bottom && [...askValue(dividedOut(bodyOf(top), bottom)), wanted({ method })],
      ),
      rule(
        [
          common.use,
          'the?',
          slots.method,
          perhaps(common.inOrderTo, common.divide),
          '.',
          asksFor,
          both,
          stop,
          shown,
        ],
        (method, [top, bottom]) => top && bottom && [...parts(top, bottom), wanted({ method })],
      ),
      rule(
        [
          request,
          ['this', 'each'],
          'following?',
          LABEL_WORDS.aQuotient,
          optional(rule([common.using, 'the?', slots.method], itself)),
          ',?',
          w.stating,
          both,
          stop,
          shown,
        ],
        (method, [top, bottom]) =>
          top && bottom && [...parts(top, bottom), ...(method ? [wanted({ method })] : [])],
      ),
      rule(
        [byTheorem, stop, shown],
        ([top, bottom]) =>
          top && bottom && askValue(byRemainderTheorem(binary(bodyOf(top), '/', bottom))),
      ),
    ),
  ];
}

/** The dividend, the divisor and the remainder that a statement gives. */
function divisionStated(node: Expr): Expr[] | undefined {
  if (applies(node, divides)) return [...childrenOf(node).toReversed(), literal(0)];
  const [left, rest] = sidesOf(node) ?? [];
  return left && rest && applies(left, remainder) ? [...childrenOf(left), rest] : undefined;
}

/** With a letter to be found, "is divisible by x − 2" is said of polynomials and not of whole numbers. */
export function withRemainderTheorem(goal: Goal): Goal | undefined {
  const sought = applies(goal.subject, valuesOf)
    ? itemAt(childrenOf(goal.subject), 0)
    : goal.subject;
  if (sought.kind !== 'symbol' || sought.name === 'x' || goal.facts.length > 1) return undefined;
  const change = (node: Expr): Expr => {
    const [dividend, divisor, rest] = divisionStated(node)?.map(bodyOf) ?? [];
    const isSum = divisor && isBinary(divisor, '+', '-') && symbolsOf(divisor).join() === 'x';
    return (
      (isSum && dividend && rest && remainderIs(dividend, divisor, rest)) ||
      mapChildren(node, change)
    );
  };
  return { ...goal, ...mapStatements(goal, change) };
}

/** With no remainder, the whole quotient of two polynomials is the exact one, and either method finds it. */
export function withExactQuotient(goal: Goal): Goal | undefined {
  const [top, bottom] = applies(goal.subject, quotient) ? childrenOf(goal.subject) : [];
  if (!top || !bottom || goal.facts.length > 0 || ![top, bottom].every(isPolynomialShape))
    return undefined;
  const isExact = unless(['unsupported', 'notation'], () =>
    isZero(dividePolynomials(evaluate(top), evaluate(bottom)).remainder),
  );
  return isExact ? { ...goal, subject: dividedOut(top, bottom) } : undefined;
}
