import type { Terms } from '../dataset/terms.js';
import type { WrittenKey } from './written-key.js';

/** One entry of a key file. Without a name, it goes by its position. */
export interface KeyLine {
  name?: string;
  key: WrittenKey | undefined;
  version?: string | undefined;
  terms?: Terms;
  /** A heading says that it is a key. */
  isHeaded?: boolean;
  /** Its row also gives the question's words. */
  isWorded?: boolean;
}

export function keyLine(
  name: string | undefined,
  text: string | undefined,
  place: string,
): KeyLine {
  const written = text?.trim().normalize('NFC');
  return { name: name?.trim(), key: written ? { text: written, place } : undefined };
}
