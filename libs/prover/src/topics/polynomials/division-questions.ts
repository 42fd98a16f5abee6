import {
  binary,
  call,
  childrenOf,
  type Expr,
  isBinary,
  itemAt,
  literal,
  mapChildren,
  relation,
  symbolsOf,
} from '@quaestio/math';
import { ask, askValue, type Goal, inParts, mapStatements, unknowns } from '../../core/clause.js';
import { bodyOf } from '../../core/functions.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { LABEL_WORDS } from '../../grammar/label-words.js';
import { pointer } from '../../grammar/labels.js';
import { aVariable, definedFormula, formula, stop } from '../../grammar/notation.js';
import { either, optional, type Parser } from '../../grammar/parser.js';
import { onFormula, request } from '../../grammar/requests.js';
import { maybe, phrase, type Phrase, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import { allOf, hasSymbol, nameOf } from '../../values/terms.js';
import { factored } from '../algebra/factors.js';
import { divisionOperands } from '../arithmetic/nouns.js';
import { w as arithmeticWords } from '../arithmetic/words.js';
import { distinctSolutionsOf, valuesOf } from '../equations/operations.js';
import { byRemainderTheorem } from '../division/operations.js';
import { w as equationWords } from '../equations/words.js';
import { divides } from '../integers/properties.js';
import { remainder } from '../integers/remainders.js';
import { w as integerWords } from '../integers/words.js';
import { excludedValues, polynomialQuotient, remainderIs } from './divisors.js';
import { w } from './words.js';

export function divisions(): Offer[] {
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
        [arithmeticWords.isDividedBy, arithmeticWords.dividedBy],
        formula,
      ],
      (top, bottom) => [top, bottom],
    ),
  );
  const ofDivisions: Phrase = {
    parse: optional(phrase('of', ['this', 'each'], 'following?', LABEL_WORDS.aQuotient).parse),
  };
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
        [request, both, ofDivisions, stop, shown],
        ([top, bottom]) => top && bottom && parts(top, bottom),
      ),
      rule(
        [byTheorem, stop, shown],
        ([top, bottom]) =>
          top && bottom && askValue(byRemainderTheorem(binary(bodyOf(top), '/', bottom))),
      ),
    ),
  ];
}

/** With a letter to be found, "is divisible by x − 2" is said of polynomials and not of whole numbers. */
export function withRemainderTheorem(goal: Goal): Goal | undefined {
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

/** "Factor each polynomial and give its roots." */
export const factorsAndRoots = (): Parser<Instruction> =>
  rule(
    [
      common.factor,
      optional(pointer),
      ',?',
      [w.giving, phrase('and', common.find)],
      'its',
      equationWords.roots,
    ],
    (name) =>
      onFormula(name, (shown) =>
        askValue(
          inParts(
            factored(shown),
            distinctSolutionsOf(relation(shown, '=', literal(0)), allOf([])),
          ),
        ),
      ),
  );
