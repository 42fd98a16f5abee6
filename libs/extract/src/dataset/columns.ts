import type { ColumnReading } from '@quaestio/contracts';

/** Says how each column of a file, or each field of its objects, was read. */
export class ColumnLog {
  private readonly readings = new Map<string, ColumnReading>();
  private readonly doubts = new Map<string, string>();
  private readonly aliases = new Map<string, string>();

  /** `isWary` is for a file that holds little else than what bears on marks, such as a bare key. */
  constructor(
    private readonly file: string,
    readonly isWary = false,
  ) {}

  /** What is noted under `name` from now on was read from `path`. */
  alias(name: string, path: string): void {
    this.aliases.set(name, path);
  }

  note(noted: string, read_as: ColumnReading['read_as'], question_id?: string): void {
    const name = read_as === 'replaced' ? noted : (this.aliases.get(noted) ?? noted);
    const key = `${name}\0${read_as}\0${question_id}`;
    if (name.trim() === '' || this.readings.has(key)) return;
    this.readings.set(key, { file: this.file, name, read_as, ...(question_id && { question_id }) });
  }

  /** Says that `path`, and nothing noted before, was read as `readAs`. */
  override(readAs: string, path: string): void {
    for (const [key, { read_as }] of this.readings)
      if (read_as === readAs) this.readings.delete(key);
    this.note(path, readAs);
  }

  /** Records, of a column that may bear on marks, the first thing that was not understood. */
  doubt(name: string, doubt: string): void {
    if (!this.doubts.has(name)) this.doubts.set(name, doubt);
  }

  unknownNames(): string[] {
    return this.list().flatMap(({ name, read_as }) => (read_as === 'unknown' ? name : []));
  }

  list(): ColumnReading[] {
    const readings = [...this.readings.values()];
    return readings.map((reading) => {
      const doubt = this.doubts.get(reading.name);
      return doubt === undefined ? reading : { ...reading, doubt };
    });
  }
}

export const UNKNOWN_MARKS = 'looks as if it bears on marks, and is not understood';
