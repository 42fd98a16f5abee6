import { InputError } from '@quaestio/contracts';
import type { Token } from './tokens.js';

/** How many tokens may be read again or made by macros: a fixed allowance, and some for each of the source's. */
const ALLOWANCE = 200_000;
const GROWTH = 12;
const LONGEST_OPTION = 400;

/** The tokens that are still to be read, and the arguments that they form. */
export class TokenStream {
  /** The next token is the last. */
  private readonly stack: Token[];
  private budget: number;

  constructor(tokens: readonly Token[]) {
    this.stack = tokens.toReversed();
    this.budget = ALLOWANCE + GROWTH * tokens.length;
  }

  take(): Token | undefined {
    return this.stack.pop();
  }

  peek(): string | undefined {
    return this.stack.at(-1)?.text;
  }

  putBack(tokens: readonly Token[]): void {
    this.spend(tokens.length + 1);
    for (const token of tokens.toReversed()) this.stack.push(token);
  }

  clear(): void {
    this.stack.length = 0;
  }

  spend(tokens: number): void {
    this.budget -= tokens;
    if (this.budget >= 0) return;
    throw new InputError('text', 'has LaTeX macros that expand too far; give its PDF instead');
  }

  /** Takes the next token that is no space, if it is this one. */
  accept(text: string): boolean {
    const at = this.stack.length - (this.peek() === ' ' ? 2 : 1);
    if (this.stack[at]?.text !== text) return false;
    this.stack.length = at;
    return true;
  }

  /** A group without its braces, or one token. */
  argument(): Token[] {
    while (this.peek() === ' ') this.take();
    if (this.accept('{')) return this.until('}');
    return this.peek() === '}' ? [] : this.stack.splice(-1);
  }

  /** An argument in brackets, if one comes next. */
  option(open = '[', close = ']'): Token[] | undefined {
    const at = this.stack.length - (this.peek() === ' ' ? 2 : 1);
    if (this.stack[at]?.text !== open) return undefined;
    const ahead = this.stack.slice(Math.max(0, at - LONGEST_OPTION), at);
    if (!ahead.some(({ text }) => text === close)) return undefined;
    this.accept(open);
    return this.until(close);
  }

  /** Takes arguments by a signature: `s` is a star, `o` an option and `m` a group. */
  skip(signature: string): void {
    for (const kind of signature) {
      if (kind === 's') this.accept('*');
      else if (kind === 'o') this.option();
      else this.argument();
    }
  }

  /** Takes a length written with no braces, as in `\vskip 2cm`. */
  skipLength(): void {
    const ahead = this.stack.slice(-30).reverse();
    const written = ahead.map(({ text }) => (text.length > 1 ? '§' : text)).join('');
    const length = /^ ?=? ?[-+]?[\d.,]* ?(?:true)?(?:pt|cm|mm|in|em|ex|mu|§)/.exec(written);
    this.stack.length -= length?.[0].length ?? 0;
  }

  /** The tokens before a closing one that is outside any group. It is taken too. */
  until(close: string): Token[] {
    const tokens: Token[] = [];
    let depth = 0;
    for (let token; (token = this.take()) && (depth > 0 || token.text !== close);) {
      if (token.text === '{') depth++;
      else if (token.text === '}') depth--;
      tokens.push(token);
    }
    return tokens;
  }
}
