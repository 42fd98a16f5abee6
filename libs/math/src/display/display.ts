import { type Expr, type ExprOf, isBinary, isCall } from '../notation/expression.js';
import type { DecimalMark } from '../notation/numerals.js';
import { LEVEL, levelOf, printNumber } from '../notation/print.js';
import { itemAt } from '../notation/tree.js';
import { spend } from '../work-budget.js';
import { LATEX_MARKS } from './latex-marks.js';
import type { Marks } from './marks.js';
import { TEXT_MARKS } from './text-marks.js';

export type Medium = 'text' | 'latex';

export interface DisplayOptions {
  medium?: Medium;
  mark?: DecimalMark;
  /** The caller's own way to write a node, such as a phrase in words. */
  special?: (node: Expr) => string | undefined;
  /** What was written before with these options. The lines of a working share most of their parts. */
  cache?: WeakMap<Expr, string>;
}

const POSTFIXES = { factorial: '!', percent: '%', degrees: '°' } as const;

/** Notation as a book prints it, such as `3x² - √2/2`, in Unicode text or in LaTeX. */
export function display(expr: Expr, options: DisplayOptions = {}): string {
  return new Typesetter(options).write(expr);
}

const isFraction = (expr: Expr): boolean =>
  isBinary(expr, '/') || (expr.kind === 'number' && levelOf(expr) === LEVEL.product);

const isSum = (expr: Expr) => isBinary(expr, '+', '-', '±');

/** The part that a product or a power starts or ends with. */
function edgeOf(expr: Expr, side: 'left' | 'right'): Expr {
  if (expr.kind === 'negate' && side === 'right') return edgeOf(expr.operand, side);
  if (expr.kind !== 'binary') return expr;
  const goesOn = expr.operator === '*' || (expr.operator === '^' && side === 'left');
  return goesOn ? edgeOf(expr[side], side) : expr;
}

const isWord = (expr: Expr) =>
  expr.kind === 'operation' || (expr.kind === 'symbol' && !/^.(?:_\w+|[₀-₉])?$/u.test(expr.name));

class Typesetter {
  private readonly marks: Marks;
  private readonly mark: DecimalMark;

  constructor(private readonly options: DisplayOptions) {
    this.marks = options.medium === 'latex' ? LATEX_MARKS : TEXT_MARKS;
    this.mark = options.mark ?? '.';
  }

  write(expr: Expr): string {
    const { cache, special } = this.options;
    let text = cache?.get(expr);
    if (text === undefined) {
      spend(0.2);
      text = special?.(expr) ?? this.node(expr);
      cache?.set(expr, text);
    }
    return text;
  }

  private get separator(): string {
    return this.mark === ',' ? '; ' : ', ';
  }

  private node(expr: Expr): string {
    const { marks } = this;
    switch (expr.kind) {
      case 'number':
        return isFraction(expr)
          ? marks.fraction(String(expr.value.n), String(expr.value.d))
          : marks.number(printNumber(expr, this.mark));
      case 'symbol':
        return marks.name(expr.name);
      case 'unit':
        return marks.unit(expr.name);
      case 'constant':
        return marks.constants[expr.name];
      case 'negate':
        return `-${this.unsigned(expr.operand, LEVEL.product)}`;
      case 'binary':
        return this.binary(expr);
      case 'apply':
        return marks.name(expr.name) + "'".repeat(expr.primes) + this.arguments(expr.args);
      case 'call':
        return this.specialCall(expr) ?? marks.functionName(expr.name) + this.arguments(expr.args);
      case 'operation':
        return marks.functionName(expr.operation.name) + this.arguments(expr.args);
      case 'relation':
        return expr.comparators.reduce(
          (line, comparator, index) =>
            `${line} ${marks.comparators[comparator]} ${this.at(LEVEL.sum, itemAt(expr.operands, index + 1))}`,
          this.at(LEVEL.sum, itemAt(expr.operands, 0)),
        );
      case 'list':
        return this.arguments(expr.items, expr.brackets);
      case 'matrix':
        return this.matrix(expr, '[]');
    }
  }

  private bracketed(expr: Expr): string {
    return this.marks.bracketed(this.write(expr));
  }

  private at(level: number, expr: Expr): string {
    return levelOf(expr) < level ? this.bracketed(expr) : this.write(expr);
  }

  /** An operand after a sign, where a minus of its own needs brackets. */
  private unsigned(expr: Expr, level: number): string {
    const text = this.at(level, expr);
    return text.startsWith('-') ? this.marks.bracketed(text) : text;
  }

  private arguments(parts: Expr[], brackets = '()'): string {
    const inside = parts.map((part) => this.write(part)).join(this.separator);
    return this.marks.bracketed(inside, brackets);
  }

  private matrix({ rows }: ExprOf<'matrix'>, brackets: string): string {
    const cells = rows.map((row) => row.map((entry) => this.write(entry)));
    return this.marks.matrix(cells, this.separator, brackets);
  }

