import { escapeMarkup } from '@quaestio/contracts/internal';
import temml from 'temml';

/** A dollar sign that closes before a digit opens a price, as in "$5 and $3". */
const FORMULA = /\$\$(.+?)\$\$|(?<!\\)\$(.+?)(?<!\\)\$(?!\d)|\\\((.+?)\\\)|\\\[(.+?)\\\]/gs;

/** The text with each LaTeX formula, and each stretch between them, rewritten. */
function rewritten(
  text: string,
  formula: (latex: string) => string,
  prose: (words: string) => string,
): string {
  let [written, end] = ['', 0];
  for (const match of text.matchAll(FORMULA)) {
    written += prose(text.slice(end, match.index)) + formula(match.slice(1).join(''));
    end = match.index + match[0].length;
  }
  return written + prose(text.slice(end));
}

const asLines = (words: string) => escapeMarkup(words).replaceAll('\n', '<br>');

/** HTML whose formulas are MathML, which a browser sets with no script or font. */
export const withMathml = (text: string) =>
  rewritten(text, (latex) => temml.renderToString(latex), asLines);

/** HTML whose formulas stand between \( and \): Moodle does not set those between single dollars. */
export const withMoodleFormulas = (text: string) =>
  rewritten(text, (latex) => `\\(${escapeMarkup(latex)}\\)`, asLines);
