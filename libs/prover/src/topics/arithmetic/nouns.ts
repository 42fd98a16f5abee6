import {
  binary,
  call,
  childrenOf,
  contains,
  type Expr,
  isBinary,
  isCall,
  itemAt,
  literal,
  negate,
  print,
  withoutSign,
} from '@quaestio/math';
import { definition } from '../../core/functions.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { HARMLESS } from '../../grammar/harmless.js';
import { LABEL_WORDS } from '../../grammar/label-words.js';
import { items, pair } from '../../grammar/lists.js';
import { formula } from '../../grammar/notation.js';
import { fractionInWords, numberFrom, NUMBERS, ordinal } from '../../grammar/numbers.js';
import { either, isSame, keeping, type Parser, shared, table } from '../../grammar/parser.js';
import { itself, maybe, phrase, rule } from '../../grammar/rule.js';
import { type Change, type NamedFunction, slots } from '../../grammar/slots.js';
import { isTrigonometric } from '../../values/arithmetic.js';
import {
  folded,
  hasSymbol,
  isConstantNamed,
  isLooseSum,
  isNumeral,
  isPlainFraction,
  nameOf,
} from '../../values/terms.js';
import {
  additiveInverse,
  difference,
  differenceBetween,
  inRadians,
  quotient,
  reciprocal,
  separation,
} from './operations.js';
import { isLoose, joined, mayBeShareOf } from './terms.js';
import { w } from './words.js';

const { term, closeArgument } = slots;

const scaling = (operator: '*' | '/', factor: number): NamedFunction => ({
  of: (operand) =>
    operator === '/' ? binary(operand, '/', literal(factor)) : multiple(literal(factor), operand),
});

const multiple = (factor: Expr, operand: Expr) =>
  isCall(operand, 'percent')
    ? call('percent', binary(factor, '*', itemAt(childrenOf(operand), 0)))
    : binary(factor, '*', operand);

const toPower = (exponent: number): NamedFunction => ({
  of: (operand) => binary(operand, '^', literal(exponent)),
  isShownBy: (operand) =>
    operand.kind === 'binary' &&
    operand.operator === '^' &&
    print(operand.right) === String(exponent),
});

/** A function that notation has a sign or a name for. */
export const notated = (name: string, ...rest: Expr[]): NamedFunction => ({
  of: (operand) => call(name, operand, ...rest),
  isShownBy: (node) =>
    isCall(node, name) && rest.every((part, index) => isSame(part, childrenOf(node)[index + 1])),
});

export const closeFunctions = (): Parser<NamedFunction> =>
  either<NamedFunction>(
    table(w, {
      double: scaling('*', 2),
      triple: scaling('*', 3),
      quadruple: scaling('*', 4),
      half: scaling('/', 2),
      square: toPower(2),
      cube: toPower(3),
      squareRoot: notated('sqrt'),
      cubeRoot: notated('root', literal(3)),
      // "O inverso" of f(x) = 2x may be its inverse function.
      reciprocal: { of: (x: Expr) => (applies(x, definition) ? undefined : reciprocal(x)) },
      opposite: {
        of: (x: Expr) => (isNumeral(x) || isPlainFraction(x) ? additiveInverse(x) : negate(x)),
      },
      factorial: notated('factorial'),
      floor: notated('floor'),
      ceiling: notated('ceil'),
      sine: notated('sin'),
      cosine: notated('cos'),
      // The tangent of a curve is a line.
      tangent: {
        ...notated('tan'),
        of: (x: Expr) => (hasSymbol(x) && x.kind !== 'symbol' ? undefined : call('tan', x)),
      },
      naturalLog: notated('ln'),
      commonLog: notated('log', literal(10)),
      // In "log of 8 in base 2", the base is the logarithm's, not the numeral's.
      logarithm: {
        isShownBy: (node: Expr) => isCall(node, 'log', 'ln'),
        of: (x: Expr) => (x.kind === 'number' && x.spelling?.radix ? undefined : call('log', x)),
      },
    }),
    table(common, { absoluteValue: notated('abs') }),
    rule([numberFrom(NUMBERS.denominators)], (parts) => scaling('/', parts)),
    rule([ordinal, w.root], (degree) => notated('root', literal(degree))),
    rule([w.root, ordinal], (degree) => notated('root', literal(degree))),
    rule([ordinal, w.power], toPower),
    rule([w.logarithm, maybe(['in', 'of', 'to']), 'the?', common.base, formula], (base) =>
      notated('log', base),
    ),
  );

const postfix =
  (build: (operand: Expr) => Expr): Change =>
  (operand) => {
    const isMarked = contains(
      operand,
      (node) => node.kind === 'unit' || isCall(node, 'percent', 'degrees'),
    );
    const isOpen =
      isLoose(withoutSign(operand)) &&
      !isPlainFraction(operand) &&
      !contains(operand, (node) => isConstantNamed(node, 'pi'));
    return isOpen || isLooseSum(operand) || isMarked || isTrigonometric(operand)
      ? undefined
      : build(operand);
  };

