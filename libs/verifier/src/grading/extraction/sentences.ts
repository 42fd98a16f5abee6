import { stretchesOf } from '@quaestio/math';

const BREAK =
  /(?<!\.\.|\b[A-Ea-e]|\b[ap]\.m|\b(?:approx|sq|Mr|Dr|St))\.(?=\s)|[?](?=\s)|(?<=\p{L}{2})!(?=\s)|\n/gu;
const LETTER_THEN_STOP = /(?<=\S \(?[a-eA-E])\.(?= \p{Lu}\p{Ll}* \p{L})/gu;
const LONGEST_FORMULA = 600;

/** The text with its formulas blanked out, index for index, so that only prose is searched. */
export function proseOf(text: string): string {
  let prose = '';
  for (const { start, end, isMath } of stretchesOf(text)) {
    const stretch = text.slice(start, end);
    // Two dollar amounts far apart look like one formula.
    const isFormula = isMath && stretch.length < LONGEST_FORMULA && !isMoney(text, start, stretch);
    prose = prose.padEnd(start, '#') + (isFormula ? '#'.repeat(stretch.length) : stretch);
  }
  // A full stop inside the closing delimiter still ends the sentence.
  return prose
    .padEnd(text.length, '#')
    .replace(/#\s(?=\p{Lu})/gu, (gap, index: number) =>
      /\.\s?(?:\$\$?|\\[)\]])$/.test(text.slice(Math.max(0, index - 3), index + 1)) ? '#\n' : gap,
    );
}

function isMoney(text: string, start: number, stretch: string): boolean {
  return text[start - 1] === '$' && /^\d[\d.,]*\s+[a-z]{2,} [^\\]*$/i.test(stretch);
}

export function sentencesOf(text: string): string[] {
  const prose = proseOf(text).replace(LETTER_THEN_STOP, '\n');
  const ends = [...prose.matchAll(BREAK)].map(({ index }) => index);
  return [...ends, text.length]
    .map((end, index) => text.slice((ends[index - 1] ?? -1) + 1, end).trim())
    .filter((sentence) => /[^\s*_:#>-]/.test(sentence));
}
