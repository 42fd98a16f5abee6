import type { Decision } from '@quaestio/contracts';
import { UNKNOWN_MARKS } from '../dataset/columns.js';
import { type Entry, jsonEntries, tableEntries } from '../dataset/entry.js';
import { Layout } from '../dataset/layout.js';
import { pointsIn } from '../dataset/terms.js';
import { OpenFile, type SourceFile } from '../files/source-file.js';
import { isJson, jsonValues } from '../json/json-values.js';
import type { DecisionColumn } from '../lexicon/classes/class-words.js';
import { decisionColumnNamed, isClassWord, looksLikeMarks } from '../lexicon/classes/words.js';
import { fieldNamed } from '../lexicon/words.js';
import { findTable } from '../table/find-table.js';
import { readSheets } from '../table/read-sheets.js';

/** A teacher's decision, with what its row says of the answers that it is for. */
export interface WrittenDecision {
  decision: Decision;
  /** Such as "review.csv, row 3". */
  place: string;
  /** Names a question and an answer, whatever a spreadsheet has made of their cells. */
  code: string | undefined;
  question: string | undefined;
  answer: string | undefined;
  respondent: string | undefined;
}

const NO_HEADER = 'has no header row such as "Question,Answer,Decision,Points,Comment"';

/** Reads a list of answers for review that a teacher has filled in. A row left open is no decision. */
export async function readDecisions(source: SourceFile): Promise<WrittenDecision[]> {
  const file = new OpenFile(source);
  return [...(await entriesOf(file))].flatMap((entry) => {
    const decision = decisionIn(entry);
    if (Object.values(decision).every((value) => value === undefined)) return [];
    const code = textUnder(entry, 'code');
    return {
      decision,
      place: `${file.name}, ${entry.place}`,
      code,
      // A spreadsheet may write question 3 as 3.0.
      question: entry.text('id', 'question')?.replace(/(?<=^\d+)\.0+$/, ''),
      answer: entry.text('response', 'answer'),
      respondent: entry.text('respondent'),
    };
  });
}

async function entriesOf(file: OpenFile): Promise<Iterable<Entry>> {
  if (isJson(file)) return jsonEntries(file, jsonValues(file));
  const table = findTable(await readSheets(file), (cells) => {
    const layout = new Layout(cells);
    const own = cells.filter(decisionColumnNamed).length;
    return layout.has('id', 'question') && (own > 0 || layout.has('points'))
      ? own + layout.known().length
      : 0;
  });
  if (!table) throw file.fault(NO_HEADER);
  const unread = table.header.cells.find(
    (name) => !fieldNamed(name) && !decisionColumnNamed(name) && looksLikeMarks(name),
  );
  if (unread) throw file.fault(`"${unread}" ${UNKNOWN_MARKS}; points go under "Points"`);
  return tableEntries(file, table);
}

function textUnder(entry: Entry, wanted: DecisionColumn): string | undefined {
  const column = entry.layout.names.findIndex((name) => decisionColumnNamed(name) === wanted);
  return entry.asText(entry.values[column], wanted) || undefined;
}

function decisionIn(entry: Entry): Decision {
  const written = entry.text('points');
  const points = written === undefined ? undefined : pointsIn(written);
  if (written !== undefined && points === undefined) {
    throw entry.fault(`points must be a number, 0 or more, not "${written}"`);
  }
  return { verdict: verdictIn(entry), points, comment: textUnder(entry, 'comment') };
}

function verdictIn(entry: Entry): Decision['verdict'] {
  const word = textUnder(entry, 'verdict');
  if (word === undefined) return undefined;
  if (isClassWord('right', word)) return 'equivalent';
  if (isClassWord('wrong', word)) return 'different';
  throw entry.fault(
    `the decision must be "right" or "wrong" (certo, errado; correcto, incorrecto), not "${word}"; a number goes under "Points"`,
  );
}