export const suffixes = (): Parser<Change> => {
  const raiseTo =
    (exponent: number): Change =>
    (base) =>
      joined(base, '^', literal(exponent));
  const factorial: Change = (operand) =>
    isLoose(operand) ? undefined : call('factorial', operand);
  return either<Change>(
    table(w, { squared: raiseTo(2), cubed: raiseTo(3), factorial }),
    table(common, {
      percent: postfix((operand) => call('percent', operand)),
      degrees: postfix((operand) => call('degrees', operand)),
      radians: postfix(inRadians),
    }),
    rule([w.toThe, ordinal], raiseTo),
    rule([w.toThe, ordinal, w.power], raiseTo),
  );
};

/** Any way to say what is divided by what, after "the quotient" or "the remainder". */
export const divisionOperands: Parser<[Expr, Expr]> = shared(() => {
  const both = (dividend: Expr, divisor: Expr): [Expr, Expr] => [dividend, divisor];
  const inNotationOnly = rule([formula], (expr) =>
    expr.kind === 'binary' && expr.operator === '/' && !isBinary(expr.left, '/')
      ? both(expr.left, expr.right)
      : undefined,
  );
  return either(
    rule([w.when, term, w.isDividedBy, term], both),
    rule([['of', w.when, 'in'], 'the?', w.division, 'of?', term, common.by, term], both),
    rule(['of', term, [w.dividedBy, common.by], term], both),
    rule([['of', phrase('of', 'the?', w.division)], inNotationOnly], itself),
  );
});

/** Whether the word may also mean "of", as in "tire 1/4 de 20". */
const takenFrom = (): Parser<boolean> =>
  either(
    keeping(
      rule([common.from], () => false),
      ({ dialect }) => dialect.language === 'en',
    ),
    keeping(
      rule([common.from], () => true),
      ({ dialect }) => dialect.language !== 'en',
    ),
  );

/** "add 3 and 4", "subtract 4 from 10": a command, or what follows "the result of". */
export const spokenOperation: Parser<Expr> = shared(() =>
  either(
    rule([common.add, items], (all) => folded('+', all)),
    rule([common.add, term, ['to', common.togetherWith], term], (a, b) =>
      mayBeShareOf(a, b) ? undefined : binary(b, '+', a),
    ),
    rule([common.multiply, items], (all) => folded('*', all)),
    rule([common.multiply, term, common.by, term], (a, b) => binary(a, '*', b)),
    rule([common.subtract, term, takenFrom(), term], (part, mayMeanOf, whole) =>
      mayBeShareOf(part, whole) || (mayMeanOf && isPlainFraction(part) && isNumeral(whole))
        ? undefined
        : binary(whole, '-', part),
    ),
    // One formula is divided by another in the topic of algebra.
    rule([common.divide, term, common.by, term], (a, b) =>
      hasSymbol(a) && hasSymbol(b) ? undefined : binary(a, '/', b),
    ),
  ),
);

/** The operand of "twice" opens with an article or a value, so that "double integral" doubles nothing. */
const doubled = () =>
  keeping(
    closeArgument,
    (input, start) =>
      input.phrasesAt(start).some(({ word }) => word === HARMLESS.the || word === HARMLESS.its) ||
      slots.operand(input, start).length > 0,
  );

const articled = () =>
  keeping(
    closeArgument,
    (input, start) => input.dialect.language === 'en' && input.tokens[start]?.text === 'the',
  );

export const nouns = (): Parser<Expr> =>
  either(
    // "Half the sum" and "one third the larger" leave out "of".
    rule([w.half, articled()], (operand) => binary(operand, '/', literal(2))),
    rule([fractionInWords, articled()], (share, operand) => binary(share, '*', operand)),
    rule([w.twice, doubled()], (operand) => multiple(literal(2), operand)),
    rule(
      [w.logarithm, 'of?', closeArgument, ['in', 'to'], 'the?', common.base, formula],
      (x, base) => call('log', x, base),
    ),
    // "The product of 32 × 67" names the operation twice.
    rule(
      [table(LABEL_WORDS, { aSum: '+', aDifference: '-', aProduct: '*' }), 'of', formula],
      (operator, expr) => (isBinary(expr, operator) ? expr : undefined),
    ),
    // The other reading of "a raiz de x + 4" is its zero.
    rule([w.rootOrZero, 'of', formula], (sum) =>
      isLooseSum(sum) && hasSymbol(sum) ? call('sqrt', sum) : undefined,
    ),
    rule([w.division, 'of?', formula], (expr) => (isBinary(expr, '/') ? expr : undefined)),
    rule(['resultOf', spokenOperation], itself),
    rule([w.differenceBetween, pair], ([a, b]) => differenceBetween(a, b)),
    rule([[w.positiveDifference, common.distanceBetween], pair], ([a, b]) =>
      [a, b].some(
        (one) => contains(one, ({ kind }) => kind === 'list') || /^[A-Z]$/.test(nameOf(one)),
      )
        ? undefined
        : separation(a, b),
    ),
    // With a letter in it, the "difference of" two things is the first less the second.
    rule([w.differenceOf, pair], ([a, b]) =>
      hasSymbol(a) || hasSymbol(b) ? binary(a, '-', b) : difference(a, b),
    ),
    rule([w.signedOrNot, pair], ([a, b]) => difference(a, b)),
    rule([w.division, 'of', term, common.by, term], (a, b) => binary(a, '/', b)),
    rule([common.product, 'of', term, common.by, term], (a, b) => binary(a, '*', b)),
    rule([w.quotient, ['of', common.between], pair], ([a, b]) => quotient(a, b)),
    rule([w.quotient, divisionOperands], ([a, b]) => quotient(a, b)),
  );
