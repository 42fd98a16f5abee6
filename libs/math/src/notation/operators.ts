import { isWhole } from '../exact/rational.js';
import { Cursor } from './cursor.js';
import { binary, call, type Comparator, type Expr, isCall, literal, negate } from './expression.js';
import type { Token } from './token.js';

const COMPARATORS: readonly Comparator[] = ['=', '≠', '<', '≤', '>', '≥', '≈', '∈'];
const SET_OPERATIONS = new Map([
  ['∪', 'union'],
  ['∩', 'intersection'],
  ['∖', 'setminus'],
]);

/** An expression, or a chain of comparisons between expressions. */
export function parseRelation(cursor: Cursor): Expr {
  const first = parseSetOperations(cursor);
  if (cursor.accept('≡')) return call('congruent', first, parseSum(cursor), parseModulus(cursor));
  if (cursor.sees('\\pmod')) return call('mod', first, parseModulus(cursor));

  const operands = [first];
  const comparators: Comparator[] = [];
  for (;;) {
    const comparator = COMPARATORS.find((candidate) => cursor.sees(candidate));
    if (!comparator || !cursor.startsOperand(1)) break;
    cursor.next();
    comparators.push(comparator);
    operands.push(parseSetOperations(cursor));
  }
  return comparators.length > 0 ? { kind: 'relation', comparators, operands } : first;
}

function parseModulus(cursor: Cursor): Expr {
  if (cursor.accept('\\pmod')) return cursor.operand();
  cursor.expect('(');
  cursor.expect('mod');
  const modulus = parseSum(cursor);
  cursor.expect(')');
  return modulus;
}

function parseSetOperations(cursor: Cursor): Expr {
  let left = parseSum(cursor);
  for (;;) {
    const name = SET_OPERATIONS.get(cursor.peek()?.text ?? '');
    if (!name) return left;
    cursor.next();
    left = call(name, left, parseSum(cursor));
  }
}

export function parseSum(cursor: Cursor): Expr {
  let left = parseProduct(cursor);
  let termCount = 1;
  for (;;) {
    if (cursor.sees('mod') || cursor.sees('bmod')) {
      const whole =
        termCount === 1 || cursor.choose('how much of a sum "mod" takes', [true, false]);
      cursor.next();
      const modulus = parsePower(cursor);
      if (whole || left.kind !== 'binary') left = call('mod', left, modulus);
      else left = { ...left, right: call('mod', left.right, modulus) };
      if (cursor.sees('*') || cursor.sees('/')) cursor.reject();
    }
    const operator = (['+', '-', '±'] as const).find((sign) => cursor.sees(sign));
    if (!operator || !cursor.startsOperand(1)) return left;
    cursor.next();
    left = binary(left, operator, parseProduct(cursor));
    termCount++;
  }
}

export function parseProduct(cursor: Cursor): Expr {
  let left = parseSigned(cursor, parsePower);
  for (;;) {
    if (seesJuxtaposed(cursor)) left = binary(left, '*', parsePower(cursor));
    else if (!cursor.startsOperand(1)) return left;
    else if (cursor.sees('*')) left = parseMultiplication(cursor, left);
    else if (seesDivision(cursor)) left = parseDivision(cursor, left);
    else return left;
  }
}

function parseMultiplication(cursor: Cursor, left: Expr): Expr {
  const { isCross } = cursor.next();
  const right = parseSigned(cursor, parsePower);
  return { kind: 'binary', operator: '*', left, right, ...(isCross && { isCross }) };
}

function parseDivision(cursor: Cursor, left: Expr): Expr {
  const isColon = cursor.sees(':');
  const right = parseDivisor(cursor);
  return { kind: 'binary', operator: '/', left, right, ...(isColon && { isColon }) };
}

export function seesDivision(cursor: Cursor): boolean {
  if (cursor.sees('/') || cursor.sees('÷')) return true;
  // Unlike punctuation, the colon of `12 : 4` has the same spacing on both sides.
  return cursor.sees(':') && cursor.peek()?.spaced === cursor.peek(1)?.spaced;
}

function parseDivisor(cursor: Cursor): Expr {
  const sign = cursor.next();
  let divisor = parseSigned(cursor, parsePower);
  // In `1/2 ÷ 3/4` the slash makes a fraction. With a spaced slash for `÷`, it only may.
  const fractionFollows = cursor.sees('/') && !cursor.peek()?.spaced;
  if (
    fractionFollows &&
    (sign.text !== '/' || (sign.spaced && cursor.choose('what a slash divides', [true, false])))
  ) {
    cursor.next();
    divisor = binary(divisor, '/', parsePower(cursor));
  }
  const powerOfTenFollows = cursor.sees('*', '10', '^') && divisor.kind === 'number';
  if (
    powerOfTenFollows &&
    cursor.choose('a power of ten may belong to the divisor', [false, true])
  ) {
    cursor.next();
    divisor = binary(divisor, '*', parsePower(cursor));
  }
  const ambiguity =
    'a product after a division sign, as in 6 ÷ 2(1 + 2), may be the divisor or not';
  while (seesJuxtaposed(cursor) && cursor.choose(ambiguity, [false, true])) {
    divisor = binary(divisor, '*', parsePower(cursor));
  }
  return divisor;
}

