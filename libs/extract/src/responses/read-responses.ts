import { Entry, jsonEntries, tableEntries } from '../dataset/entry.js';
import type { DatasetItem } from '../dataset/item.js';
import { Layout } from '../dataset/layout.js';
import { QuestionFinder, questionNumber } from '../dataset/question-finder.js';
import { someOf } from '../dataset/some-of.js';
import { OpenFile, type SourceFile } from '../files/source-file.js';
import { isJson, isObject, jsonValues } from '../json/json-values.js';
import { fieldNamed } from '../lexicon/words.js';
import { doubtsIn } from '../table/doubts.js';
import { findTable } from '../table/find-table.js';
import { readSheets } from '../table/read-sheets.js';
import { type AnswerSheet, AnswerSheets, type GivenResponse } from './answer-sheets.js';

export interface Responses {
  sheets: AnswerSheet[];
  warnings: string[];
}

const NO_HEADER =
  'has no header row such as "id,response", or "Aluno;1;2;3" with the ids of the questions';
const RESPONSE_FIELDS = ['response', 'answer', 'responseIndex'] as const;

/** Reads given answers: a row for each answer, or a row for each student with a column a question. */
export async function readResponses(
  source: SourceFile,
  items: readonly DatasetItem[],
): Promise<Responses> {
  const file = new OpenFile(source);
  const finder = new QuestionFinder(items);
  const { entries, warnings } = isJson(file) ? fromJson(file) : await fromTable(file, finder);
  const gathered = new AnswerSheets(items, finder);

  entries.forEach((entry, position) => {
    const respondent = entry.text('respondent') ?? null;
    if (entry.layout.has(...RESPONSE_FIELDS)) {
      const name = entry.text('id', 'question');
      const isInOrder = !entry.layout.has('id', 'question') && entries.length === items.length;
      if (name === undefined && !isInOrder) throw entry.fault('names no question: give its id');
      gathered.add(entry, respondent, name ?? position, responseOf(entry));
    } else if (isKeyRow(entry)) {
      warnings.push(`The key in ${entry.place} is not a student's answers, and was left out.`);
    } else {
      const name = entries.length > 1 ? (nameOf(entry, finder) ?? entry.place) : respondent;
      const distinctName = gathered.has(name) ? `${name} (${entry.place})` : name;
      for (const [question, value] of answersOf(entry, finder)) {
        gathered.add(entry, distinctName, question, { text: entry.asText(value, question) });
      }
    }
  });

  const responses = gathered.finish();
  if (responses.sheets.length === 0) {
    const ids = someOf(items.map(({ id }) => `"${id}"`));
    throw file.fault(`answers none of the questions, whose ids are ${ids}`);
  }
  return { sheets: responses.sheets, warnings: [...warnings, ...responses.warnings] };
}

function fromJson(file: OpenFile): { entries: Entry[]; warnings: string[] } {
  const values = [...jsonValues(file)];
  const bare = new Layout(['response']);
  const entries = values.some(({ value }) => isObject(value))
    ? [...jsonEntries(file, values)]
    : values.map(({ value, place }) => new Entry(file, place, bare, [value]));
  return { entries, warnings: [] };
}

async function fromTable(file: OpenFile, finder: QuestionFinder) {
  const table = findTable(await readSheets(file), (cells) => {
    const layout = new Layout(cells);
    if (layout.has(...RESPONSE_FIELDS)) return cells.length + layout.known().length;
    const questions = new Set(cells.flatMap((cell) => finder.find(cell))).size;
    return questions === 0 ? 0 : questions + layout.known().length;
  });
  if (!table) throw file.fault(NO_HEADER);
  const { cells: names } = table.header;
  const isUsed = (column: number) => {
    const name = names[column] ?? '';
    return finder.find(name).length > 0 || fieldNamed(name) !== undefined;
  };
  const doubts = table.rows.flatMap((row) => doubtsIn(row, isUsed));
  return { entries: tableEntries(file, table), warnings: [...table.warnings, ...doubts] };
}

/** A student's name or number or, failing those, whatever labels the row. */
function nameOf(entry: Entry, finder: QuestionFinder): string | undefined {
  const label = entry.values[entry.layout.names.findIndex((name) => !isQuestion(name, finder))];
  return (
    entry.text('respondent', 'id') ?? ((typeof label === 'string' && label.trim()) || undefined)
  );
}

function isQuestion(name: string, finder: QuestionFinder): boolean {
  return finder.find(name).length > 0 || questionNumber(name) !== undefined;
}

function responseOf(entry: Entry): GivenResponse {
  const index = entry.text('responseIndex');
  if (index !== undefined && !/^\d+$/.test(index)) {
    throw entry.fault(`option_index must be a whole number from 0, not "${index}"`);
  }
  // Beside a response, even a blank one, a column named "answer" is the key.
  const text = entry.text(entry.layout.has('response') ? 'response' : 'answer') ?? '';
  const option_index = index === undefined ? undefined : Number(index);
  return { text, option_index, confidence: confidenceOf(entry) };
}

function confidenceOf(entry: Entry): number | undefined {
  const written = entry.text('confidence');
  if (written === undefined) return undefined;
  const figure = Number(written.replace(',', '.').replace(/%$/, ''));
  const confidence = written.endsWith('%') ? figure / 100 : figure;
  if (confidence >= 0 && confidence <= 1) return confidence;
  throw entry.fault(`confidence must be from 0 to 1, or a percentage, not "${written}"`);
}

/** Teachers keep the key in the first row of a class's sheet. */
function isKeyRow({ values }: Entry): boolean {
  const first = values.find((value) => typeof value === 'string' && value.trim() !== '');
  return typeof first === 'string' && fieldNamed(first)?.field === 'key';
}

/** A student's answers by question: columns, or one field with an object or a list. */
function answersOf(entry: Entry, finder: QuestionFinder): [string, unknown][] {
  const listed = entry.value('responses');
  if (isObject(listed)) return Object.entries(listed);
  if (Array.isArray(listed)) return listed.map((value, index) => [String(index + 1), value]);
  return entry.layout.names
    .map((name, column): [string, unknown] => [name, entry.values[column]])
    .filter(([name]) => isQuestion(name, finder));
}
