/** Of a line that is too long only the two ends are kept, where a request's id is. */
export type Line = { text: string } | { head: string; tail: string };

const NEWLINE = 0x0a;
const END_BYTES = 256;

/** Splits bytes into lines in linear time, never holding much more than `maxBytes`. */
export class LineSplitter {
  private pieces: Buffer[] = [];
  private bytes = 0;
  private head: string | undefined;

  constructor(private readonly maxBytes: number) {}

  *push(chunk: Buffer): Generator<Line> {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      this.append(chunk.subarray(start, end));
      yield this.take();
    }
    this.append(chunk.subarray(start));
  }

  /** Ends the current line, whether or not its newline came. */
  take(): Line {
    const { head } = this;
    const text = Buffer.concat(this.pieces).toString();
    this.pieces = [];
    this.bytes = 0;
    this.head = undefined;
    return head === undefined ? { text } : { head, tail: text };
  }

  private append(piece: Buffer): void {
    this.pieces.push(piece);
    this.bytes += piece.length;
    if (this.bytes <= this.maxBytes) return;
    const held = Buffer.concat(this.pieces);
    this.head ??= held.toString('utf8', 0, END_BYTES);
    this.pieces = [Buffer.from(held.subarray(-END_BYTES))];
  }
}