export function parseSigned(cursor: Cursor, parseUnsigned: (cursor: Cursor) => Expr): Expr {
  const signed = () => cursor.nested(() => parseSigned(cursor, parseUnsigned));
  if (cursor.accept('-')) return negate(signed());
  if (cursor.accept('±')) return binary(literal(0), '±', signed());
  return cursor.accept('+') ? signed() : parseUnsigned(cursor);
}

/** Does a factor follow with no sign, as in `2x` or `(a)(b)`? */
export function seesJuxtaposed(cursor: Cursor): boolean {
  const [previous, token] = [cursor.peek(-1), cursor.peek()];
  if (!previous || !token || token.span !== previous.span) return false;
  if (/^[-+±…^]$/.test(token.text) || (cursor.inBars && /^[|‖]$/.test(token.text))) return false;
  if (cursor.inIntegral && seesDifferential(cursor)) return false;
  // `(2)3` is a product, but `x2` may be a lost superscript and `2 3` a list.
  if (token.type === 'number') return previous.text === ')' && !token.spaced;
  const isWord = ({ type, text, spaced }: Token) =>
    type === 'letter' && spaced && cursor.options.isWord?.(text);
  const isExponential = token.text === 'e' && cursor.peek(1)?.text === '^';
  if (token.spaced && token.span === 0 && ((isWord(token) && !isExponential) || isWord(previous)))
    return false;
  return cursor.startsOperand();
}

export function seesDifferential(cursor: Cursor): boolean {
  return cursor.sees('d') && cursor.peek(1)?.type === 'letter';
}

export function parsePower(cursor: Cursor): Expr {
  const base = parsePostfixes(cursor, cursor.operand());
  if (!cursor.sees('^') && !cursor.sees('**')) return base;
  // The small 3 of `2³√8` may belong to the root.
  if (
    cursor.seesRootIndex() &&
    cursor.peek()?.start === cursor.peek(2)?.start &&
    !cursor.peek(4)?.spaced
  )
    cursor.reject();
  const isCaret = cursor.next().text === '^';
  if (cursor.sees('{')) return parsePostfixes(cursor, binary(base, '^', cursor.operand()));

  const exponent = cursor.nested(() => parseSigned(cursor, parsePower));
  return binary(base, '^', isCaret ? widenExponent(cursor, base, exponent) : exponent);
}

/** People type `e^2x` and `8^1/3` for exponents that, strictly, end after the first number. */
function widenExponent(cursor: Cursor, base: Expr, exponent: Expr): Expr {
  const [last, token] = [cursor.peek(-1), cursor.peek()];
  if (last?.type !== 'number' || !token || token.spaced || token.span !== 0) return exponent;
  const isFixedBase = base.kind === 'number' || (base.kind === 'symbol' && base.name === 'e');
  const widens = () => cursor.choose('where an exponent without brackets ends', [false, true]);
  if (token.type === 'letter' && isFixedBase && widens()) {
    return binary(exponent, '*', parsePower(cursor));
  }
  const fractionFollows =
    token.text === '/' && cursor.peek(1)?.type === 'number' && cursor.peek(2)?.text !== '^';
  if (fractionFollows && (isFixedBase || last.text === '1') && widens()) {
    cursor.next();
    return binary(exponent, '/', cursor.operand());
  }
  return exponent;
}

function parsePostfixes(cursor: Cursor, operand: Expr): Expr {
  // LaTeX prints no space before the sign.
  if (cursor.sees('!') && (!cursor.peek()?.spaced || cursor.peek()?.span !== 0)) {
    // `5!!` is the double factorial, not a factorial taken twice.
    if (isCall(operand, 'factorial') && !operand.enclosed) cursor.reject();
    cursor.next();
    return parsePostfixes(cursor, call('factorial', operand));
  }
  if (cursor.accept('°')) return call('degrees', withMinutes(cursor, operand));
  if (!cursor.sees('%')) return operand;
  // In `7 % (3)` and `7 % -3` it would be a programmer's remainder.
  const isSignedOperand = cursor.peek(1)?.text === '-' && cursor.peek(2)?.spaced === false;
  if (cursor.peek()?.spaced && (isSignedOperand || cursor.peek(1)?.text === '(')) cursor.reject();
  cursor.next();
  return call('percent', operand);
}

/** The 30′ 15″ of 12° 30′ 15″, added to its whole degrees. */
function withMinutes(cursor: Cursor, degrees: Expr): Expr {
  const sixtieths = (marks: string[]) => {
    const value = cursor.peek()?.numeral?.value;
    const isMarked = marks.every((mark, offset) => cursor.peek(offset + 1)?.text === mark);
    if (!value?.lt(60) || !isMarked || cursor.peek(marks.length + 1)?.text === "'")
      return undefined;
    cursor.position += marks.length + 1;
    return value.div(60);
  };
  const minutes = degrees.kind === 'number' && isWhole(degrees.value) && sixtieths(["'"]);
  if (!minutes) return degrees;
  const seconds = sixtieths(["'", "'"]) ?? sixtieths(['"']) ?? sixtieths(['″']);
  return literal(degrees.value.add(minutes).add(seconds?.div(60) ?? 0));
}
