import type { Evidence } from '@quaestio/contracts';
import { type DecimalMark, type Exact, type Expr, toExpression } from '@quaestio/verifier/internal';
import type { Lexicon, Messages } from '../lexicon/lexicon.js';
import { typeset, worded } from './worded.js';

type Check = Extract<keyof Messages, `checked${string}`>;

const MAX_LINES = 24;
const MAX_LINE_CHARS = 300;

/** The record of one solution: how the question was read, the steps and the checks. */
export class Working {
  readonly messages: Messages;
  readonly mark: DecimalMark;
  private readonly lines = {
    reading: new Set<string>(),
    steps: new Set<string>(),
    checks: new Set<string>(),
  };
  private isMuted = false;

  constructor(private readonly lexicon: Lexicon) {
    this.messages = lexicon.messages;
    this.mark = lexicon.decimalMark ?? '.';
  }

  show(value: Expr | Exact): string {
    return worded('kind' in value ? value : toExpression(value), this.lexicon);
  }

  say(message: keyof Messages, detail = ''): string {
    return this.messages[message].replace('{0}', () => detail);
  }

  read(role: 'given' | 'asked', text: string): void {
    this.add('reading', this.say(role, text));
  }

  /** Takes a function, so that a muted step costs nothing. */
  step(describe: () => string): void {
    if (!this.isMuted && this.lines.steps.size <= MAX_LINES) this.add('steps', describe());
  }

  check(check: Check, detail?: string): void {
    this.add('checks', this.say(check, detail));
  }

  /** Runs `work` without recording its steps, as when trying many candidates. */
  quietly<Result>(work: () => Result): Result {
    const { isMuted } = this;
    this.isMuted = true;
    try {
      return work();
    } finally {
      this.isMuted = isMuted;
    }
  }

  evidence(): Evidence {
    const { reading, steps, checks } = this.lines;
    return { reading: [...reading], steps: [...steps], checks: [...checks] };
  }

  explanation(answer: string): string {
    const { reading, steps } = this.lines;
    return [...reading, ...steps, this.say('answer', typeset(answer))].join('\n');
  }

  private add(part: keyof Evidence, line: string): void {
    const lines = this.lines[part];
    if (lines.size >= MAX_LINES) lines.add('…');
    else lines.add(line.length > MAX_LINE_CHARS ? `${line.slice(0, MAX_LINE_CHARS)}…` : line);
  }
}
