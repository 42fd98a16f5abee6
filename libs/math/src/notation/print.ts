import { decimalText, isWhole, rationalText, terminatingPlaces } from '../exact/rational.js';
import { spend } from '../work-budget.js';
import { type Expr, type ExprOf, isCall } from './expression.js';
import type { DecimalMark } from './numerals.js';
import { contains, itemAt } from './tree.js';

/** How tightly each kind of expression holds together, loosest first. */
export const LEVEL = { relation: 0, sum: 1, product: 2, power: 3, atom: 4 };
const CONSTANTS = { pi: 'pi', e: 'e', i: 'i', infinity: '∞', ellipsis: '…' };
const POSTFIXES = new Map([
  ['factorial', '!'],
  ['percent', '%'],
  ['degrees', '°'],
]);

/** Plain notation, such as `3*x^2 - sqrt(2)/2`, that parses back to the same value. */
export function print(expr: Expr, mark: DecimalMark = '.'): string {
  spend(0.2);
  const at = (level: number, part: Expr) =>
    levelOf(part) < level ? `(${print(part, mark)})` : print(part, mark);
  const joined = (parts: Expr[]) =>
    parts.map((part) => print(part, mark)).join(mark === ',' ? '; ' : ', ');

  switch (expr.kind) {
    case 'number':
      return printNumber(expr, mark);
    case 'symbol':
    case 'unit':
      return expr.name;
    case 'constant':
      return CONSTANTS[expr.name];
    case 'negate':
      return `-${at(expr.operand.kind === 'negate' ? LEVEL.atom : LEVEL.product, expr.operand)}`;
    case 'binary':
      return printBinary(expr, at);
    case 'apply':
      return `${expr.name}${"'".repeat(expr.primes)}(${joined(expr.args)})`;
    case 'call':
      return printSpecialCall(expr, at) ?? `${expr.name}(${joined(expr.args)})`;
    case 'operation':
      return `${expr.operation.name}(${joined(expr.args)})`;
    case 'relation':
      return expr.operands
        .map((operand, index) => `${at(LEVEL.sum, operand)} ${expr.comparators[index] ?? ''}`)
        .join(' ')
        .trimEnd();
    case 'list':
      return expr.brackets.charAt(0) + joined(expr.items) + expr.brackets.charAt(1);
    case 'matrix':
      return `[${expr.rows.map((row) => `[${joined(row)}]`).join(', ')}]`;
  }
}

type PrintAt = (level: number, part: Expr) => string;

export function printNumber({ value, spelling }: ExprOf<'number'>, mark: DecimalMark): string {
  if (spelling?.radix) return `${value.n.toString(spelling.radix).toUpperCase()}_${spelling.radix}`;
  const places = spelling && terminatingPlaces(value);
  if (places === undefined) return rationalText(value);
  const written = spelling?.style === 'decimal' ? (spelling.places ?? 0) : 0;
  return decimalText(value, Math.max(places, written), mark);
}

function printBinary({ left, operator, right }: ExprOf<'binary'>, at: PrintAt): string {
  const rightAt = (level: number) => at(right.kind === 'negate' ? LEVEL.atom : level, right);
  switch (operator) {
    case '+':
      return `${at(LEVEL.sum, left)} + ${rightAt(LEVEL.sum)}`;
    case '-':
    case '±':
      return `${at(LEVEL.sum, left)} ${operator} ${rightAt(LEVEL.product)}`;
    case '*':
      if (right.kind === 'unit' && /\p{Sc}/u.test(right.name) && left.kind === 'number') {
        return `${right.name}${right.name.length > 1 ? ' ' : ''}${at(LEVEL.product, left)}`;
      }
      if (startsWithUnit(right)) return `${at(LEVEL.product, left)} ${at(LEVEL.product, right)}`;
      return `${at(LEVEL.product, left)}*${rightAt(LEVEL.power)}`;
    case '/':
      return `${at(LEVEL.product, left)}/${rightAt(LEVEL.power)}`;
    case '^':
      return `${at(LEVEL.atom, left)}^${at(LEVEL.atom, right)}`;
  }
}

function printSpecialCall({ name, args }: ExprOf<'call'>, at: PrintAt): string | undefined {
  const atom = (index: number) => at(LEVEL.atom, itemAt(args, index));
  const whole = (index: number) => at(LEVEL.relation, itemAt(args, index));
  const postfix = POSTFIXES.get(name);
  if (postfix) return atom(0) + postfix;
  if (name === 'mixed') return `${atom(0)} ${atom(1)}/${atom(2)}`;
  // Bars inside bars are hard to pair up.
  if (name === 'abs' && !contains(itemAt(args, 0), (node) => isCall(node, 'abs')))
    return `|${whole(0)}|`;
  if (name === 'root') return `${atom(0)}^(1/${atom(1)})`;
  if (name === 'log' && args.length === 2) return `log_${atom(1)}(${whole(0)})`;
  if (name === 'union') return args.map((_, index) => whole(index)).join(' ∪ ');
  return undefined;
}

function startsWithUnit(expr: Expr): boolean {
  return expr.kind === 'unit' || (expr.kind === 'binary' && startsWithUnit(expr.left));
}

export function levelOf(expr: Expr): number {
  if (expr.kind === 'relation') return LEVEL.relation;
  if (expr.kind === 'negate') return LEVEL.product;
  if (isCall(expr, 'mixed')) return LEVEL.sum;
  if (isCall(expr, 'root')) return LEVEL.power;
  if (expr.kind === 'number') {
    const isDecimal = expr.spelling && terminatingPlaces(expr.value) !== undefined;
    return isWhole(expr.value) || isDecimal ? LEVEL.atom : LEVEL.product;
  }
  if (expr.kind !== 'binary') return LEVEL.atom;
  if (expr.operator === '^') return LEVEL.power;
  return expr.operator === '*' || expr.operator === '/' ? LEVEL.product : LEVEL.sum;
}
