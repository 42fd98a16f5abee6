import type { OpenFile } from '../files/source-file.js';
import type { PlacedValue } from '../json/json-values.js';

/** What a harness made of one response. */
export interface HarnessVerdict {
  /** Its scorer, metric or assertion. */
  scorer: string;
  /** Null where it gave a part of the marks, or none. */
  correct: boolean | null;
  extracted: string | null;
}

export interface LoggedResponse {
  response: unknown;
  option_index?: number;
  /** Why the model gave nothing. */
  failure?: string | undefined;
  harness?: HarnessVerdict | undefined;
}

/** One question of a log, with one model's responses to it. */
export interface Logged {
  /** The record as the producer wrote it, which is what `--field` reads. */
  raw: PlacedValue;
  /** With the names of a dataset's fields. */
  fields: Record<string, unknown>;
  model?: string;
  responses: LoggedResponse[];
}

export interface LogContext {
  file: OpenFile;
  /** The scorer whose verdicts are wanted, in a log that has several. */
  scorer: string | undefined;
  warn(message: string): void;
}

/** Reads the records of one file, in order. */
export type LogReader = (raw: PlacedValue) => Iterable<Logged>;

/** A program that writes logs. */
export interface Producer {
  name: string;
  /** Where each of a dataset's fields comes from, for the summary. */
  sources: Record<string, string>;
  recognises(record: unknown): boolean;
  open(context: LogContext): LogReader;
}
