import { Writable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { RUN_LIMITS } from '../limits.js';

const LINE_FEED = 0x0a;

/** The start of a stream, as text that never ends inside a character. */
class CutText {
  text = '';
  isCut = false;
  private readonly decoder = new StringDecoder('utf8');

  add(bytes: Buffer): void {
    if (this.isCut) return;
    this.text += this.decoder.write(bytes);
    if (this.text.length <= RUN_LIMITS.outputChars) return;
    this.isCut = true;
    this.text = this.text.slice(0, RUN_LIMITS.outputChars).replace(/[\uD800-\uDBFF]$/, '');
  }
}

interface Listeners {
  onStart(): void;
  onFlood(): void;
}

/** What a container writes: the runtime's version on a line, then the program's own output. */
export class Output {
  readonly stdout = new CutText();
  readonly stderr = new CutText();
  /** Undefined until the program starts. */
  version: string | undefined;
  private readonly firstLine = new CutText();
  private bytes = 0;

  constructor(private readonly listeners: Listeners) {}

  readonly stdoutSink = this.sink((bytes) => this.stdout.add(this.afterVersion(bytes)));
  readonly stderrSink = this.sink((bytes) => this.stderr.add(bytes));

  private afterVersion(bytes: Buffer): Buffer {
    if (this.version !== undefined) return bytes;
    const end = bytes.indexOf(LINE_FEED);
    this.firstLine.add(end < 0 ? bytes : bytes.subarray(0, end));
    if (end < 0) return Buffer.alloc(0);
    this.version = this.firstLine.text.trim();
    this.bytes -= end + 1;
    this.listeners.onStart();
    return bytes.subarray(end + 1);
  }

  private sink(take: (bytes: Buffer) => void): Writable {
    return new Writable({
      write: (bytes: Buffer, _encoding, done) => {
        take(bytes);
        this.bytes += bytes.length;
        if (this.bytes > RUN_LIMITS.outputBytes) this.listeners.onFlood();
        done();
      },
    });
  }
}
