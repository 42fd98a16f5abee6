/** Scripts written without spaces are read a character at a time. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\u3040-\u9fff])[\p{L}\p{N}][\p{M}\u00ad\u200b]*){1,64}/gu;
const PLAIN = /^[a-z0-9]+$/;
const AFTER_A_WORD = /[\p{Ll}] $/u;

export interface Word {
  /** In lower case and without accents. */
  folded: string;
  start: number;
  end: number;
}

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (const { 0: word, index: start } of text.matchAll(WORD)) {
    const folded = fold(word);
    const end = start + word.length;
    words.push({ folded, start, end });
    // In "vitamina A" the letter is a name. In upper case, it is no stop word.
    const isLabel =
      word.length === 1 &&
      word >= 'A' &&
      word <= 'Z' &&
      AFTER_A_WORD.test(text.slice(Math.max(0, start - 2), start));
    if (isLabel) words.push({ folded: word, start, end });
  }
  return words;
}

export function fold(word: string): string {
  const lower = word.toLowerCase();
  if (PLAIN.test(lower)) return lower;
  return word
    .normalize('NFKD')
    .replace(/[\p{M}\s\u00ad\u200b]/gu, '')
    .toLowerCase();
}
