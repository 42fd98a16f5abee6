import { anyPhrase } from '../lexicon/words.js';
import { type Line, lineOf } from '../layer/line.js';
import { formulaRun } from '../layer/run.js';

const LIST_ITEM =
  /^\s*(?:[•▪●–-]\s|\(?(?:[IVX]{1,4}|\d{1,3}|[A-Za-z])\s?[.)–-]\s|[IVX]{2,4}\s|\(\s*\))/;
const CLITIC = new RegExp(`^${anyPhrase('clitics')}(?!\\p{L})`, 'iu');

/** Lines as text. Those that a page wrapped are joined, and so are the words that it split. */
export function joinLines(written: readonly Line[]): string {
  const lines = withWholeFormulas(written);
  const parts = lines.map((line, index) => {
    const next = lines[index + 1];
    if (!next) return line.text;
    if (isSplitWord(line, next)) {
      const keepsHyphen = CLITIC.test(next.text) && /[áêéíô]-$|[aeiu][mru]?-$/.test(line.text);
      return keepsHyphen ? line.text : line.text.slice(0, -1);
    }
    if (next.after === 'gap') return `${line.text}\n\n`;
    const areFormulas = line.runs.at(-1)?.kind === 'formula' && next.runs[0]?.kind === 'formula';
    return line.text + (line.wraps && !areFormulas && !LIST_ITEM.test(next.text) ? ' ' : '\n');
  });
  return parts
    .join('')
    .replaceAll('\u00ad', '')
    .replace(/^\s*\n/, '')
    .trimEnd();
}

function isSplitWord(line: Line, next: Line): boolean {
  const isOnPage = line.indent !== undefined && !line.isCode;
  return (
    isOnPage && /\p{L}{2}[-‐\u00ad]$/u.test(line.text.slice(-3)) && /^\p{Ll}{2}/u.test(next.text)
  );
}

/** TeX breaks a formula after an operator or a relation. */
function withWholeFormulas(lines: readonly Line[]): Line[] {
  const whole: Line[] = [];
  for (const line of lines) {
    const above = whole.at(-1);
    const [head, tail] = [above?.runs.at(-1), line.runs[0]];
    const isCut =
      line.indent !== undefined &&
      line.after === undefined &&
      head?.kind === 'formula' &&
      tail?.kind === 'formula' &&
      (/(?:[-+]|\\cdot|\\times)\$$/.test(head.text)
        ? !/^\$(?:[-+]|\\cdot|\\times)/.test(tail.text)
        : head.text.endsWith('=$') && !tail.text.includes('='));
    if (!above || !isCut) whole.push(line);
    else {
      const formula = formulaRun(`${head.text.slice(1, -1)} ${tail.text.slice(1, -1)}`);
      const runs = [...above.runs.slice(0, -1), formula, ...line.runs.slice(1)];
      whole[whole.length - 1] = lineOf(runs, { ...above, wraps: line.wraps });
    }
  }
  return whole;
}