  private binary(expr: ExprOf<'binary'>): string {
    const { left, operator, right } = expr;
    if (operator === '*') return this.product(left, right);
    if (operator === '/') return this.quotient(left, right);
    if (operator === '^') {
      const base = isCall(left, 'sqrt') ? this.bracketed(left) : this.at(LEVEL.atom, left);
      return this.marks.power(base, this.write(right));
    }
    // Brackets that the text put round a sum stay, until a step takes them away.
    const levelFor = (part: Expr) => (part.enclosed && isSum(part) ? LEVEL.product : LEVEL.sum);
    const isOpen = operator === '+' || isCall(right, 'mixed');
    const sign = operator === '±' ? this.marks.plusOrMinus : operator;
    const second = this.unsigned(right, isOpen ? levelFor(right) : LEVEL.product);
    const isBareSign = operator === '±' && left.kind === 'number' && left.value.n === 0n;
    return isBareSign
      ? sign + this.marks.gap(sign, '') + second
      : `${this.at(levelFor(left), left)} ${sign} ${second}`;
  }

  private product(left: Expr, right: Expr): string {
    const { marks } = this;
    const [first, second] = [this.at(LEVEL.product, left), this.unsigned(right, LEVEL.product)];
    const [end, start] = [edgeOf(left, 'right'), edgeOf(right, 'left')];
    if (start.kind === 'unit') {
      const isMoney = /\p{Sc}/u.test(start.name) && left.kind === 'number' && right === start;
      if (isMoney) return second + (start.name.length > 1 ? ' ' : '') + first;
      return marks.isStacked ? first + second : `${first} ${second}`;
    }
    const isSetApart = /^-?1$/.test(first) || (right.enclosed && isBinary(right, '*'));
    // The index of ⁵√x would pass for an exponent of what stands before it.
    const opensRaised = /^[⁰¹²³⁴-⁹]/.test(second);
    if (isSetApart || opensRaised || this.needsTimes(end, start) || start.kind === 'negate')
      return first + marks.times + second;
    if (isFraction(end) && !marks.isStacked) {
      const isAlone = left === end || (left.kind === 'negate' && left.operand === end);
      if (!isAlone) return first + marks.times + second;
      return `${left === end ? '' : '-'}${this.bracketed(end)}${marks.gap('', second)}${second}`;
    }
    return first + marks.gap(first, second) + second;
  }

  /** Side by side, these two would read as something else. */
  private needsTimes(end: Expr, start: Expr): boolean {
    if (start.kind === 'number' || isFraction(start) || isWord(start) || isWord(end)) return true;
    if (isCall(start, 'mixed', 'percent', 'degrees', 'factorial', 'root') && end.kind !== 'number')
      return true;
    if (start.kind === 'call' && start.name in POSTFIXES) return true;
    if ('name' in end && 'name' in start && end.kind === start.kind && end.kind !== 'call')
      return end.name === start.name;
    const isOpenEnded = isBinary(end, '^') && !this.endsInDigits(end);
    return end.kind === 'call' || end.kind === 'unit' || isOpenEnded || isCall(start, 'mixed');
  }

  private endsInDigits(power: Expr): boolean {
    return power.kind === 'binary' && levelOf(power.right) === LEVEL.atom
      ? power.right.kind === 'number'
      : false;
  }

  private quotient(top: Expr, bottom: Expr): string {
    const { marks } = this;
    const isNested = [top, bottom].some((part) =>
      isFraction(part.kind === 'negate' ? part.operand : part),
    );
    if (marks.isStacked && !isNested) return marks.fraction(this.write(top), this.write(bottom));
    if (isNested) {
      const level = marks.isStacked ? LEVEL.product : LEVEL.power;
      const below = isBinary(bottom, '*') ? this.bracketed(bottom) : this.unsigned(bottom, level);
      return this.at(level, top) + marks.dividedBy + below;
    }
    const above = this.at(LEVEL.product, top);
    const isLoose = isBinary(top, '*') && above.includes(marks.times);
    return marks.fraction(isLoose ? marks.bracketed(above) : above, this.at(LEVEL.power, bottom));
  }

  private specialCall({ name, args }: ExprOf<'call'>): string | undefined {
    const { marks } = this;
    const [first, second, ...rest] = args;
    if (!first) return undefined;
    switch (name) {
      case 'factorial':
      case 'percent':
      case 'degrees':
        return marks.postfix(this.at(LEVEL.atom, first), POSTFIXES[name]);
      case 'abs':
        return marks.bracketed(this.write(first), '||');
      case 'sqrt':
      case 'root':
        return marks.root(this.write(first), second && this.write(second));
      case 'ln':
        return isCall(first, 'abs') ? marks.functionName(name) + this.write(first) : undefined;
      case 'exp':
        return marks.power(marks.constants.e, this.write(first));
      case 'det':
        return first.kind === 'matrix' ? this.matrix(first, '||') : undefined;
    }
    if (!second) return undefined;
    switch (name) {
      case 'mixed': {
        const fraction = marks.fraction(this.write(second), this.write(itemAt(rest, 0)));
        return marks.mixed(this.write(first), fraction);
      }
      case 'log':
        return (
          marks.subscript(marks.functionName(name), this.write(second)) + this.bracketed(first)
        );
      case 'derivative':
        return marks.derivative(this.write(second)) + this.bracketed(first);
      case 'integral': {
        const bounds = rest.map((bound) => this.write(bound));
        return marks.integral(this.at(LEVEL.product, first), this.write(second), bounds);
      }
    }
    return undefined;
  }
}
