import type { ColumnLog } from '../dataset/columns.js';
import type { Entry } from '../dataset/entry.js';
import { labelledNumber } from '../dataset/question-finder.js';
import { TermsReader, versionOf } from '../dataset/terms.js';
import { versionHeaded } from '../dataset/versions.js';
import { type KeyLine, keyLine } from './key-line.js';
import { writtenKeyOf } from './written-key.js';

export const KEY_FIELDS = ['key', 'keyText', 'keyIndex', 'answer'] as const;

/** Reads what a key file says of one question: its key or one for each version, and its terms. */
export class KeyRowReader {
  private readonly terms: TermsReader;

  constructor(log: ColumnLog) {
    this.terms = new TermsReader(log, (name) => versionHeaded(name) && 'key');
  }

  linesOf(entry: Entry): KeyLine[] {
    const name = entry.text('id', 'question');
    const words = entry.text('statement', 'text', 'question');
    const isWorded = words !== undefined && labelledNumber(words) === undefined;
    if (!isWorded && this.terms.log.isWary) this.terms.doubtUnread(entry);
    const versions = entry.layout.names.flatMap((heading, column): KeyLine[] => {
      const version = versionHeaded(heading);
      if (version === undefined) return [];
      return [
        { ...keyLine(name, entry.asText(entry.values[column], heading), entry.place), version },
      ];
    });
    const hasOwnKey = versions.length === 0 || entry.value(...KEY_FIELDS) !== undefined;
    const own = hasOwnKey ? [{ name, key: writtenKeyOf(entry), version: versionOf(entry) }] : [];
    return [...own, ...versions].map((line) => ({
      ...line,
      isHeaded: true,
      isWorded,
      terms: this.terms.read(entry, line.key?.text),
    }));
  }
}
