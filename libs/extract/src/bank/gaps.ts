import { fieldNamed } from '../lexicon/words.js';

export const BLANK = '_____';
const OTHER_BLANK = '[…]';
const MARK = /⟦(\d+)⟧/g;
const LABEL = /^\s*(?:\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})(?:\)|\.\s)|•)\s*/i;
const AMONG_OTHERS = 'It is one gap of a text whose other gaps may bear on it.';

/** Stands in a text for the gap of this index, while the markup around it is read. */
export function gapMark(index: number): string {
  return `⟦${index}⟧`;
}

/**
 * The question that one gap asks. Where a text ends in a list with a gap to a line, that is the
 * words above the list and its own line. Otherwise it is the whole text.
 */
export function askedAt(text: string, index: number): { text: string; doubt?: string } {
  const lines = text.split('\n');
  const gapsIn = (line: string) => line.match(MARK)?.length ?? 0;
  const first = lines.findIndex((line) => gapsIn(line) > 0);
  const own = lines.find((line) => line.includes(gapMark(index)));
  const isAlone = gapsIn(text) === 1 && own !== undefined;
  const isPart = (line: string) =>
    gapsIn(line) === 1 && (LABEL.test(line) || !/\p{L}/u.test(line.replace(/\\[a-z]+/gi, '')));
  const isList = own !== undefined && lines.slice(first).filter(Boolean).every(isPart);
  const asked = isList && !isAlone ? [...lines.slice(0, first), own.replace(LABEL, '')] : lines;
  const blanked = asked
    .join('\n')
    .replace(MARK, (_mark, at: string) => (Number(at) === index ? BLANK : OTHER_BLANK));
  const isSure = isAlone || (isList && !leansOn(own, lines.slice(first, lines.indexOf(own))));
  return { text: withoutAnswerBox(blanked), doubt: isSure ? undefined : AMONG_OTHERS };
}

/** An earlier line with words, or with a second equation, may give one of its letters a value. */
function leansOn(own: string, earlier: readonly string[]): boolean {
  const bare = (line: string) => line.replace(LABEL, '').replace(/\\[a-z]+/gi, ' ');
  const lettersOf = (line: string): string[] =>
    bare(line).match(/(?<!\p{L})\p{L}(?!\p{L})/gu) ?? [];
  const letters = new Set(lettersOf(own));
  return earlier.some(
    (line) =>
      /\p{L}{2}|=[^=]+=/u.test(bare(line)) && lettersOf(line).some((one) => letters.has(one)),
  );
}

/** A blank after a whole question, alone or after "Answer:", is only the place to write in. */
function withoutAnswerBox(text: string): string {
  if (!text.endsWith(BLANK)) return text;
  const before = text.slice(0, -BLANK.length);
  const [labelled = '', label = ''] =
    /(?<=[?.\n]\s{0,9})(\p{L}+):\s*$/u.exec(before.slice(-60)) ?? [];
  const isLabel = ['key', 'answer', 'response'].includes(fieldNamed(label)?.field ?? '');
  if (isLabel) return before.slice(0, -labelled.length).trimEnd();
  return /(?:[?\n]|\.\s|\p{L}:)$/u.test(before.replace(/(?<=[?\n:]|\.\s) +$/, '').slice(-2))
    ? before.trimEnd()
    : text;
}
