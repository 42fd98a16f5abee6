import { unknownMarkup } from '../layer/doubts.js';
import { romanOf } from '../layer/roman.js';
import { DEFINERS } from './definitions.js';
import { type Macro, Scopes } from './scopes.js';
import { TokenStream } from './token-stream.js';
import { isCommand, sourceOf, type Token, tokensOf } from './tokens.js';

const DEEPEST_MACRO = 24;

/** Past z, a letter is doubled. */
const letterOf = (count: number) =>
  String.fromCharCode(97 + ((count + 25) % 26)).repeat(Math.min(9, Math.ceil(count / 26)));

const NUMERALS = new Map<string, (count: number) => string>([
  ['\\arabic', String],
  ['\\alph', letterOf],
  ['\\Alph', (count) => letterOf(count).toUpperCase()],
  ['\\roman', romanOf],
  ['\\Roman', (count) => romanOf(count).toUpperCase()],
]);
const COUNTING = /^\\(?:(?:ref)?step|set|addto)counter$/;
const CONDITIONAL = /^\\if(?!f$|thenelse$)/;

/** A source's tokens with its own macros, counters and switches worked out. Nothing else is run. */
export class Expander {
  readonly stream: TokenStream;
  readonly scopes = new Scopes();
  private readonly counters = new Map<string, number>();
  /** From an unknown command, for the groups that follow it as its arguments. */
  private argumentDoubt: string | undefined;

  constructor(tokens: readonly Token[]) {
    this.stream = new TokenStream(tokens);
  }

  next(): Token | undefined {
    for (let token; (token = this.stream.take());) {
      if (isCommand(token) && this.expands(token)) continue;
      const doubt = token.doubt ?? this.scopes.doubt;
      if (token.text === '{') this.scopes.enter(this.argumentDoubt);
      this.argumentDoubt = token.text === '}' ? this.scopes.leave() : undefined;
      return doubt ? { ...token, doubt } : token;
    }
    return undefined;
  }

  distrustArguments(doubt: string): void {
    this.argumentDoubt = doubt;
  }

  /** Puts a macro's body in place of its use, if there is such a macro. */
  call(name: string, use: Token): boolean {
    const macro = this.scopes.macro(name);
    if (!macro || use.depth >= DEEPEST_MACRO) return false;
    const doubt = macro.doubt ?? use.doubt;
    const values = this.argumentsOf(macro);
    const { body } = macro;
    const tokens: Token[] = [];
    for (let index = 0; index < body.length; index++) {
      const token = body[index] as Token;
      const value = token.text === '#' ? values[Number(body[++index]?.text) - 1] : undefined;
      if (value) this.stream.spend(value.length);
      if (value) for (const one of value) tokens.push(one);
      else tokens.push({ ...token, line: use.line, depth: use.depth + 1, doubt });
    }
    if (macro.doubt) this.stream.putBack([{ ...use, text: '', doubt }, ...tokens]);
    else this.stream.putBack(tokens);
    return true;
  }

  count(name: string): number {
    return this.counters.get(name) ?? 0;
  }

  setCount(name: string, count: number): void {
    this.counters.set(name, count);
  }

  private argumentsOf({ arity, fallback }: Macro): Token[][] {
    return Array.from({ length: arity }, (_value, index) =>
      index === 0 && fallback ? (this.stream.option() ?? fallback) : this.stream.argument(),
    );
  }

  private expands(token: Token): boolean {
    const { text } = token;
    if (!token.isBuiltIn && this.call(text, token)) return true;
    const [definer, numeral] = [DEFINERS.get(text), NUMERALS.get(text)];
    if (definer) definer(this.stream, this.scopes, text);
    else if (numeral) {
      const written = numeral(this.count(sourceOf(this.stream.argument())));
      this.stream.putBack(tokensOf(written).map((one) => ({ ...token, text: one.text })));
    } else if (COUNTING.test(text)) this.changeCounter(text);
    else if (CONDITIONAL.test(text)) this.openConditional(text);
    else if (text === '\\else') this.passElse();
    else if (text === '\\fi') this.scopes.conditions.pop();
    else return false;
    return true;
  }

  private changeCounter(command: string): void {
    const name = sourceOf(this.stream.argument());
    const isStep = command.includes('step');
    const written = isStep ? '1' : sourceOf(this.stream.argument());
    const other = /^\\value\{(\w+)\}$/.exec(written)?.[1];
    const amount = other ? this.count(other) : Math.trunc(Number(written)) || 0;
    this.setCount(name, command === '\\setcounter' ? amount : this.count(name) + amount);
    for (const child of isStep ? this.counters.keys() : []) {
      if (sourceOf(this.scopes.macro(`parent ${child}`)?.body) === name) this.setCount(child, 0);
    }
  }

  /** Both branches of a test that is not known are read, in doubt. */
  private openConditional(command: string): void {
    const { conditions } = this.scopes;
    if (command === '\\iffalse' && this.skipBranch() === '\\fi') return;
    const isKnown = command === '\\iffalse' || command === '\\iftrue';
    conditions.push(isKnown ? conditions.at(-1) : unknownMarkup(command));
  }

  private passElse(): void {
    const { conditions } = this.scopes;
    if (conditions.length === 0 || conditions.at(-1) !== undefined) return;
    this.skipBranch();
    conditions.pop();
  }

  private skipBranch(): string | undefined {
    let depth = 0;
    for (let token; (token = this.stream.take());) {
      if (CONDITIONAL.test(token.text)) depth++;
      else if (depth === 0 && ['\\else', '\\fi'].includes(token.text)) return token.text;
      else if (token.text === '\\fi') depth--;
    }
    return undefined;
  }
}
