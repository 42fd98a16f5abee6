import { hasGivens, isHousekeeping, namesSection } from './cues.js';
import type { Line } from './line.js';
import type { Part } from './part.js';

/** A heading has fewer words in lower case than this. */
const SENTENCE_WORDS = 4;

/**
 * A doubt for the questions under loose text that may tell how to answer them. Any sentence may,
 * unless each of its words is known to be harmless.
 */
export function instructionDoubt(loose: readonly Line[]): string | undefined {
  return doubtAbout(loose.find(({ text }) => isSentence(text) && !isHousekeeping(text)));
}

/** A cover or a last page is all instructions, so only one that states a given counts. */
export function coverDoubt(cover: readonly Line[]): string | undefined {
  return doubtAbout(cover.find(({ text }) => statesGiven(text)));
}

/** The paragraphs that follow an open question's last question mark: they may be meant for others too. */
export function closingNote({ stem, options }: Part): Line[] {
  const asked = stem.findLastIndex(({ text }) => text.trimEnd().endsWith('?'));
  return !options && asked >= 0 && stem[asked + 1]?.after === 'gap' ? stem.slice(asked + 1) : [];
}

function statesGiven(text: string): boolean {
  // With no figure, a word such as "let" must open its sentence.
  return hasGivens(/[\d=]/.test(text) ? text : (text.match(/\p{Lu}\p{L}+/gu) ?? []).join(' '));
}

function isSentence(text: string): boolean {
  if (text.includes('___') || namesSection(text)) return false;
  const lowerCaseWords = text.match(/(?<!\p{L})\p{Ll}+/gu)?.length ?? 0;
  const trimmed = text.trim();
  const endsInStop = /[.!]$/.test(trimmed) && trimmed.includes(' ') && /\p{L}{2}/u.test(trimmed);
  return endsInStop || lowerCaseWords >= SENTENCE_WORDS;
}

function doubtAbout(line: Line | undefined): string | undefined {
  return line && `Text outside it may apply to it: "${line.text.trim().slice(0, 120)}"`;
}
