import { anyPhrase } from '../lexicon/words.js';

const LETTERS: Record<string, string> = {
  À: 'A',
  Á: 'A',
  Cc: 'C',
  cC: 'C',
  '€': 'C',
  '©': 'C',
  Ç: 'C',
  Bb: 'B',
  Dd: 'D',
};
const DIGITS: Record<string, string> = { O: '0', o: '0', l: '1', I: '1', i: '1', S: '5' };

const OPTION = /^(\(?)(À|Á|Cc|cC|Bb|Dd|€|©|Ç)([.)])/;
const HEADING = new RegExp(
  `^(${anyPhrase('heading')} )([OoIl]{0,2}\\d[\\dOo]{0,2})(?:[j\\]|](?=$|\\t))?(?!\\p{L})`,
  'iu',
);
/** One digit, read both as itself and as the letter that it looks like. */
const READ_TWICE = /S(?=5)|[Oo](?=0)|(?<=0)[Oo]|[lI](?=1)/;
const CODE = /^([A-Z])([\dOlIiS]{1,2})([A-Z€©])([\dOolIS]{2,3}?)[Oo]?(?= \([^)]{1,2}\))/;

/** Undoes OCR's usual slips in the label that opens a line: "Cc)" for "C)", or O for 0 in a code. */
export function mendLabel(text: string): string {
  const digits = (written: string) => written.replace(/\D/g, (letter) => DIGITS[letter] ?? letter);
  return text
    .replace(HEADING, (_heading, word: string, count: string) => word + digits(count))
    .replace(
      OPTION,
      (_label, open: string, letter: string, close: string) => open + LETTERS[letter] + close,
    )
    .replace(/^([A-E]|\d{1,3}),(?= \p{Lu})/u, '$1.')
    .replace(
      CODE,
      (_code, series: string, part: string, group: string, count: string) =>
        series +
        digits(part) +
        (LETTERS[group] ?? group) +
        digits(count.length > 2 ? count.replace(READ_TWICE, '') : count),
    );
}
