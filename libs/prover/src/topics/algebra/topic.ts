import {
  childrenOf,
  contains,
  type Expr,
  isBinary,
  isCall,
  literal,
  type Operator,
  print,
  symbolsOf,
  withoutSign,
} from '@quaestio/math';
import type { Method, Wanted } from '../../core/asked.js';
import { askValue, wanted } from '../../core/clause.js';
import { applies, defineMention, offers } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { DIRECTION_WORDS } from '../../grammar/direction-words.js';
import { isPolynomialShape, type Label, namesPartOf, pointer } from '../../grammar/labels.js';
import { anyPunctuation, formula } from '../../grammar/notation.js';
import { count } from '../../grammar/numbers.js';
import { either, optional, type Parser, shared, table } from '../../grammar/parser.js';
import { findings } from '../../grammar/reply.js';
import { onAskedValue, onFormula, request } from '../../grammar/requests.js';
import { aSign, itself, maybe, phrase, type Phrase, repeated, rule } from '../../grammar/rule.js';
import {
  type Change,
  type Heading,
  type Instruction,
  type Offer,
  slots,
} from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { hasSymbol, isRoot } from '../../values/terms.js';
import { nameOfWord } from '../../words/word.js';
import { sumOfAll } from '../collections/aggregates.js';
import { primeFactorization } from '../integers/operations.js';
import { withOperationCarriedOut } from './carried-out.js';
import { factored } from './factors.js';
import { dividedOut, expanded, multipliedOut, simplified } from './operations.js';
import { w } from './words.js';

const { term } = slots;

const cancelledBy = defineMention('cancelledBy', 'cancelling by a given number is not covered');

const hasLetter = (expr: Expr) => symbolsOf(expr).some((name) => name !== 'i');

/** "Multiply (x + 1)(x − 1)", "Add. 2/3 + 1/4": the exercise must show the operation that is named. */
function carriedOut(named: Operator[], shown: Expr): Expr | undefined {
  const size = withoutSign(shown);
  const family: Operator[] = named.some((one) => one === '+' || one === '-')
    ? ['+', '-']
    : ['*', '/', '^'];
  const shows = (node: Expr): boolean =>
    isBinary(node, ...named) ||
    (isBinary(node, ...family) && childrenOf(node).map(withoutSign).some(shows));
  if (!isBinary(size, ...family) || !shows(size)) return undefined;
  // Told only to divide, nobody means (6x ÷ 2) · x by 6x ÷ 2x.
  if (hasLetter(shown) && named.join() === '/' && !isBinary(size, '/')) return undefined;
  if (!hasLetter(shown))
    return hasSymbol(shown) || contains(shown, (node) => isCall(node, 'sqrt', 'root'))
      ? simplified(shown)
      : shown;
  return shown.kind === 'binary' && shown.operator === '/' && named.includes('/')
    ? dividedOut(shown.left, shown.right)
    : (named.includes('*') && isPolynomialShape(shown) ? multipliedOut : simplified)(shown);
}

const operators = shared(() =>
  repeated(table(common, { add: ['+'], subtract: ['-'], multiply: ['*', '^'], divide: ['/'] }), [
    common.or,
    ',',
    'and',
  ]),
);

/** "Add or subtract the polynomials", above "Subtract x from 3x". */
const heading = (): Parser<Heading> =>
  rule([operators, optional(pointer)], (named, name) =>
    onAskedValue((asked) => {
      const isOfOperands = applies(asked, sumOfAll) && named.flat().some((one) => one === '+');
      if (!namesPartOf(name, asked)) return undefined;
      return isOfOperands ? simplified(asked) : carriedOut(named.flat(), asked);
    }),
  );

/** Simplifying rationalises only what is written with root signs. */
const canBeRationalised = (shown: Expr) =>
  contains(shown, (node) =>
    isRoot(node)
      ? contains(node, (part) => isBinary(part, '/'))
      : isBinary(node, '/') &&
        childrenOf(node)
          .slice(1)
          .some((below) => contains(below, isRoot)),
  );

