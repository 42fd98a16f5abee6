import { call, childrenOf, type Expr, isBinary, list, literal, relation } from '@quaestio/math';
import type { Method } from '../../core/asked.js';
import { askValue } from '../../core/clause.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { type Label, pointer } from '../../grammar/labels.js';
import {
  COMMON,
  DISTINCT,
  modifiers,
  oneOrMore,
  restrictions,
  takeMarker,
} from '../../grammar/lists.js';
import { either, optional, type Parser, table } from '../../grammar/parser.js';
import { onFormula } from '../../grammar/requests.js';
import { flag, itself, maybe, phrase, rule } from '../../grammar/rule.js';
import {
  type Change,
  type Instruction,
  type NamedFunction,
  type Offer,
  slots,
} from '../../grammar/slots.js';
import { denial } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { allOf, conjuncts, hasSymbol, isLooseSum, IT, negated } from '../../values/terms.js';
import { nameOfWord, type Word } from '../../words/word.js';
import { divisionOperands } from '../arithmetic/nouns.js';
import {
  distinctDivisorsOf,
  divisorsOf,
  greatestCommonDivisor,
  leastCommonDenominator,
  leastCommonMultiple,
  numbersThat,
  predecessor,
  primeFactorization,
  successor,
} from './operations.js';
import {
  divides,
  isComposite,
  isEven,
  isInteger,
  isNatural,
  isOdd,
  isPerfectCube,
  isPerfectSquare,
  isPrimeNumber,
  isWholeNumber,
} from './properties.js';
import { readModulo, remainder } from './remainders.js';
import { w } from './words.js';

const { term } = slots;

const eachDivides = (all: Expr[]) => allOf(all.map((divisor) => divides(divisor, IT)));

/** The divisor of 20 ÷ 4 is 4, and the factors of 4 × 6 may be just those two. */
const namesItsParts = (number: Expr) =>
  isBinary(number, '*', '/') && childrenOf(number).every(({ kind }) => kind === 'number');

/** "The divisors of 12 and 35" may be two lists. Only "common" or "both" makes them one. */
function describedDivisors(
  described: Expr[],
  saysBoth: boolean,
  numbers: Expr[],
): Expr | undefined {
  if (numbers.some(namesItsParts)) return undefined;
  const [rest, isDistinct] = takeMarker(described, DISTINCT);
  const [properties, isCommon] = takeMarker(rest, COMMON);
  if (numbers.length > 1 !== (isCommon || saysBoth)) return undefined;
  return (isDistinct ? distinctDivisorsOf : divisorsOf)(list(numbers), allOf(properties));
}

/** A marker that is left would be refused, so a parse that would leave one is not offered. */
function describedNumbers(properties: Expr[]): Expr | undefined {
  const hasMarker = properties.some((property) => applies(property, DISTINCT, COMMON));
  return properties.length > 0 && !hasMarker
    ? numbersThat(allOf(properties.flatMap(conjuncts)))
    : undefined;
}

function descriptions(): Parser<Expr> {
  const both = flag(common.both);
  const noun = either(
    rule([['numbers', 'values']], (): Expr[] => []),
    rule([slots.kindOfNumber], (kind) => [kind]),
  );
  return either(
    rule(
      [
        modifiers,
        w.divisors,
        modifiers,
        ['of', 'has', 'does'],
        both,
        oneOrMore,
        'has?',
        restrictions,
      ],
      (before, after, saysBoth, numbers, rest) =>
        describedDivisors([...before, ...after, ...rest], saysBoth, numbers),
    ),
    rule(
      [modifiers, w.multiples, modifiers, 'of', both, oneOrMore, restrictions],
      (before, after, saysBoth, numbers, rest) => {
        const [properties, isCommon] = takeMarker([...before, ...after, ...rest], COMMON);
        // "The multiples of 3 and 5" may be those of either.
        const isClear = numbers.length > 1 === (isCommon || saysBoth);
        return isClear ? describedNumbers([...properties, eachDivides(numbers)]) : undefined;
      },
    ),
    rule([modifiers, noun, modifiers, restrictions], (before, kind, after, rest) =>
      describedNumbers([...before, ...kind, ...after, ...rest]),
    ),
  );
}

