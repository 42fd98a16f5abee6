import { hasGivens, isHousekeeping, namesSection, opensPassage } from './cues.js';
import type { Line } from '../layer/line.js';
import type { Part } from './part.js';
import { bringsPassage, type Passage, PASSAGE_QUESTIONS, withoutCover } from './passages.js';

/** A heading has fewer words in lower case than this. */
const SENTENCE_WORDS = 4;

/** For each question, doubts about the text around it that none of its passages holds. */
export function unreadAround(
  preamble: readonly Line[],
  parts: readonly Part[],
  passages: readonly Passage[][],
): string[][] {
  const [first, last] = [parts[0], parts.at(-1)];
  if (!first || !last) return [];
  const atEnd = instructionDoubt(closingNote(last)) ?? coverDoubt(last.after);
  const opening = withoutCover(preamble, first);
  const onCover = coverDoubt(preamble.slice(0, preamble.length - opening.length));
  const [firstPassage] = passages[0] ?? [];
  // An opening that is taken for the first question's passage may be meant for them all.
  const isPlaced = firstPassage?.last !== undefined || opensPassage(firstPassage?.text ?? '');
  const inOpening = isPlaced ? undefined : instructionDoubt(opening);
  // With no full stop it is a heading, which the next one replaces.
  const isHeading = !opening.some(({ text }) => /[.!]$/.test(text.trimEnd()));
  let isOpeningInForce = true;
  let nearest: { doubt: string | undefined; index: number } | undefined;
  return parts.map((_, index) => {
    const own = passages[index] ?? [];
    const before = parts[index - 1];
    const loose = before ? [...closingNote(before), ...before.after] : [];
    if (loose.some(({ text }) => text.trim() !== '')) {
      nearest = {
        doubt: bringsPassage(passages, index) ? undefined : instructionDoubt(loose),
        index,
      };
      isOpeningInForce = !isHeading;
    }
    const holdsOpening = firstPassage !== undefined && own.includes(firstPassage);
    return [
      onCover,
      index < parts.length - 1 ? atEnd : undefined,
      isOpeningInForce && !holdsOpening ? inOpening : undefined,
      nearest && index < nearest.index + PASSAGE_QUESTIONS ? nearest.doubt : undefined,
    ].filter((doubt) => doubt !== undefined);
  });
}

/**
 * A doubt for the questions under loose text that may tell how to answer them. Any sentence may,
 * unless each of its words is known to be harmless.
 */
function instructionDoubt(loose: readonly Line[]): string | undefined {
  return doubtAbout(loose.find(({ text }) => isSentence(text) && !isHousekeeping(text)));
}

/** A cover or a last page is all instructions, so only one that states a given counts. */
function coverDoubt(cover: readonly Line[]): string | undefined {
  return doubtAbout(cover.find(({ text }) => statesGiven(text)));
}

/** The paragraphs that follow an open question's last question mark: they may be meant for others too. */
function closingNote({ stem, options }: Part): Line[] {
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
