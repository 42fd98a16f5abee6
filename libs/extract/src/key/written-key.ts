import type { Entry } from '../dataset/entry.js';

/** A key as its file has it, before it is matched to an option. */
export interface WrittenKey {
  /** From `expected_option_index`, so counted from 0. */
  index?: number;
  text?: string;
  /** It came as `expected_answer`, which is an option's text wherever it can be. */
  prefersText?: boolean;
  place: string;
}

export function writtenKeyOf(entry: Entry): WrittenKey | undefined {
  const declaredText = entry.text('keyText');
  const text = declaredText ?? entry.text('key', 'answer');
  const index = readIndex(entry);
  if (text === undefined && index === undefined) return undefined;
  return { index, text, prefersText: declaredText !== undefined, place: entry.place };
}

function readIndex(entry: Entry): number | undefined {
  const written = entry.text('keyIndex');
  if (written === undefined) return undefined;
  if (/^\d{1,9}(?:\.0+)?$/.test(written)) return Number(written);
  throw entry.fault(`expected_option_index must be a whole number from 0, not "${written}"`);
}
