const EMPHASISED_WORDS = /(?<=^|[\s¿(])(\*{1,2}|__)(\p{L}{2,}(?: \p{L}+)*)\1(?=$|[\s.,:;?!)])/gu;
/** Only bold that closes the text: inside a formula, `**` is a power or may group its terms. */
const CLOSING_BOLD =
  /(?<=^\s?|(?:\p{L}{2}|é):? )(\*\*)(?! )((?:(?!\*\*).){1,500})(?<! )\*\*(?=[.?]?\s*$)/gu;
/** Only a whole closing calculation: in `"2" + 2` the quotes matter, and backticks may mean code. */
const QUOTED_FORMULA = /(?<=\p{L}:? )(["“])([-\d\s.,+*×÷/()]{3,200})["”](?=[.?]?\s*$)/gu;
/** A tag around the whole text. Any other, such as `<sup>`, may carry meaning. */
const OUTER_TAG = /^\s*<(p|div|span|b|strong|i|em)>((?:(?!<\1>).)*)<\/\1>\s*$/isu;

const spaces = (text: string) => ' '.repeat(text.length);

/** Blanks out what only dresses a question, keeping every other character in its place. */
export function withoutMarkup(text: string): string {
  const blanked = (_: string, mark: string, inside: string) => spaces(mark) + inside + spaces(mark);
  return withoutOuterTags(text.replace(/(?<!\d)&nbsp;|&nbsp;(?!\d)/g, spaces))
    .replace(EMPHASISED_WORDS, blanked)
    .replace(CLOSING_BOLD, blanked)
    .replace(QUOTED_FORMULA, blanked)
    .replace(/¡|(?<=\p{L}{4})!(?=\s|$)/gu, (mark) => (mark === '!' ? '.' : ' '));
}

function withoutOuterTags(text: string): string {
  const [, name, inside] = OUTER_TAG.exec(text) ?? [];
  if (name === undefined || inside === undefined) return text;
  const start = text.indexOf('>') + 1;
  return (' '.repeat(start) + withoutOuterTags(inside)).padEnd(text.length);
}
