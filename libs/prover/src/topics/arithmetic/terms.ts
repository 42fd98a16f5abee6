// Powers, products and sums in words, with the usual precedence.

import {
  binary,
  contains,
  enclose,
  type Expr,
  isBinary,
  isCall,
  negate,
  type Operator,
} from '@quaestio/math';
import { askValue, type Clause } from '../../core/clause.js';
import { defineMention, operationOf } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import {
  aToken,
  chain,
  either,
  keeping,
  type Parser,
  shared,
  table,
} from '../../grammar/parser.js';
import { rule } from '../../grammar/rule.js';
import { type Change, slots } from '../../grammar/slots.js';
import { hasSymbol, isLooseSum, isPlainFraction, operandsOf } from '../../values/terms.js';
import { changedBy, discounted } from '../percentages/operations.js';
import { w } from './words.js';

/** An operator between phrases. The hyphen of "thirty-six" is none. */
function operatorSign(text: string, operator: Operator): Parser<Operator> {
  return keeping(
    aToken((token) => (token.text === text ? operator : undefined), 'sign'),
    ({ tokens }, start) =>
      tokens[start - 1]?.type !== 'word' ||
      tokens[start + 1]?.type !== 'word' ||
      tokens[start]?.spaced === true,
  );
}

export const isLoose = (expr: Expr): boolean =>
  !expr.enclosed && (expr.kind === 'binary' || expr.kind === 'negate');

const isPortion = (expr: Expr) => isCall(expr, 'percent', 'mixed') || isPlainFraction(expr);
const hasPercent = (expr: Expr) => contains(expr, (node) => isCall(node, 'percent'));

const addedShare = defineMention(
  'addedShare',
  'a fraction in words may be a share of the other term',
);

const partOfFormula = defineMention(
  'partOfFormula',
  'an operation in words may apply to a whole formula or to its nearest term',
);

/** In "30 less a third" and "a third plus a quarter of 24", the third may be of 30 or of 24. */
export function mayBeShareOf(part: Expr, whole: Expr): boolean {
  const areFractions = operandsOf(whole, '+', '-').every(
    (one) => isPlainFraction(one) || isCall(one, 'mixed'),
  );
  return part.kind === 'binary' && part.isSpoken === true && !areFractions;
}

/** Notation beside a word joins whole only if nothing in it binds more loosely than the word. */
export function joined(left: Expr, operator: Operator, right: Expr): Expr | undefined {
  if (/[-+]/.test(operator) && (mayBeShareOf(left, right) || mayBeShareOf(right, left))) {
    return enclose(addedShare(left, right));
  }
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
  if (!splits[operator]) return enclose(binary(left, operator, right));
  // A sum of numbers is read again term by term. A formula is not, so its readings would be lost.
  const cutsFormula = [left, right].some((side) => isLoose(side) && hasSymbol(side));
  return cutsFormula ? enclose(partOfFormula(left, right)) : undefined;
}

/** "80 increased by 15%" grows by 15% of 80; "80 increased by 15" by 15. */
export function changed(start: Expr, operator: '+' | '-', change: Expr): Expr | undefined {
  if (isLooseSum(change) && operator === '-') return undefined;
  if (!hasPercent(change) && !isPlainFraction(change)) return joined(start, operator, change);
  const isOneShare = isCall(change, 'percent') || isPlainFraction(change);
  return isLooseSum(start) || !isOneShare ? undefined : enclose(changedBy[operator](start, change));
}

/** In "12 ÷ 2 of 3", the "12 ÷ 2" is a division, not a fraction. */
const withoutDivisionSign = (parse: Parser<Expr>) =>
  keeping(
    parse,
    ({ tokens }, start, end) =>
      !tokens.slice(start, end).some(({ text }) => text === '÷' || text === ':'),
  );

export interface Levels {
  /** A power, or a share of one: "half of 3 squared". */
  tight: Parser<Expr>;
  sum: Parser<Expr>;
}

const applied = (operand: Expr, change: Change) => change(operand);

function tightLevel(operand: Parser<Expr>): Parser<Expr> {
  const signed = shared(() =>
    either(
      operand,
      rule([w.negativeSign, operand], (size) => (isLooseSum(size) ? undefined : negate(size))),
    ),
  );
  const toThePower = rule(
    [w.toThePower, signed],
    (exponent): Change =>
      (base) =>
        joined(base, '^', exponent),
  );
  const power = shared(() => chain(signed, either(slots.suffix, toThePower), applied));
  const tight: Parser<Expr> = shared(() =>
    either(
      power,
      rule([withoutDivisionSign(power), 'of', tight], (part, whole) =>
        isPortion(part) ? joined(part, '*', whole) : undefined,
      ),
      // "20% sobre 150" is a share of 150, and "20% over 150" an increase: neither divides.
      rule([power, [w.over, common.outOfWhole], power], (top, bottom) =>
        hasPercent(top) ? undefined : joined(top, '/', bottom),
      ),
    ),
  );
  return tight;
}

export function arithmeticOver(operand: Parser<Expr>): Levels {
  const tight = tightLevel(operand);
  const operation = (operators: Parser<Operator>, right: Parser<Expr>) =>
    rule(
      [operators, right],
      (operator, second): Change =>
        (first) =>
          joined(first, operator, second),
    );
  const than = table(w, { moreThan: '+', lessThanOperator: '-' });
  const comparative = (size: Expr, operator: '+' | '-', start: Expr) => {
    // "The greatest integer less than 5" subtracts nothing.
    const isDescription = contains(size, (node) => operationOf(node)?.describesMembers === true);
    return isLooseSum(start) || isDescription ? undefined : changed(start, operator, size);
  };

  const multiplying = either(
    table(w, { times: '*', dividedBy: '/' }),
    operatorSign('*', '*'),
    operatorSign('÷', '/'),
  );
  // "4 times 2 less than x" may take the whole comparison as its factor.
  const factor = shared(() => either(tight, rule([tight, than, tight], comparative)));
  const product = shared(() => chain(tight, operation(multiplying, factor), applied));

  const adding = either(
    table(w, { plus: '+', minus: '-' }),
    operatorSign('+', '+'),
    operatorSign('-', '-'),
  );
  const compared = shared(() => rule([product, than, product], comparative));
  const changing = rule(
    [',?', table(w, { increasedBy: '+', decreasedBy: '-' }), either(product, compared)],
    (operator, change): Change =>
      (start) =>
        changed(start, operator, change),
  );
  const discounting = rule(
    [w.discountedBy, product],
    (change): Change =>
      (start) =>
        isLooseSum(start) || isLooseSum(change) ? undefined : enclose(discounted(start, change)),
  );
  // In "50 plus 30 with a discount of 10%", the discount may be on the 30 alone.
  const addend = either(product, compared, rule([product, either(changing, discounting)], applied));
  const plainSum = shared(() =>
    chain(product, either(operation(adding, addend), changing, discounting), applied),
  );
  return {
    tight,
    sum: shared(() => either(plainSum, rule([plainSum, than, plainSum], comparative))),
  };
}

export const changeCommand = (): Parser<Clause[]> =>
  rule(
    [table(w, { increase: '+', decrease: '-' }), slots.term, w.byAmount, slots.term],
    (operator, start, change) => {
      const result = changed(start, operator, change);
      return result && askValue(result);
    },
  );
