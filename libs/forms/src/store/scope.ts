import type { Database } from '@quaestio/storage';
import type { Assessment } from './assessment.js';

/** One transaction on behalf of one owner. Whatever is looked up by name is looked up in it. */
export interface Scope {
  database: Database;
  owner: string;
  /** ISO 8601. */
  now: string;
  /** Verdicts that were just found for pending answers, and may not be stored yet. */
  late?: ReadonlyMap<string, Assessment | null>;
}

const LAST_TIME = Date.parse('9999-12-31T23:59:59Z');

/** A later year has more digits, and would not compare as text. */
export function minutesAfter(time: string, minutes: number): string {
  return new Date(Math.min(Date.parse(time) + minutes * 60_000, LAST_TIME)).toISOString();
}
