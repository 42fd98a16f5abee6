import {
  binary,
  call,
  constant,
  contains,
  enclose,
  type Expr,
  isBinary,
  isCall,
  literal,
  negate,
  type Operator,
  symbol,
  withoutSign,
} from '@quaestio/verifier/internal';
import {
  chain,
  either,
  keeping,
  optional,
  type Parser,
  rule,
  shared,
  startingWith,
  table,
} from '../combinators.js';
import { BLANK } from '../prepare-tokens.js';
import { clockTime } from './measures.js';
import { formula, isLooseSum, isPlainFraction } from './notation.js';
import { nounPhrase } from './nouns.js';
import { ordinal, spelledNumber } from './numbers.js';
import { measured } from './quantities.js';

/** "a number", which later clauses call "the number". */
const THE_NUMBER = symbol('?');

/** An operator between phrases. The hyphen of "thirty-six" is none. */
const sign = (text: string): Parser<true> =>
  startingWith(
    ({ type }) => type === 'sign',
    (input, position) => {
      const { tokens } = input;
      if (tokens[position]?.text !== text) return [];
      const isHyphen =
        tokens[position - 1]?.type === 'word' &&
        tokens[position + 1]?.type === 'word' &&
        !tokens[position].spaced;
      return isHyphen ? [] : [{ value: true, end: position + 1 }];
    },
  );
const isLoose = (expr: Expr) =>
  !expr.enclosed && (expr.kind === 'binary' || expr.kind === 'negate');

const isAmount = (expr: Expr) =>
  !contains(
    expr,
    (node) => node.kind === 'unit' || (node.kind === 'call' && node.name !== 'mixed'),
  );
const isPortion = (expr: Expr) => isCall(expr, 'percent', 'mixed') || isPlainFraction(expr);

/** Notation beside a word joins whole only if nothing in it binds more loosely than the word. */
function combine(left: Expr, operator: Operator, right: Expr): Expr | undefined {
  const splits = {
    '+': false,
    '±': true,
    '-': isLooseSum(right),
    '*': isLooseSum(left) || isLooseSum(right),
    '/':
      isLooseSum(left) ||
      (isLoose(right) && isBinary(right, '+', '-', '*', '/') && !isPlainFraction(right)),
    // "2 to the power of 3 squared" may square the 3.
    '^':
      isLoose(left) ||
      isBinary(left, '^') ||
      (isLoose(right) && right.kind === 'binary' && !isPlainFraction(right)),
  };
  return splits[operator] ? undefined : enclose(binary(left, operator, right));
}

/** The "what" of "3 plus what is 5". Where it opens "what is", it is a request instead. */
const blankInWords: Parser<Expr> = startingWith(
  ({ names }) => names.includes('howMuch') && !names.includes('whatIs'),
  rule(['howMuch'], () => symbol(BLANK)),
);

const simpleOperand: Parser<Expr> = shared(() =>
  either(
    formula,
    spelledNumber,
    measured,
    clockTime,
    table({ aNumber: THE_NUMBER, whatNumber: symbol(BLANK), infinity: constant('infinity') }),
    blankInWords,
    table({
      whatPercent: call('percent', symbol(BLANK)),
      whatFraction: enclose(call('portion', symbol(BLANK))),
    }),
  ),
);

/** In "12 ÷ 2 of 3", the "12 ÷ 2" is a division, not a fraction. */
function withoutDivisionSign(parse: Parser<Expr>): Parser<Expr> {
  return keeping(
    parse,
    ({ tokens }, start, end) =>
      !tokens.slice(start, end).some(({ text }) => text === '÷' || text === ':'),
  );
}

type Change = (operand: Expr) => Expr | undefined;

