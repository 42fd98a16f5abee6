import { InputError } from '@quaestio/contracts';
import { DOUBTS, unknownMarkup } from '../layer/doubts.js';
import type { Line, Role } from '../layer/line.js';
import { textRun } from '../layer/run.js';
import { scriptText } from '../layer/script-text.js';
import { beginning, ending } from './definitions.js';
import { Expander } from './expander.js';
import { formulaRuns } from './formula.js';
import { LineWriter } from './line-writer.js';
import { ENTRY, LIST_DEFAULTS, Lists } from './lists.js';
import { DISPLAYS } from './math-commands.js';
import {
  ACCENTS,
  BLANK,
  BREAKS,
  LENGTHS,
  PICTURES,
  PLACING,
  PRINTED,
  SILENT,
  SOLUTIONS,
  TABLES,
} from './text-commands.js';
import { isCommand, sourceOf, type Token, tokensOf } from './tokens.js';

const OPENING =
  /^[ \t]*\\(?:documentclass\b|begin\{(?:document|questions|parts|enumerate|tasks)\})/m;

/** Commands that are shorthand for others. */
const SHORTHANDS = String.raw`
\def\footnote#1{ (#1)}\def\num#1{#1}\def\enquote#1{“#1”}
\def\centerline#1{\par#1\par}\def\caption#1{\par#1\par}\def\url#1{#1}\def\paragraph#1{\par#1 }
\def\title#1{\gdef\maketitle{\section{#1}}}\def\maketitle{}\def\hphantom#1{\phantom{#1}}`;

const DEEPEST_ARGUMENT = 100;
/** Marks the end of an argument that is being read. */
const STOP = '\\end of argument';

