import { isKeyRow } from '../key/key-rows.js';
import { bookletsIn } from '../key/printed-key.js';
import { anyPhrase } from '../lexicon/words.js';
import { closingSolutions, opensSolution } from './closing-solutions.js';
import { headingMark } from './heading-marks.js';
import type { Line } from '../layer/line.js';

const TITLE = new RegExp(
  `^\\s*${anyPhrase('keyHeading')}(?: \\p{L}+){0,3}\\s*(?:[:–-]\\s*(.*))?$`,
  'iu',
);
const isTableHead = (text: string) => /^[\p{L}\s|º.]{0,80}$/u.test(text);

/** Parts a document from the key at its end. */
export function withoutClosingKey(lines: readonly Line[]): {
  body: Line[];
  answers: Map<string, string>;
} {
  const title = lines.findLastIndex(({ text, isCode }) => {
    const match = isCode ? null : TITLE.exec(text);
    return match !== null && (!match[1] || /^\d+\s*[-–.):=]?\s*[A-Ea-e]\b/.test(match[1]));
  });
  const titled =
    title > 0 ? (solutionsUnder(lines, title) ?? titledKey(lines.slice(title))) : undefined;
  if (titled?.size) return { body: lines.slice(0, title), answers: titled };

  let start = lines.findLastIndex(({ text }) => !isKeyRow(text)) + 1;
  while (start < lines.length && !/^\W*0?1(?!\d)/.test(lines[start]?.text ?? '')) start++;
  const answers = bookletsIn(lines.slice(start).map(({ text }) => text))[0]?.answers;
  const isApart =
    start > 0 && (lines[start]?.after !== undefined || (answers?.size ?? 0) > lines.length - start);
  const isLettered = [...(answers?.values() ?? [])].every((answer) => !/\d/.test(answer));
  if (answers && answers.size >= 2 && isApart && isLettered)
    return { body: lines.slice(0, start), answers };
  return { body: [...lines], answers: new Map() };
}

/** After the questions, a list with parts or with several lines to a number is their solutions. */
function solutionsUnder(lines: readonly Line[], title: number): Map<string, string> | undefined {
  const rest = lines.slice(title + 1);
  const isAfterQuestions = lines.slice(0, title).some(({ text }) => headingMark(text)?.value === 1);
  if (
    !isAfterQuestions ||
    !rest[0] ||
    !opensSolution(rest[0]) ||
    rest.every(({ text }) => isKeyRow(text) && !/[a-z]\) *\d/.test(text))
  )
    return undefined;
  const solutions = closingSolutions(rest);
  const asked = new Set(lines.slice(0, title).map(({ text }) => headingMark(text)?.id));
  const hasParts = [...solutions.values()].some((text) =>
    /^\(?a\)\s*\S[^]*b\)|^\d+\.1\b/.test(text),
  );
  const isOfQuestions = [...solutions].every(([id, text]) => asked.has(id) && !text.includes('?'));
  return hasParts && isOfQuestions ? solutions : undefined;
}

function titledKey([title, ...lines]: readonly Line[]): Map<string, string> | undefined {
  const rows = [TITLE.exec(title?.text ?? '')?.[1] ?? '', ...lines.map(({ text }) => text)].filter(
    Boolean,
  );
  // An answer sheet to fill in has the same title, and the questions come after it.
  if (rows.filter((text) => /^\s*\(?[bB][.)]\s|\?$/.test(text)).length > 0) return undefined;
  const numbered = rows
    .flatMap((text) => headingMark(text) ?? [])
    .filter(({ rest }) => rest !== '');
  const isTable = rows.every((text) => isKeyRow(text) || isTableHead(text));
  const printed = bookletsIn(rows)[0]?.answers;
  if (printed && (printed.size > numbered.length || (isTable && printed.size === numbered.length)))
    return printed;
  const opensKey = rows.slice(0, 3).some((text) => headingMark(text));
  return opensKey ? new Map(numbered.map(({ id, rest }) => [id, rest])) : undefined;
}