function factoring(): Parser<Instruction> {
  const inPrimes = (name: Label | undefined) =>
    onFormula(name, (number) => askValue(primeFactorization(number)));
  return either(
    rule(
      [[common.write, common.factor, common.decompose], optional(pointer), w.intoPrimes],
      inPrimes,
    ),
    rule([common.factor, optional(pointer)], (name) =>
      onFormula(name, (number) =>
        hasSymbol(number) ? undefined : askValue(primeFactorization(number)),
      ),
    ),
  );
}

/** Ways to a common multiple or divisor. */
const byListing = (approach: 'listingMultiples' | 'usingPrimes'): Method => ({
  wording: nameOfWord(w[approach]),
  approach,
  fits: ({ subject }) =>
    applies(subject, leastCommonMultiple, greatestCommonDivisor, primeFactorization),
});

function grammar(): Offer[] {
  const abbreviated = (word: Word, of: Change) =>
    rule([[word, phrase(word, '(', word, ')')]], (): NamedFunction => ({ of }));
  const byDivisors = rule([[maybe('a'), phrase(common.both)], oneOrMore], itself);
  return [
    slots.kindOfNumber.add(
      table(w, {
        prime: isPrimeNumber(IT),
        integer: isInteger(IT),
        natural: isNatural(IT),
        perfectSquare: isPerfectSquare(IT),
        perfectCube: isPerfectCube(IT),
      }),
    ),
    slots.adjective.add(
      slots.kindOfNumber,
      table(w, {
        wholeValued: isInteger(IT),
        composite: isComposite(IT),
        even: isEven(IT),
        odd: isOdd(IT),
        whole: isWholeNumber(IT),
      }),
    ),
    slots.qualifier.add(
      rule([[w.divisibleBy, phrase(w.multiples, 'of')], byDivisors], eachDivides),
    ),
    slots.predicate.add(
      rule(['a?', modifiers, w.divisors, modifiers, 'of', byDivisors], (before, after, numbers) => {
        const [properties, isCommon] = takeMarker([...before, ...after], COMMON);
        return isCommon && numbers.length < 2
          ? undefined
          : allOf([...properties, ...numbers.map((number) => divides(IT, number))]);
      }),
    ),
    slots.verbPhrase.add(
      rule([denial, w.divides, term], (isNegated, number) =>
        negated(isNegated, divides(IT, number)),
      ),
    ),
    slots.mutualRelation.add(
      table(w, { coprime: (a: Expr, b: Expr) => relation(call('gcd', a, b), '=', literal(1)) }),
    ),
    slots.described.add(descriptions()),
    slots.suffix.add(
      rule(
        [w.modulo, slots.operand],
        (modulus): Change =>
          (left) =>
            isLooseSum(left) || isLooseSum(modulus) ? undefined : call('mod', left, modulus),
      ),
    ),
    slots.closeFunction.add(
      table(w, { successor: { of: successor }, predecessor: { of: predecessor } }),
    ),
    slots.wideFunction.add(table(w, { primeFactorization: { of: primeFactorization } })),
    slots.aggregate.add(
      abbreviated(w.gcd, greatestCommonDivisor),
      abbreviated(w.lcm, leastCommonMultiple),
      abbreviated(w.commonDenominator, leastCommonDenominator),
    ),
    slots.noun.add(rule([[w.remainder, w.modulo], divisionOperands], ([a, b]) => remainder(a, b))),
    slots.method.add(
      table(w, {
        listingMultiples: byListing('listingMultiples'),
        usingPrimes: byListing('usingPrimes'),
      }),
    ),
    slots.instruction.add(factoring()),
    slots.asking.add(
      rule([[common.write, common.factor, common.decompose], term, w.intoPrimes], (number) =>
        askValue(primeFactorization(number)),
      ),
      rule([common.what, w.remainder, w.isLeftOnDividing, term, common.by, term], (a, b) =>
        askValue(remainder(a, b)),
      ),
    ),
  ];
}

export const integersTopic: Topic = { words: w, grammar, notation: [readModulo] };
