import type { Entry } from '../dataset/entry.js';
import { optionLabels } from '../dataset/options.js';

/** A key as its file has it, before it is matched to an option. */
export interface WrittenKey {
  /** From `expected_option_index`, so counted from 0. */
  index?: number;
  text?: string;
  /** It came as `expected_answer`, which is an option's text wherever it can be. */
  prefersText?: boolean;
  place: string;
}

/** `options` are the entry's own, where it has them. */
export function writtenKeyOf(
  entry: Entry,
  options: readonly string[] = [],
): WrittenKey | undefined {
  const marked = entry.layout.has('keyText', 'keyIndex') ? -1 : markedOption(entry, options.length);
  if (options[marked] !== undefined)
    return { index: marked, text: options[marked], prefersText: true, place: entry.place };
  const declaredText = entry.text('keyText');
  const text = declaredText ?? keyTextOf(entry);
  const index = readIndex(entry);
  if (text === undefined && index === undefined) return undefined;
  return { index, text, prefersText: declaredText !== undefined, place: entry.place };
}

/** The option that the key names by the record's own label, or flags in a list such as [0, 1, 0]. */
function markedOption(entry: Entry, count: number): number {
  const key = entry.value('key', 'answer');
  if (!Array.isArray(key)) return key === undefined ? -1 : optionLabels(entry).indexOf(key);
  const areFlags = key.length === count && key.filter((flag) => flag !== 0).join() === '1';
  return areFlags ? key.indexOf(1) : -1;
}

function keyTextOf(entry: Entry): string | undefined {
  const key = entry.value('key', 'answer');
  if (!Array.isArray(key)) return entry.text('key', 'answer');
  if (key.length <= 1) return entry.asText(key[0], 'key') || undefined;
  throw entry.fault(
    'key must be text or a number; if any of its list will do, give --field answer=PATH[0] --field accepted=PATH',
  );
}

function readIndex(entry: Entry): number | undefined {
  const written = entry.text('keyIndex');
  if (written === undefined) return undefined;
  if (/^\d{1,9}(?:\.0+)?$/.test(written)) return Number(written);
  throw entry.fault(`expected_option_index must be a whole number from 0, not "${written}"`);
}
