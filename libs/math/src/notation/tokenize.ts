import { spend } from '../work-budget.js';
import { stretchesOf } from './math-spans.js';
import { type DecimalMark, decimalMarksShown, type Numeral, readInRadix } from './numerals.js';
import { type Choose, likeliest } from './readings.js';
import { matchAt, scanNumber } from './scan-number.js';
import {
  COMMAND_ALIASES,
  COSMETIC_COMMANDS,
  FUNCTION_NAMES,
  GREEK_LETTERS,
  SIGNS,
  SIZING_COMMAND,
  SUBSCRIPTS,
  SUPERSCRIPTS,
  VULGAR_FRACTIONS,
} from './spellings.js';
import type { Token } from './token.js';

export interface TokenizeOptions {
  /** The firm convention of the text's language, if it has one. */
  decimalMark?: DecimalMark;
  /** Read every numeral in this base. */
  radix?: number;
  choose?: Choose;
}

const SPACE = /[\s~\u200b\ufeff]+/y;
const NUMBER_START = /\d|(?<![\p{L}\d.)])\.\d/uy;
const CLOCK = /(?:[01]?\d|2[0-3]):[0-5]\d(?![\d:]|[.,]\d)/y;
const ALPHANUMERIC = /[\da-z]+/iy;
const SUBSCRIPTED_DIGITS = /(\d[\dA-F]*|[A-F]+\d[\dA-F]*)(?:_\{?(\d\d?)\}|_(\d\d?)|([₀-₉]{1,2}))/y;
const PREFIXED_DIGITS = /0(?:x([\da-fA-F]{2,})|b([01]{2,}))\b/y;
const WORD = /(?:(?![ºªπΣⁿˣʸⁱₙₓ])[\p{L}\p{M}])+/uy;
const TEXT_COMMAND =
  /\\(?:text(?:bf|it|rm|normal)?|emph|mbox|math(?:rm|bf|it)|operatorname)\s*\{([^{}]*)\}/y;
const ENVIRONMENT = /\\(?:begin|end)\{[a-zA-Z]+\*?\}/y;
const COMMAND = /\\(?:[a-zA-Z]+|[^a-zA-Z])/y;
const SUPERSCRIPT_RUN = new RegExp(`[${SUPERSCRIPTS}]+`, 'y');
const SUBSCRIPT_RUN = new RegExp(`[${SUBSCRIPTS}]+`, 'y');
const SIGN = /\*\*|\+\/-|\.\.\.|->|[<>=]=|<>|(?<!\d)!=|(?:R|US)\$|[^]/uy;
const DEGREE_POWER = /\^\s*(?:\{\s*(?:\\circ|∘)\s*\}|\\circ)/y;
const RAISED_PRIMES = /\^\s*\{\s*(?:(?:\\prime|′)\s*)+\}/y;

/** Splits prose and notation alike into tokens. Only white space and cosmetic LaTeX are dropped. */
export function tokenize(source: string, options: TokenizeOptions = {}): Token[] {
  const scanner = new Scanner(source, options);
  let spans = 0;
  for (const { start, end, isMath } of stretchesOf(source)) {
    scanner.scan(start, end, isMath ? ++spans : 0);
  }
  return scanner.tokens;
}

class Scanner {
  readonly tokens: Token[] = [];
  private readonly choose: Choose;
  private mark: DecimalMark | undefined;
  private position = 0;
  private span = 0;
  private spaced = true;
  private bracketDepth = 0;

  constructor(
    private readonly source: string,
    private readonly options: TokenizeOptions,
  ) {
    this.choose = options.choose ?? likeliest;
  }

  scan(start: number, end: number, span: number): void {
    // Patterns must not see past the stretch: a closing `\)` would pass for a command.
    const text = this.source.slice(0, end);
    this.position = start;
    while (this.position < end) {
      spend(1);
      this.span = span;
      this.scanOne(text);
    }
  }

  private scanOne(text: string): void {
    const at = (pattern: RegExp) => matchAt(pattern, text, this.position);
    const character = text.charAt(this.position);
    let match: RegExpExecArray | null;
    if ((match = at(SPACE))) this.skip(match[0].length);
    else if (character === '\\') this.scanCommand(text);
    else if (this.scanBasedNumber(text)) return;
    else if ((match = at(CLOCK))) this.take('clock', match[0], match[0].length);
    else if (at(NUMBER_START)) this.scanDecimalNumber(text);
    else if ((match = at(DEGREE_POWER))) this.take('sign', '°', match[0].length);
    else if ((match = at(RAISED_PRIMES)))
      this.expand(match[0].replace(/[\^{}\s]/g, '').replace(/\\prime|′/g, "'"), match[0].length);
    else if ((match = at(SUPERSCRIPT_RUN))) this.expand(`^{${match[0]}}`, match[0].length);
    else if ((match = at(SUBSCRIPT_RUN))) this.expand(`_{${match[0]}}`, match[0].length);
    else if (VULGAR_FRACTIONS.includes(character)) {
      this.expand(`\\frac{${character.normalize('NFKC').replace('⁄', '}{')}}`, 1);
    } else if (!at(/(?:R|US)\$/y) && (match = at(WORD))) this.takeWord(match[0], match[0].length);
    else this.takeSign(at(SIGN)?.[0] ?? character);
  }