export const isLatex = (text: string) => OPENING.test(text) && !/^\s*```/m.test(text);

/** The lines that a LaTeX source prints. It reads no other file, and runs nothing. */
export function latexLines(source: string): Line[] {
  const tokens = tokensOf(source.replace(/\r\n?/g, '\n'));
  return new Reader(tokensOf(LIST_DEFAULTS + SHORTHANDS).concat(tokens)).lines();
}

class Reader {
  private readonly expander: Expander;
  private readonly lists: Lists;
  private writer = new LineWriter();
  private tables = 0;
  private depth = 0;
  private isOver = false;
  /** The answers to the blanks of the entry that is open. */
  private blanks: Token[][] = [];

  constructor(tokens: readonly Token[]) {
    this.expander = new Expander(tokens);
    this.lists = new Lists(this.expander);
  }

  lines(): Line[] {
    this.read();
    this.endEntry();
    return this.writer.lines;
  }

  private get stream() {
    return this.expander.stream;
  }

  private read(): void {
    for (let token; !this.isOver && (token = this.expander.next()) && token.text !== STOP;) {
      if (token.isVerbatim && token.text.startsWith('\n')) this.writer.code(token.text, token.line);
      else if (token.isVerbatim) this.write(token.text, token);
      else if (isCommand(token)) this.command(token);
      else if (token.text === '$') this.dollar(token);
      else if (token.text === '&') this.write('\t', token);
      else if (!/^[{}]$/.test(token.text)) this.write(PRINTED.get(token.text) ?? token.text, token);
    }
  }

  private readArgument(tokens: readonly Token[]): void {
    if (++this.depth > DEEPEST_ARGUMENT)
      throw new InputError('text', `has LaTeX commands nested over ${DEEPEST_ARGUMENT} deep`);
    this.stream.putBack([...tokens, { text: STOP, line: 0, depth: 0 }]);
    this.read();
    this.depth--;
  }

  /** Reads an argument as lines of their own. */
  private readApart(tokens: readonly Token[], role?: Role): void {
    const outer = this.writer.role;
    this.writer.endLine();
    this.writer.breakParagraph();
    this.writer.role = outer ?? role;
    this.readArgument(tokens);
    this.writer.breakParagraph();
    this.writer.role = outer;
  }

  /** What an argument prints. Its doubts are written where it stands. */
  private textOf(tokens: readonly Token[], at: Token): string {
    const outer = this.writer;
    const inner = (this.writer = new LineWriter());
    this.readArgument(tokens);
    inner.endLine();
    this.writer = outer;
    const doubt = inner.lines.flatMap(({ runs }) => runs).find((run) => run.doubt)?.doubt;
    if (doubt) this.write('', at, doubt);
    return inner.lines.map(({ text }) => text).join(' ');
  }

  private write(text: string, { line, doubt: own }: Token, doubt = own): void {
    this.writer.write(textRun(text, text === ' ' ? undefined : doubt), line);
  }

  private dollar(token: Token): void {
    const isDisplay = this.stream.peek() === '$';
    if (isDisplay) this.stream.take();
    this.formula(token, '$', isDisplay);
    if (isDisplay) this.stream.accept('$');
  }

  private formula({ line }: Token, close: string, isDisplay: boolean, rows?: string): void {
    if (isDisplay && this.tables === 0) this.writer.breakLine();
    for (const run of formulaRuns(this.expander, close, rows)) this.writer.write(run, line);
    if (isDisplay && this.tables === 0) this.writer.breakLine();
  }

  private command(token: Token): void {
    const { text } = token;
    const { stream, writer } = this;
    const [printed, accent] = [PRINTED.get(text), ACCENTS.get(text)];
    if (printed !== undefined) this.write(printed, token);
    else if (accent) this.write(this.textOf(stream.argument(), token) + accent, token);
    else if (/^\\(?:text)?color$/.test(text)) this.colour(token);
    else if (SILENT.has(text)) stream.skip(SILENT.get(text) ?? '');
    else if (LENGTHS.has(text)) stream.skipLength();
    else if (BREAKS.has(text)) {
      stream.skip(BREAKS.get(text) ?? '');
      writer.breakLine();
    } else if (ENTRY.test(text) && this.lists.open.length > 0) this.entry(token);
    else if (/^\\(?:(?:sub){0,2}section|chapter|part)$/.test(text)) {
      stream.skip('so');
      this.readApart(stream.argument(), 'title');
    } else this.particularCommand(token);
  }

  private particularCommand(token: Token): void {
    const { stream, writer } = this;
    switch (token.text) {
      case '\\par':
        // Inside a list, a new paragraph still belongs to its entry.
        return this.lists.open.length > 0 ? writer.breakLine() : writer.breakParagraph();
      case '\\begin':
        return this.begin(sourceOf(stream.argument()), token);
      case '\\end':
        return this.end(sourceOf(stream.argument()), token);
      case '\\(':
        return this.formula(token, '\\)', false);
      case '\\[':
        return this.formula(token, '\\]', true);
      case '\\ensuremath':
        stream.putBack([...stream.argument(), { ...token, text: '\\)' }]);
        return this.formula(token, '\\)', false);
      case '\\@note':
        return this.theoremNote(token);
      case '\\hspace':
      case '\\phantom':
        stream.skip('sm');
        return this.write('\t', token);
      case '\\rule':
        stream.skip('omm');
        return this.write(BLANK, token);
      case '\\underline':
        return this.underline(token);
      case '\\fillin':
      case '\\answerline':
        this.blanks.push(stream.option() ?? []);
        stream.option();
        return this.write(token.text === '\\fillin' ? BLANK : '', token);
      case '\\textsuperscript':
        return this.write(scriptText(this.textOf(stream.argument(), token), 'raised', '1'), token);
      case '\\textsubscript':
        return this.write(scriptText(this.textOf(stream.argument(), token), 'lowered'), token);
      case '\\uplevel':
      case '\\fullwidth':
        return this.readApart(stream.argument());
      case '\\includegraphics':
        stream.skip('som');
        return this.write('', token, DOUBTS.figure);
      case '\\input':
      case '\\include':
        return this.notIncluded(token);
      case '\\newlist':
        this.lists.declare(sourceOf(stream.argument()));
        return stream.skip('mm');
      case '\\setlist':
        stream.accept('*');
        return this.lists.set(sourceOf(stream.option()), sourceOf(stream.argument()));
      default:
        this.write('', token, unknownMarkup(token.text));
        return this.expander.distrustArguments(unknownMarkup(token.text));
    }
  }

  /** White text is not seen on paper. */
  private colour(token: Token): void {
    this.stream.option();
    if (sourceOf(this.stream.argument()) === 'white')
      this.write('', token, unknownMarkup('white text'));
  }

  private theoremNote(token: Token): void {
    const note = this.stream.option();
    if (note) this.stream.putBack([{ ...token, text: '(' }, ...note, { ...token, text: ')' }]);
  }

  private underline(token: Token): void {
    const content = this.stream.argument();
    const isBlank = /^(?:\\(?:hspace\*?|phantom)\{.*\}|\\q?quad|\\ |[~ ])*$/.test(
      sourceOf(content),
    );
    if (isBlank) this.write(BLANK, token);
    else this.stream.putBack(content);
  }

  /** It stands as a sentence, since the file may hold an instruction for what follows. */
  private notIncluded(token: Token): void {
    const name = sourceOf(this.stream.argument());
    this.write(`The file ${name} goes here, and was not read.`, token, unknownMarkup(token.text));
    this.writer.breakLine();
  }

  private entry(token: Token): void {
    this.endEntry();
    const list = this.lists.open.at(-1);
    if (!list) return;
    const isExam = list.role === 'question' || list.role === 'part';
    if (token.text.includes('titled')) this.stream.argument();
    if (token.text === '\\task') this.stream.accept('*');
    const option = list.role === 'option' ? undefined : this.stream.option();
    const own = isExam ? undefined : option;
    if (!own) this.expander.setCount(list.counter, this.expander.count(list.counter) + 1);
    const written = own ?? tokensOf(list.label);
    const label = this.textOf(
      written.filter(({ text }) => text !== '$'),
      token,
    );
    const points = isExam && option ? pointsIn(this.textOf(option, token)) : undefined;
    const tick = /correct/i.test(token.text) ? '*' : '';
    this.writer.label(tick + label, { number: token.line, role: list.role, points });
  }

  private endEntry(): void {
    this.writer.endLine();
    for (const answer of this.blanks.splice(0)) this.readApart(answer, 'solution');
  }

  private begin(name: string, token: Token): void {
    const { stream, writer, expander } = this;
    const bare = name.replace(/\*$/, '');
    const rows = DISPLAYS.get(bare);
    if (rows !== undefined) return this.formula(token, name, name !== 'math', rows);
    if (PICTURES.has(bare)) return this.picture(name, token);
    if (name === 'document') return this.beginDocument();
    const isKnown = SOLUTIONS.test(name) || PLACING.has(bare) || TABLES.has(name);
    if (!isKnown && expander.scopes.macro(beginning(name))) {
      expander.scopes.enter();
      if (expander.call(beginning(name), token)) return;
    }
    if (SOLUTIONS.test(name)) {
      stream.skip(name === 'solutionbox' ? 'm' : 'o');
      writer.endLine();
      writer.role = 'solution';
    }
    if (this.tables === 0) writer.breakLine();
    if (TABLES.has(name)) this.tables++;
    stream.skip(PLACING.get(bare) ?? TABLES.get(name) ?? '');
    if (bare === 'multicols') stream.putBack(stream.option() ?? []);
    expander.scopes.enter(isKnown || this.lists.begin(name) ? undefined : unknownMarkup(name));
  }

  private end(name: string, token: Token): void {
    const { writer, expander } = this;
    const isKnown =
      SOLUTIONS.test(name) || PLACING.has(name.replace(/\*$/, '')) || TABLES.has(name);
    if (name === 'document') this.isOver = true;
    else if (!isKnown && expander.scopes.macro(ending(name))) {
      // The scope closes after the environment's own ending.
      this.stream.putBack([{ ...token, text: '}' }]);
      expander.call(ending(name), token);
      return;
    }
    expander.scopes.leave();
    if (TABLES.has(name)) this.tables--;
    if (this.lists.open.at(-1)?.name === name) {
      this.endEntry();
      if (this.lists.open.pop()?.counter) writer.breakParagraph();
    } else if (this.tables === 0) writer.breakLine();
    if (SOLUTIONS.test(name)) writer.role = undefined;
  }

  /** The preamble prints nothing. */
  private beginDocument(): void {
    this.writer = new LineWriter();
  }

  private picture(name: string, token: Token): void {
    for (let next; (next = this.stream.take());) {
      if (next.text === '\\end' && sourceOf(this.stream.argument()) === name) break;
    }
    this.write('', token, DOUBTS.figure);
  }
}

function pointsIn(written: string): number | undefined {
  const amount = written.replace(/ ?½/, '.5').replace(',', '.');
  return /^\d*\.?\d+$/.test(amount) ? Number(amount) : undefined;
}
