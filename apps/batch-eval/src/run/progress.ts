import { printable } from '@quaestio/contracts/internal';

const IS_TERMINAL = process.stderr.isTTY;
const CLEAR_LINE = IS_TERMINAL ? '\r\x1b[K' : '';
/** A log keeps every line, so it gets far fewer. */
const INTERVAL_MS = IS_TERMINAL ? 100 : 5000;

/** Tells the user something on stderr, over any progress line. */
export function say(message: string): void {
  process.stderr.write(`${CLEAR_LINE}${printable(message)}\n`);
}

export class Progress {
  private shownAt = performance.now();

  constructor(
    private done: number,
    private readonly total: number,
    private readonly quiet: boolean,
  ) {}

  advance(): void {
    this.done += 1;
    const now = performance.now();
    const isLast = this.done === this.total;
    if (this.quiet || (!isLast && now - this.shownAt < INTERVAL_MS)) return;
    this.shownAt = now;
    const line = `${this.done}/${this.total} done (${Math.floor((100 * this.done) / this.total)}%)`;
    process.stderr.write(CLEAR_LINE + line + (IS_TERMINAL && !isLast ? '' : '\n'));
  }
}
