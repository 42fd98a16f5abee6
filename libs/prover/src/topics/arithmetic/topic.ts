import {
  binary,
  call,
  childrenOf,
  constant,
  contains,
  type Expr,
  isBinary,
  isWhole,
  literal,
  rational,
} from '@quaestio/math';
import type { Method } from '../../core/asked.js';
import { askValue, wanted } from '../../core/clause.js';
import { defineMention } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import type { Dialect } from '../../grammar/dialect.js';
import { formula } from '../../grammar/notation.js';
import { nounPhrase } from '../../grammar/noun-phrases.js';
import {
  aNumeral,
  count,
  fractionInWords,
  isCutAtAnd,
  numberInWords,
  NUMBERS,
} from '../../grammar/numbers.js';
import {
  either,
  keeping,
  lookUp,
  type Parser,
  shared,
  startingWith,
  table,
} from '../../grammar/parser.js';
import { phrase, rule } from '../../grammar/rule.js';
import { type Change, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import type { Approach } from '../../steps/approaches.js';
import { asCall, BLANK, isLooseSum, isRoot, THE_NUMBER } from '../../values/terms.js';
import { nameOfWord } from '../../words/word.js';
import { closeFunctions, nouns, spokenOperation, suffixes } from './nouns.js';
import { quotient } from './operations.js';
import { arithmeticOver, changeCommand } from './terms.js';
import { w } from './words.js';

const { term } = slots;

/** The "what" of "3 plus what is 5". Where it opens "what is", it is a request instead. */
const blankInWords = () =>
  startingWith(
    ({ words }) => words.includes(w.howMuch) && !words.includes(common.whatIs),
    rule([w.howMuch], () => BLANK),
  );

/** A second "a number" may be another one, so only the first is read. */
const aNumber = () =>
  keeping(
    rule([w.aNumber], () => THE_NUMBER),
    (input, start) =>
      !input.tokens
        .slice(0, start)
        .some((_, earlier) =>
          input.phrasesAt(earlier).some(({ word, end }) => word === w.aNumber && end <= start),
        ),
  );

/** "A million and a half" adds half a million, but "a hundred and one tenth" a tenth of one. */
const partOfScale = defineMention(
  'partOfScale',
  'the fraction may be of one, or of the hundred or million before it',
);

function mixedNumber(whole: number, fraction: Expr): Expr | undefined {
  const [top, bottom] = childrenOf(fraction);
  const isProper =
    top?.kind === 'number' &&
    bottom?.kind === 'number' &&
    isWhole(top.value) &&
    top.value.lt(bottom.value);
  if (!isProper) return undefined;
  return whole % 100 === 0
    ? partOfScale(literal(whole), fraction)
    : call('mixed', literal(whole), top, bottom);
}

/** Only with one decimal is it clear what repeats: "0.21 repeating" may be 0.2121… or 0.2111…. */
function repeatingDecimal(shown: Expr): Expr | undefined {
  if (shown.kind !== 'number' || shown.spelling?.places !== 1) return undefined;
  const digit = shown.value.mul(10).mod(10);
  return {
    kind: 'number',
    value: shown.value.add(digit.div(90)),
    spelling: { style: 'repeating' },
  };
}

const partOfNumeral = defineMention(
  'partOfNumeral',
  '"and" may join two numbers or the parts of one',
);

/** A number that notation alone would not read. */
export const spelledNumber: Parser<Expr> = shared(() => {
  const spokenFraction = rule(['{', aNumeral, '/', aNumeral, '}'], (top, bottom) =>
    binary(top, '/', bottom),
  );
  return either(
    rule([keeping(numberInWords, (...span) => !isCutAtAnd(...span))], (value) => literal(value)),
    rule([keeping(numberInWords, isCutAtAnd)], (value) => partOfNumeral(literal(value))),
    fractionInWords,
    rule([aNumeral, lookUp(NUMBERS.scales)], (value, exponent) =>
      value.kind === 'number' && value.value.gt(0)
        ? literal(value.value.mul(rational(10n ** BigInt(exponent))))
        : undefined,
    ),
    rule([aNumeral, w.repeating], repeatingDecimal),
    rule([count, 'and', either(fractionInWords, spokenFraction)], mixedNumber),
  );
});

/** A way of calculating that applies if the exercise has this shape. */
function calculatingBy(
  approach: Approach & keyof typeof w,
  hasShape: (node: Expr) => boolean,
): Method {
  return {
    wording: nameOfWord(w[approach]),
    approach,
    fits: ({ subject }) => contains(subject, hasShape),
  };
}

const isProductOrPower = (node: Expr) => isBinary(node, '*', '^');

const methods = () =>
  table(w, {
    orderOfOperations: calculatingBy('orderOfOperations', ({ kind }) => kind === 'binary'),
    distributing: calculatingBy(
      'distributing',
      (node) => isProductOrPower(node) || node.kind === 'negate',
    ),
    regrouping: calculatingBy('regrouping', (node) => isBinary(node, '+', '-', '*')),
    specialProduct: calculatingBy('specialProduct', isProductOrPower),
    foil: calculatingBy('foil', isProductOrPower),
    verticalMethod: calculatingBy('verticalMethod', isProductOrPower),
    exponentLaws: calculatingBy('exponentLaws', (node) => isBinary(node, '^') || isRoot(node)),
    asDivision: calculatingBy('asDivision', (node) => isBinary(node, '/')),
    usingCommonDenominator: calculatingBy('usingCommonDenominator', (node) => isBinary(node, '/')),
    factoringRadicand: calculatingBy('factoringRadicand', isRoot),
    rootLaws: calculatingBy('rootLaws', isRoot),
  });

const quotientShown: Change = (shown) =>
  shown.kind === 'binary' && shown.operator === '/' ? quotient(shown.left, shown.right) : undefined;

function grammar(): Offer[] {
  const withNouns = arithmeticOver(shared(() => either(slots.operand, nounPhrase)));
  const asFraction = (value: Expr) => [
    ...askValue(value),
    wanted({ forms: ['fraction', 'simplest'] }),
  ];
  const fraction = (part: Expr, whole: Expr) => asFraction(binary(part, '/', whole));
  const isOrEquals = ['is', common.equals, phrase('is', common.equalTo)] as const;
  return [
    term.add(withNouns.sum),
    slots.closeArgument.add(
      rule([either(withNouns.tight, arithmeticOver(slots.operand).sum)], (operand) =>
        isLooseSum(operand) ? undefined : operand,
      ),
    ),
    slots.operand.add(
      formula,
      spelledNumber,
      blankInWords(),
      aNumber(),
      table(w, { theNumber: THE_NUMBER, whatNumber: BLANK, infinity: constant('infinity') }),
    ),
    slots.suffix.add(suffixes()),
    slots.closeFunction.add(closeFunctions()),
    slots.wideFunction.add(table(w, { quotient: { of: quotientShown } })),
    slots.noun.add(nouns()),
    slots.subject.add(spokenOperation),
    slots.method.add(methods()),
    slots.asking.add(
      rule([spokenOperation], askValue),
      changeCommand(),
      rule([w.whatFraction, 'of', term, isOrEquals, term], (whole, part) => fraction(part, whole)),
      rule([term, isOrEquals, w.whatFraction, 'of', term], fraction),
      rule([w.whatFraction, 'is', common.equalTo, aNumeral], asFraction),
      rule([w.whatPower, 'of', term, isOrEquals, term], (base, result) =>
        askValue(call('log', result, base)),
      ),
    ),
  ];
}

function withLogarithmBase(node: Expr, { choose }: Dialect): Expr | undefined {
  if (asCall(node, 'log')?.args.length !== 1) return undefined;
  const base = choose('"log" with no base may mean base 10 or base e', [
    literal(10),
    constant('e'),
  ]);
  return call('log', ...childrenOf(node), base);
}

export const arithmeticTopic: Topic = { words: w, grammar, notation: [withLogarithmBase] };
