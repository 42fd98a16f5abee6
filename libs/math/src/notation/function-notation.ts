import { parseArguments, parseCommandArgument } from './brackets.js';
import { Cursor } from './cursor.js';
import { binary, call, enclose, type Expr, literal, symbol } from './expression.js';
import { parsePower, parseSigned, seesDivision, seesJuxtaposed } from './operators.js';
import { contains } from './tree.js';

const INVERTIBLE = ['sin', 'cos', 'tan'];

/** `sin(x)`, `sin 2x`, `sin^2 x`, `log_2 8`, `log2(8)`. A logarithm's base is its second argument. */
export function parseFunction(cursor: Cursor): Expr {
  const name = cursor.functionName() ?? cursor.reject();
  cursor.next();
  const base = name === 'log' ? parseLogarithmBase(cursor) : undefined;
  const exponent = cursor.accept('^') ? parseSigned(cursor, parseCommandArgument) : undefined;
  const args = cursor.sees('(') ? parseArguments(cursor) : [parseBareArgument(cursor)];
  // Books disagree on which of the two is the base in `log(a, b)`.
  if (name === 'log' && args.length > 1) cursor.reject();

  if (exponent?.kind === 'negate') {
    const isInverse = exponent.operand.kind === 'number' && exponent.operand.value.equals(1);
    return isInverse && INVERTIBLE.includes(name) ? call(`a${name}`, ...args) : cursor.reject();
  }
  if (name === 'cis') return exponent ? cursor.reject() : onUnitCircle(args);
  const value =
    name === 'cbrt'
      ? call('root', ...args, literal(3))
      : call(name, ...args, ...(base ? [base] : []));
  return exponent ? binary(value, '^', exponent) : value;
}

/** `cis θ` is short for `cos θ + i sin θ`. */
const onUnitCircle = (angle: Expr[]) =>
  enclose(binary(call('cos', ...angle), '+', binary(symbol('i'), '*', call('sin', ...angle))));

function parseLogarithmBase(cursor: Cursor): Expr | undefined {
  if (cursor.accept('_')) return parseCommandArgument(cursor);
  const [token, after] = [cursor.peek(), cursor.peek(1)];
  const argumentFollows = after?.text === '(' || after?.type === 'number';
  return token?.numeral && !token.spaced && argumentFollows
    ? parseCommandArgument(cursor)
    : undefined;
}

function parseBareArgument(cursor: Cursor): Expr {
  let argument = parseSigned(cursor, parsePower);
  while (seesJuxtaposed(cursor) && !cursor.functionName()) {
    const isSetApart = cursor.sees('(') || (cursor.peek()?.spaced && cursor.peek()?.span === 0);
    if (isSetApart && !extendsArgument(cursor)) return argument;
    argument = binary(argument, '*', parsePower(cursor));
  }
  const operator = seesDivision(cursor) ? '/' : cursor.sees('*') && '*';
  if (!operator || !cursor.startsOperand(1) || cursor.functionName(1)) return argument;
  const isAngleFraction =
    cursor.sees('/') &&
    cursor.peek(1)?.type === 'number' &&
    contains(argument, (node) => node.kind === 'constant');
  if (!isAngleFraction && !extendsArgument(cursor)) return argument;
  cursor.next();
  return binary(argument, operator, parsePower(cursor));
}

function extendsArgument(cursor: Cursor): boolean {
  return cursor.choose('where the argument of a function without brackets ends', [false, true]);
}

/** `√50`, `∛8`, `³√8`: with no bar over it, the sign may or may not cover the `x` of `√2x`. */
export function parseRadicalSign(cursor: Cursor): Expr {
  const written = cursor.accept('^') ? cursor.operand() : undefined;
  const degree = { '∛': 3, '∜': 4 }[cursor.next().text];
  const index = written ?? (degree === undefined ? undefined : literal(degree));

  const start = cursor.position;
  let radicand = parseSigned(cursor, () => cursor.operand());
  const next = cursor.peek();
  const runsOn = next?.spaced === false && (next.type === 'letter' || next.text === '^');
  if (runsOn && !radicand.enclosed && extendsArgument(cursor)) {
    cursor.position = start;
    radicand = parseBareArgument(cursor);
  }
  return index ? call('root', radicand, index) : call('sqrt', radicand);
}