/** Powers, products and sums in words over the given operands, with the usual precedence. */
function arithmetic(operand: Parser<Expr>): { tight: Parser<Expr>; sum: Parser<Expr> } {
  const signed: Parser<Expr> = shared(() =>
    either(
      operand,
      rule(['negativeSign', operand], (size) => (isLooseSum(size) ? undefined : negate(size))),
    ),
  );
  const postfix =
    (name: string): Change =>
    (base) =>
      isLoose(withoutSign(base)) || (name !== 'factorial' && !isAmount(base))
        ? undefined
        : call(name, base);
  const raiseTo =
    (exponent: Expr): Change =>
    (base) =>
      combine(base, '^', exponent);
  const suffix = either<Change>(
    table({
      squared: raiseTo(literal(2)),
      cubed: raiseTo(literal(3)),
      percent: postfix('percent'),
      degrees: postfix('degrees'),
      factorial: postfix('factorial'),
    }),
    rule(['toThePower', signed], raiseTo),
    rule(['toThe', ordinal, 'power?'], (exponent) => raiseTo(literal(exponent))),
    rule(['radians'], (): Change => (angle) => call('radians', angle)),
    rule(
      [table({ choose: 'binomial', modulo: 'mod' }), simpleOperand],
      (name, right): Change =>
        (left) =>
          isLooseSum(left) || isLooseSum(right) ? undefined : call(name, left, right),
    ),
  );
  const power = shared(() => chain(signed, suffix, (base, change) => change(base)));

  const tight: Parser<Expr> = shared(() =>
    either(
      power,
      rule([withoutDivisionSign(power), 'of', tight], (part, whole) =>
        isPortion(part) || isCall(part, 'portion') ? combine(part, '*', whole) : undefined,
      ),
      // "20% sobre 150" is a share of 150, and "20% over 150" an increase: neither divides.
      rule([power, ['over', 'outOfWhole'], power], (top, bottom) =>
        hasPercent(top) ? undefined : combine(top, '/', bottom),
      ),
    ),
  );

  const operation = (operators: Parser<Operator>, right: Parser<Expr>) =>
    rule(
      [operators, right],
      (operator, second): Change =>
        (first) =>
          combine(first, operator, second),
    );
  const signs = (...pairs: [string, Operator][]) =>
    either(...pairs.map(([text, operator]) => rule([sign(text)], () => operator)));
  const multiplying = either(table({ times: '*', dividedBy: '/' }), signs(['*', '*'], ['÷', '/']));
  const product = shared(() =>
    chain(tight, operation(multiplying, tight), (left, change) => change(left)),
  );

  const adding = either(table({ plus: '+', minus: '-' }), signs(['+', '+'], ['-', '-']));
  const byPercent = rule(
    [table({ increasedBy: '+', decreasedBy: '-' }), product],
    (operator, change): Change =>
      (start) =>
        changedBy(start, operator, change),
  );
  const plainSum = shared(() =>
    chain(product, either(operation(adding, product), byPercent), (left, change) => change(left)),
  );
  const sum = shared(() =>
    rule(
      [
        plainSum,
        optional(
          rule([table({ moreThan: '+', lessThanOperator: '-' }), product], (operator, start) => ({
            operator,
            start,
          })),
        ),
      ],
      (size, than) => {
        if (!than) return size;
        // "The greatest integer less than 5" subtracts nothing.
        const isComparison = contains(size, (node) => isCall(node, 'select'));
        return isLooseSum(than.start) || isComparison
          ? undefined
          : changedBy(than.start, than.operator, size);
      },
    ),
  );
  return { tight, sum };
}

function hasPercent(expr: Expr): boolean {
  return contains(expr, (node) => isCall(node, 'percent'));
}

/** "80 increased by 15%" grows by 15% of 80; "80 increased by 15" by 15. */
export function changedBy(start: Expr, operator: '+' | '-', change: Expr): Expr | undefined {
  if (!hasPercent(change)) return combine(start, operator, change);
  if (hasPercent(start) || !isCall(change, 'percent')) return undefined;
  return combine(start, '*', enclose(binary(literal(1), operator, change)));
}

let levels: ReturnType<typeof arithmetic> | undefined;
const withNouns = () => (levels ??= arithmetic(shared(() => either(simpleOperand, nounPhrase))));

/** Anything that has a value: "2x + 1", "three times the square root of 9", "15% of 2 km". */
export const term: Parser<Expr> = shared(() => withNouns().sum);

/**
 * The argument of "the square root of" or "twice". "9 plus 16" may be all of it or not, so both are
 * offered; in "9 plus the square root of 4" the second phrase shows that the first has ended.
 */
export const closeArgument: Parser<Expr> = shared(() =>
  rule([either(withNouns().tight, arithmetic(simpleOperand).sum)], (argument) =>
    isLooseSum(argument) ? undefined : argument,
  ),
);