  private scanBasedNumber(text: string): boolean {
    const at = (pattern: RegExp) => matchAt(pattern, text, this.position) ?? [];
    const take = (written: string | undefined, digits: string | undefined, radix: number) => {
      const numeral = digits === undefined ? undefined : readInRadix(digits, radix);
      if (written && numeral) this.take('number', written, written.length, numeral);
      // A digit too large for the base leaves an unreadable word rather than a decimal number.
      else if (written) this.take('word', written, written.length);
      return written !== undefined;
    };
    if (this.options.radix !== undefined) {
      const [digits] = at(ALPHANUMERIC);
      return take(digits, digits, this.options.radix);
    }
    const [prefixed, hexadecimal, bits] = at(PREFIXED_DIGITS);
    if (prefixed) return take(prefixed, hexadecimal ?? bits, hexadecimal ? 16 : 2);
    const [written, digits, ...subscripts] = at(SUBSCRIPTED_DIGITS);
    return take(written, digits, Number(subscripts.join('').normalize('NFKC')));
  }

  private scanDecimalNumber(text: string): void {
    // `\frac12` takes its arguments a digit at a time.
    const [before, last] = [this.tokens.at(-2), this.tokens.at(-1)];
    const isBareArgument =
      last?.text === '\\frac' || (before?.text === '\\frac' && last?.text !== '{');
    const { numeral, length } = scanNumber(
      isBareArgument ? text.slice(0, this.position + 1) : text,
      this.position,
      {
        decimalMark: () => (this.mark ??= this.settleDecimalMark()),
        allowsDecimalComma: this.options.decimalMark !== '.',
        inBrackets: this.bracketDepth > 0,
        choose: this.choose,
      },
    );
    this.take('number', text.slice(this.position, this.position + length), length, numeral);
  }

  private settleDecimalMark(): DecimalMark {
    const convention = this.options.decimalMark;
    // Where the point is the convention, `2,5` is a list and shows nothing.
    if (convention === '.') return convention;
    const marks = new Set([...(convention ? [convention] : []), ...decimalMarksShown(this.source)]);
    const [only] = marks;
    if (only && marks.size === 1) return only;
    return this.choose('a point or comma may mark decimals or thousands', ['.', ',']);
  }

  private scanCommand(text: string): void {
    const at = (pattern: RegExp) => matchAt(pattern, text, this.position);
    const [wrapper, inner] = at(TEXT_COMMAND) ?? [];
    if (wrapper !== undefined && inner !== undefined) {
      const end = this.position + wrapper.length;
      const isProse = /^\\(?:text|emph|mbox)/.test(wrapper) || inner.trim().length > 1;
      this.spaced ||= isProse && !/^(?:st|nd|rd|th)$/.test(inner);
      this.scan(end - 1 - inner.length, end - 1, isProse ? 0 : this.span);
      this.position = end;
      return;
    }
    const name = (at(ENVIRONMENT) ?? at(COMMAND))?.[0] ?? '\\';
    const greek = GREEK_LETTERS.get(name);
    if (at(/\\(?:left|right)\./y)) this.skip(name.length + 1);
    else if (SIZING_COMMAND.test(name)) this.position += name.length;
    else if (COSMETIC_COMMANDS.has(name)) this.skip(name.length);
    else if (greek) this.take('letter', greek, name.length);
    else if (SIGNS.has(name) || /^\\[{}]$/.test(name)) this.takeSign(name);
    else if (name !== '\\sqrt' && isOperatorWord(name.slice(1))) {
      this.take('word', name.slice(1), name.length);
    } else this.take('command', COMMAND_ALIASES.get(name) ?? name, name.length);
  }

  private takeWord(word: string, length: number): void {
    const composed = word.normalize('NFC');
    if (composed.toLowerCase() === 'pi') this.take('sign', 'π', length);
    else if (composed === 'lím') this.take('word', 'lim', length);
    else this.take(/^[a-zA-Zα-ωΔ]$/.test(composed) ? 'letter' : 'word', composed, length);
  }

  private takeSign(written: string): void {
    const sign = SIGNS.get(written) ?? written;
    const isSetBrace = sign.startsWith('\\') || this.span === 0;
    if (/^[([⟨]$/.test(sign) || (sign.endsWith('{') && isSetBrace)) this.bracketDepth++;
    if (/^[)\]⟩]$/.test(sign) || (sign.endsWith('}') && isSetBrace)) this.bracketDepth--;
    this.bracketDepth = Math.max(0, this.bracketDepth);
    this.take('sign', sign, written.length);
    const token = this.tokens.at(-1);
    if (token && /^(?:×|✕|\\times)$/.test(written)) token.isCross = true;
  }

  /** Takes Unicode shorthand, such as `²`, as the tokens of the LaTeX that it stands for. */
  private expand(latex: string, length: number): void {
    const place = { start: this.position, end: this.position + length, span: this.span };
    tokenize(latex.normalize('NFKC')).forEach((token, index) => {
      this.tokens.push({ ...token, ...place, spaced: index === 0 && this.spaced });
    });
    this.position += length;
    this.spaced = false;
  }

  private take(type: Token['type'], text: string, length: number, numeral?: Numeral): void {
    const { position: start, spaced, span } = this;
    this.tokens.push({ type, text, numeral, start, end: start + length, spaced, span });
    this.position += length;
    this.spaced = false;
  }

  private skip(length: number): void {
    this.position += length;
    this.spaced = true;
  }
}

function isOperatorWord(word: string): boolean {
  return FUNCTION_NAMES.has(word) || ['lim', 'mod', 'bmod'].includes(word);
}
