import { InputError } from '@quaestio/contracts';
import type { Role } from '../layer/line.js';
import { textRun } from '../layer/run.js';
import { Expander } from './expander.js';
import { formulaRuns } from './formula.js';
import { LineWriter } from './line-writer.js';
import { Lists } from './lists.js';
import { PRINTED } from './text-commands.js';
import { isCommand, type Token } from './tokens.js';

const DEEPEST = 100;
/** Marks the end of an argument that is being read. */
const STOP = '\\end of argument';

/** Turns tokens into lines, and holds the state that commands act on. */
export class Typesetter {
  readonly expander: Expander;
  readonly lists: Lists;
  /** The answers to the blanks of the entry that is open. */
  readonly blanks: Token[][] = [];
  writer = new LineWriter();
  /** How many tables are open. */
  tables = 0;
  private depth = 0;

  constructor(
    tokens: readonly Token[],
    private readonly runCommand: (setter: Typesetter, token: Token) => void,
  ) {
    this.expander = new Expander(tokens);
    this.lists = new Lists(this.expander);
  }

  get stream() {
    return this.expander.stream;
  }

  read(): void {
    for (let token; (token = this.expander.next()) && token.text !== STOP;) {
      if (this.depth + this.lists.open.length > DEEPEST)
        throw new InputError('text', `has LaTeX nested over ${DEEPEST} deep`);
      if (token.isVerbatim && token.text.startsWith('\n')) this.writer.code(token.text, token.line);
      else if (token.isVerbatim) this.write(token.text, token);
      else if (isCommand(token)) this.runCommand(this, token);
      else if (token.text === '$') this.dollar(token);
      else if (token.text === '&') this.write('\t', token);
      else if (!/^[{}]$/.test(token.text)) this.write(PRINTED.get(token.text) ?? token.text, token);
    }
  }

  /** Reads an argument as lines of their own. */
  readApart(tokens: readonly Token[], role?: Role): void {
    const outer = this.writer.role;
    this.writer.endLine();
    this.writer.breakParagraph();
    this.writer.role = outer ?? role;
    this.readArgument(tokens);
    this.writer.breakParagraph();
    this.writer.role = outer;
  }

  /** What an argument prints. Its doubt is written where it stands. */
  textOf(tokens: readonly Token[], at: Token): string {
    const outer = this.writer;
    const inner = (this.writer = new LineWriter());
    this.readArgument(tokens);
    inner.endLine();
    this.writer = outer;
    const doubt = inner.lines.flatMap(({ runs }) => runs).find((run) => run.doubt)?.doubt;
    if (doubt) this.write('', at, doubt);
    return inner.lines.map(({ text }) => text).join(' ');
  }

  write(text: string, { line, doubt: own }: Token, doubt = own): void {
    this.writer.write(textRun(text, text === ' ' ? undefined : doubt), line);
  }

  formula({ line }: Token, close: string, isDisplay: boolean, rows?: string): void {
    if (isDisplay) this.breakOutsideTables();
    for (const run of formulaRuns(this.expander, close, rows)) this.writer.write(run, line);
    if (isDisplay) this.breakOutsideTables();
  }

  /** A table's row is one line, whatever its cells hold. */
  breakOutsideTables(): void {
    if (this.tables === 0) this.writer.breakLine();
  }

  endEntry(): void {
    this.writer.endLine();
    for (const answer of this.blanks.splice(0)) this.readApart(answer, 'solution');
  }

  discardPreamble(): void {
    this.writer = new LineWriter();
  }

  private readArgument(tokens: readonly Token[]): void {
    this.depth++;
    this.stream.putBack([...tokens, { text: STOP, line: 0, depth: 0 }]);
    this.read();
    this.depth--;
  }

  private dollar(token: Token): void {
    const isDisplay = this.stream.peek() === '$';
    if (isDisplay) this.stream.take();
    this.formula(token, '$', isDisplay);
    if (isDisplay) this.stream.accept('$');
  }
}
