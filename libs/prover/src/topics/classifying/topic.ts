// Questions whose answer is one of a few that they list.

import { binary, evaluate, type Expr, fail, isEqual, list, unless } from '@quaestio/math';
import { askValue, type Clause, inParts } from '../../core/clause.js';
import { definition } from '../../core/functions.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { HARMLESS } from '../../grammar/harmless.js';
import { LABEL_WORDS } from '../../grammar/label-words.js';
import { items } from '../../grammar/lists.js';
import { definedFormula, stop } from '../../grammar/notation.js';
import { either, lookUp, optional, type Parser } from '../../grammar/parser.js';
import { findings } from '../../grammar/reply.js';
import { onFormula } from '../../grammar/requests.js';
import {
  aSign,
  flag,
  itself,
  maybe,
  type Phrase,
  phrase,
  repeated,
  rule,
} from '../../grammar/rule.js';
import { type Change, type Instruction, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { allOf, hasSymbol, IT } from '../../values/terms.js';
import type { Word } from '../../words/word.js';
import { thoseThat } from '../collections/selections.js';
import { isIrrationalNumber, isRationalNumber } from '../comparisons/operations.js';
import { w as comparisonWords } from '../comparisons/words.js';
import { distinctSolutionsOf } from '../equations/operations.js';
import { divides, isComposite, isEven, isOdd, isPrimeNumber } from '../integers/properties.js';
import { w as integerWords } from '../integers/words.js';
import {
  BY_TERMS,
  divisibleBy,
  eitherOf,
  expressionOrEquation,
  kindOfEquation,
  kindOfPolynomial,
  opening,
  signBetween,
} from './operations.js';
import { w } from './words.js';

type Quality = readonly [Word, (number: Expr) => Expr];

const OPPOSITES: readonly (readonly [Quality, Quality])[] = [
  [
    [integerWords.prime, isPrimeNumber],
    [integerWords.composite, isComposite],
  ],
  [
    [integerWords.even, isEven],
    [integerWords.odd, isOdd],
  ],
  [
    [comparisonWords.rational, isRationalNumber],
    [comparisonWords.irrational, isIrrationalNumber],
  ],
];

/** "prime or composite", "a rational or an irrational number". */
function opposites(): Parser<Change> {
  const orders = OPPOSITES.flatMap(
    ([first, second]) =>
      [
        [first, second],
        [second, first],
      ] as const,
  );
  return either(
    ...orders.map(([[first, isFirst], [second, isSecond]]) => {
      const classified = eitherOf(first, second);
      return rule(
        ['a?', 'numbers?', first, 'numbers?', common.or, 'a?', second, 'numbers?'],
        (): Change => (number) => classified(isFirst(number), isSecond(number)),
      );
    }),
  );
}

/** All of these words and no others, in any order: "a conditional equation, an identity, or a contradiction". */
function allOfThese(...words: Word[]): Phrase {
  const one = rule(['a?', either(...words.map((word) => rule([word], () => word)))], itself);
  const said = repeated(one, [',', common.or, phrase(',', common.or)]);
  return {
    parse: rule(
      [said],
      (all) => (all.length === words.length && new Set(all).size === all.length) || undefined,
    ),
  };
}

/** Whether a function is even or odd is no question about a number. */
const valueOfChange = (change: Change, item: Expr) => {
  const asked = applies(item, definition) ? undefined : change(item);
  return asked && askValue(asked);
};

/** "84 is divisible by 2, 3 and 5" may be asked of each divisor, and a book lists those that go in. */
const divisorsAmong = (candidates: Expr[]): Instruction =>
  onFormula(undefined, (number) =>
    askValue(divisibleBy(thoseThat(list(candidates), divides(IT, number)))),
  );

function instructions(): Parser<Instruction> {
  const each = phrase(['each', 'this'], 'following?', {
    parse: optional(either<unknown>(lookUp(HARMLESS.numbers), lookUp(HARMLESS.equation))),
  });
  const sorting = [
    phrase(common.whether, each, 'is'),
    phrase(w.classify, each, common.asForm),
  ] as const;
  const kinds = allOfThese(w.conditional, w.identity, w.contradiction);
  const andSolve = flag(',?', 'then', common.find, 'yourAnswer');
  return either<Instruction>(
    rule([sorting, opposites()], (change) =>
      onFormula(undefined, (number) => valueOfChange(change, number)),
    ),
    rule(
      [sorting, allOfThese(w.anExpression, w.anEquation)],
      () => (item: Expr) => askValue(expressionOrEquation(item)),
    ),
    rule(
      [sorting, kinds, andSolve],
      (isSolved) => (item: Expr) =>
        askValue(
          isSolved
            ? inParts(kindOfEquation(item), distinctSolutionsOf(item, allOf([])))
            : kindOfEquation(item),
        ),
    ),
    rule(
      [
        common.whether,
        'each',
        'following?',
        LABEL_WORDS.aPolynomial,
        'is',
        allOfThese(...BY_TERMS),
      ],
      () => onFormula(undefined, (shown) => askValue(kindOfPolynomial(shown))),
    ),
    rule(
      [common.whether, ['this', 'each'], w.parabola, w.opens, allOfThese(w.upwards, w.downwards)],
      () => onFormula(undefined, (shown) => askValue(opening(shown))),
    ),
    rule(
      [
        common.use,
        'the?',
        w.divisibilityTests,
        'to',
        common.whether,
        'each',
        'numbers',
        'is',
        integerWords.divisibleBy,
        items,
      ],
      divisorsAmong,
    ),
  );
}

/** "Compare using < or >: 0.3 ○ 0.25". */
function comparing(): Parser<Clause[]> {
  const offered = either(
    rule([allOfThese(w.lessSign, w.greaterSign)], () => false),
    rule([allOfThese(w.lessSign, w.greaterSign, w.equalSign)], () => true),
  );
  const object: Phrase = { parse: optional(lookUp(w.pairs)) };
  const named: Phrase = { parse: optional(phrase('the', w.signs).parse) };
  return rule(
    [
      [w.compare, phrase(w.compare, object, ',?', w.withSigns, named)],
      offered,
      object,
      stop,
      slots.term,
      aSign(/^○$/),
      slots.term,
    ],
    (mayBeEqual, left, right) => {
      const isEqualUnoffered =
        !mayBeEqual &&
        !hasSymbol(binary(left, '-', right)) &&
        unless(['unsupported', 'notation', 'undefined'], () =>
          isEqual(evaluate(left), evaluate(right)),
        );
      return isEqualUnoffered
        ? fail('unsupported', 'no sign that is offered fits')
        : askValue(signBetween(left, right));
    },
  );
}

function grammar(): Offer[] {
  const ofParabola = rule(
    [maybe('the?'), { parse: optional(lookUp(w.parabola)) }, definedFormula],
    itself,
  );
  const upOrDown = allOfThese(w.upwards, w.downwards);
  return [
    findings(...OPPOSITES.flat().map(([word]) => word)),
    findings(w.anExpression, w.anEquation, w.conditional, w.identity, w.contradiction),
    findings(...BY_TERMS),
    findings(w.upwards, w.downwards, w.lessSign, w.equalSign, w.greaterSign),
    slots.instruction.add(instructions()),
    slots.asking.add(
      comparing(),
      rule([common.isIt, slots.term, opposites()], (number, change) =>
        valueOfChange(change, number),
      ),
      rule(
        [{ parse: optional(lookUp(common.whether)) }, slots.term, 'is', opposites()],
        (number, change) => valueOfChange(change, number),
      ),
      rule([[common.whether, common.isIt], ofParabola, w.opens, upOrDown], (shown) =>
        askValue(opening(shown)),
      ),
    ),
  ];
}

export const classifyingTopic: Topic = { words: w, grammar };
