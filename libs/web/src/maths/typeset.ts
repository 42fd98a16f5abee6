import type { Language } from '@quaestio/contracts';
import { escapeMarkup } from '@quaestio/contracts/internal';
import {
  display,
  everyReading,
  isNotationWord,
  MathError,
  parseNotation,
  stretchesOf,
  withBudget,
} from '@quaestio/math';
import temml from 'temml';

/** Nobody's formula may grow without bound, or cover the page. */
const BOUNDS = { maxExpand: 200, maxSize: [10, 100] as [number, number], throwOnError: true };
const LONGEST_FORMULA = 4000;
const DISPLAY_OPENER = /(?:\$\$|\\\[|\*?\})$/;
/** A whole exponent after a letter, a digit or a bracket, as in x^2. A tower is left as typed. */
const POWER = /(?<=[\p{L}\d)])(?<!\^-?\w{1,9})\^(-?\d+)(?![\d^]|[.,]\d)/gu;
const TALL = /\\(?:[dt]?frac|binom|begin|sum|prod|int|lim|middle)|\\(?:left|right)(?![()])/;
const COMMAND = /\\[a-z]+/gi;
/** Two letters are a product in `2xy`, but a word between spaces. */
const WORD = /[a-zà-ÿ]{3,}|(?<!\S)[a-zà-ÿ]{2}(?!\S)/gi;

/** MathML, or the source as it stands when it cannot be set. */
export function latexToHtml(latex: string, displayMode = false): string {
  try {
    if (latex.length <= LONGEST_FORMULA) {
      return temml.renderToString(withSnugBrackets(latex), { ...BOUNDS, displayMode, wrap: 'tex' });
    }
  } catch {
    // Temml throws errors of several kinds for bad input.
  }
  return `<code class="unset-formula">${escapeMarkup(latex)}</code>`;
}

/** Running text, with its formulas in `$…$` or another LaTeX delimiter set as the solver finds them. */
export function proseToHtml(text: string): string {
  const parts = stretchesOf(text).map(({ start, end, isMath }) => {
    const part = text.slice(start, end);
    if (!isMath) return escapeMarkup(part.replaceAll('\\$', '$')).replace(POWER, '<sup>$1</sup>');
    return latexToHtml(part, DISPLAY_OPENER.test(text.slice(Math.max(0, start - 2), start)));
  });
  return parts.join('');
}

/** The LaTeX of plain notation such as `2*sqrt(3)`, unless it holds words or has two readings. */
export function notationToLatex(text: string, language: Language): string | undefined {
  if (text.length > LONGEST_FORMULA || !isNotation(text)) return undefined;
  const mark = text.includes('.') || language === 'en' ? '.' : ',';
  try {
    return withBudget(() => {
      const readings = everyReading((choose) => parseNotation(text, { choose, decimalMark: mark }));
      const written = readings.map(({ result }) => display(result, { medium: 'latex', mark }));
      return new Set(written).size === 1 ? written[0] : undefined;
    });
  } catch (error) {
    if (error instanceof MathError) return undefined;
    throw error;
  }
}

function isNotation(text: string): boolean {
  return (text.replace(COMMAND, '\\').match(WORD) ?? []).every(isNotationWord);
}

/** Chromium leaves room for the widest stretch of a bracket, so it may stretch only where it must. */
function withSnugBrackets(latex: string): string {
  return TALL.test(latex) ? latex : latex.replace(/\\(?:left|right)(?=[()])/g, '');
}
