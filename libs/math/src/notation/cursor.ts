import { fail } from '../math-error.js';
import { spend } from '../work-budget.js';
import type { Expr } from './expression.js';
import { type Choose, likeliest } from './readings.js';
import { FUNCTION_NAMES } from './spellings.js';
import type { Token } from './token.js';

export interface ParseOptions {
  /** Is `name(…)` a function applied, rather than a product? By default f, g and h are. */
  isFunction?: (name: string) => boolean;
  /** Does the text define it? Then `(f + g)(2)` applies two functions. */
  isDefined?: (name: string) => boolean;
  /** Is this lone letter also a word or a unit? Then `2 m` ends before it, unlike `2m`. */
  isWord?: (letter: string) => boolean;
  /** Offer `[x]` as the floor of x too. */
  doubtsSquareBrackets?: boolean;
  choose?: Choose;
}

const MAX_DEPTH = 120;
const MAX_TOKENS = 3000;
const PREFIXES = new Set([
  '-',
  '+',
  '±',
  '(',
  '[',
  '{',
  '\\{',
  '|',
  '‖',
  '⌊',
  '⌈',
  '⟨',
  '√',
  '∛',
  '∜',
]);
const OPERANDS = new Set(['π', '∞', '∅', '…', '□', '∫', '∑', '∏']);
const OPERAND_COMMANDS = /^\\(?:frac|sqrt|binom|boxed|overline|bar|vec|begin\{\w*matrix\})$/;

/** A position in a list of tokens, with the state that the parsing functions share. */
export class Cursor {
  readonly choose: Choose;
  /** Inside `|…|` a bar closes; inside an integral, `dx` does. */
  inBars = false;
  inIntegral = false;
  private readonly origin: number;
  private depth = 0;

  constructor(
    readonly tokens: readonly Token[],
    public position: number,
    readonly options: ParseOptions,
    private readonly parseOperand: (cursor: Cursor) => Expr,
  ) {
    this.choose = options.choose ?? likeliest;
    this.origin = position;
  }

  peek(offset = 0): Token | undefined {
    return this.tokens[this.position + offset];
  }

  /** Do these texts come next, in order? */
  sees(...texts: string[]): boolean {
    return texts.every((text, offset) => this.peek(offset)?.text === text);
  }

  next(): Token {
    spend(1);
    if (this.position - this.origin > MAX_TOKENS) {
      fail('budget', `an expression has more than ${MAX_TOKENS} symbols`);
    }
    return this.tokens[this.position++] ?? fail('notation', 'the expression ends too soon');
  }

  accept(...texts: string[]): boolean {
    const found = this.sees(...texts);
    if (found) this.position += texts.length;
    return found;
  }

  expect(text: string): void {
    if (!this.accept(text)) this.reject();
  }

  reject(): never {
    const token = this.peek();
    return fail('notation', token ? `unexpected "${token.text}"` : 'the expression ends too soon');
  }

  nested<Result>(parse: () => Result): Result {
    if (++this.depth > MAX_DEPTH) fail('budget', 'an expression is nested too deeply');
    const result = parse();
    this.depth--;
    return result;
  }

  /** Operators join operands, which hold operators in turn. The grammar recurses through here. */
  operand(): Expr {
    return this.parseOperand(this);
  }

  isFunction(name: string): boolean {
    return this.options.isFunction?.(name) ?? ['f', 'g', 'h'].includes(name);
  }

  functionName(offset = 0): string | undefined {
    const token = this.peek(offset);
    return token?.type === 'word' ? FUNCTION_NAMES.get(token.text.toLowerCase()) : undefined;
  }

  /** Looks past signs and brackets, so that "2 + the root" or "5 (base 6)" ends before the prose. */
  startsOperand(offset = 0): boolean {
    for (let ahead = offset; ahead < offset + 2 * MAX_DEPTH; ahead++) {
      const token = this.peek(ahead);
      if (!token) return false;
      if (token.type === 'number' || token.type === 'letter') return true;
      if (token.text === '\\begin{array}') return ahead > offset;
      if (token.type === 'command') return OPERAND_COMMANDS.test(token.text);
      if (token.text === 'lim' || OPERANDS.has(token.text)) return true;
      if (token.text.endsWith('{') && this.peek(ahead + 1)?.text.endsWith('}')) return true;
      if (this.functionName(ahead)) {
        if (/^[_^]$/.test(this.peek(ahead + 1)?.text ?? '')) return true;
      } else if (!PREFIXES.has(token.text)) return this.seesRootIndex(ahead);
    }
    return fail('budget', 'an expression is nested too deeply');
  }

  /** The small 3 of `³√8`. */
  seesRootIndex(offset = 0): boolean {
    return this.peek(offset)?.text === '^' && this.peek(offset + 4)?.text === '√';
  }
}