function instructions(): Parser<Instruction> {
  const object = optional(pointer);
  const doing = (task: Change, name: Label | undefined) =>
    onFormula(undefined, (shown) => {
      const asked = namesPartOf(name, shown) ? task(shown) : undefined;
      return asked && askValue(asked);
    });
  // "Reduza 10% de 200" may take the share away.
  const simplifying: Change = (shown) =>
    isBinary(shown, '*') && childrenOf(shown).some((part) => isCall(part, 'percent'))
      ? undefined
      : simplified(shown);
  const factoring: Change = (shown) => (hasSymbol(shown) ? factored(shown) : undefined);
  const rationalising: Change = (shown) =>
    canBeRationalised(shown) ? simplified(shown) : undefined;
  const squaring: Change = (shown) =>
    shown.kind === 'binary' && shown.operator === '^' && print(shown.right) === '2'
      ? simplified(shown)
      : undefined;
  const verb = either<Change>(
    table(common, {
      simplify: simplifying,
      expand: expanded,
      factor: factoring,
      decompose: factoring,
    }),
    table(w, {
      rationalise: rationalising,
      squareIt: squaring,
      collectTerms: simplified,
      performOperations: simplified,
    }),
  );

  const andSimplify = phrase(anyPunctuation, 'then?', common.simplify);
  const andWrite = rule(
    ['then', [common.write, common.find, DIRECTION_WORDS.enter], 'yourAnswer', slots.form],
    itself,
  );
  return either(
    rule([verb, 'thoroughly?', object], doing),
    rule([verb, w.eachOne], (task) => doing(task, undefined)),
    rule([[common.decompose, common.factor], w.intoFactors, object], (name) =>
      doing(factoring, name),
    ),
    rule([common.write, object, w.intoFactors], (name) =>
      doing((shown) => (isPolynomialShape(shown) ? factored(shown) : undefined), name),
    ),
    // "Factor each trinomial of the form x² + bx + c" only describes the exercise.
    rule([common.factor, pointer, w.ofTheForm, formula], (name, pattern) =>
      hasSymbol(pattern) ? doing(factoring, name) : undefined,
    ),
    rule([operators, object], (named, name) =>
      doing((shown) => carriedOut(named.flat(), shown), name),
    ),
    rule([common.divide, pointer, common.by, 'a?', pointer], (top, bottom) =>
      onFormula(undefined, (shown) => {
        const [above, below] = isBinary(shown, '/') ? childrenOf(shown) : [];
        const fits = above && below && top.fits(above) && (bottom.fits(below) || !hasSymbol(below));
        return fits ? askValue(dividedOut(above, below)) : undefined;
      }),
    ),
    rule([common.find, andWrite], (how) =>
      onFormula(undefined, (shown) =>
        hasLetter(shown) || how.radix ? undefined : [...askValue(shown), wanted(how)],
      ),
    ),
    rule([operators, object, andSimplify], (named, name) =>
      doing((shown) => carriedOut(named.flat(), shown) && simplified(shown), name),
    ),
    rule([[common.find, w.performOperations, common.expand], object, andSimplify], (name) =>
      doing(simplified, name),
    ),
  );
}

/** 'If it cannot be factored, answer "prime".' */
function orPrime(): Parser<Wanted> {
  const quote: Phrase = { parse: optional(aSign(/^["“”]$/).parse) };
  return rule(
    [
      common.suppose,
      pointer,
      w.cannotBeFactored,
      ',?',
      w.sayInstead,
      quote,
      w.irreducible,
      '.?',
      quote,
    ],
    (name): Wanted | undefined => (name.wrap ? undefined : { mayBePrime: true }),
  );
}

function grammar(): Offer[] {
  const results = table(w, {
    simplified,
    expansion: expanded,
    factorization: (shown: Expr) =>
      hasSymbol(shown) ? factored(shown) : primeFactorization(shown),
  });
  const combining: Method = {
    wording: nameOfWord(w.combiningTerms),
    fits: ({ subject }) => applies(subject, simplified, expanded, multipliedOut),
  };
  const dividingAtLength: Method = {
    wording: nameOfWord(w.longDivision),
    approach: 'longDivision',
    fits: ({ subject }) => offers(subject, 'ruffini'),
  };
  const byPattern = (approach: 'grouping' | 'trialAndError'): Method => ({
    wording: nameOfWord(w[approach]),
    approach,
    fits: ({ subject }) => applies(subject, factored),
  });
  return [
    slots.instruction.add(instructions()),
    slots.heading.add(heading()),
    slots.form.add(
      orPrime(),
      rule([[common.using, common.use], w.withBars], (): Wanted => ({ absoluteValues: true })),
    ),
    findings(w.irreducible),
    slots.method.add(
      table(w, {
        combiningTerms: combining,
        longDivision: dividingAtLength,
        grouping: byPattern('grouping'),
        trialAndError: byPattern('trialAndError'),
      }),
    ),
    slots.asking.add(
      rule([common.divide, term, common.by, term], (a, b) =>
        hasSymbol(a) && hasSymbol(b) ? askValue(dividedOut(a, b)) : undefined,
      ),
      // Where "por" also multiplies, "simplifica 24/36 por 2" divides both parts by 2.
      rule(
        [common.simplify, optional(pointer), formula, common.by, count],
        (name, shown, factor) =>
          namesPartOf(name, shown) ? askValue(cancelledBy(shown, literal(factor))) : undefined,
      ),
      rule(
        [[request, common.write, maybe('the')], 'the?', results, 'of', term, 'is?'],
        (task, shown) => askValue(task(shown)),
      ),
    ),
  ];
}

export const algebraTopic: Topic = { words: w, grammar, reframe: withOperationCarriedOut };
