import { isInputError } from '@quaestio/contracts';
import {
  isLatexFile,
  isPrinted,
  looksLikeExam,
  readExamQuestions,
} from './dataset/exam-questions.js';
import type { Dataset, DatasetItem, Drafts } from './dataset/item.js';
import { distinctColumns, type FileDrafts } from './dataset/joined-drafts.js';
import { readJsonQuestions } from './dataset/json-questions.js';
import { type KeyChoices, keyedItems } from './dataset/keyed-items.js';
import { hasQuestionTable, readTableQuestions } from './dataset/table-questions.js';
import { isBank } from './exam/parse-text.js';
import type { OpenFile } from './files/source-file.js';
import { opened, type Sources } from './files/sources.js';
import { questionsOrBareKey } from './key/bare-key.js';
import { isQtiPackage } from './qti/is-package.js';
import type { FieldPaths } from './records/field-paths.js';
import { hasRecords } from './records/records.js';
import { TABLE_FORMATS } from './table/read-sheets.js';

export interface DatasetOptions extends KeyChoices {
  /** Takes a key with no questions, such as "1-B 2-A", as a dataset. It can grade, and not be solved. */
  allowBareKey?: boolean;
  fields?: FieldPaths | undefined;
  /** Gives what is held in place of each question. With it, the parts of one long file are let go as they are read. */
  keepItem?: ((item: DatasetItem) => DatasetItem) | undefined;
}

interface Reader {
  recognises(file: OpenFile): boolean;
  read(file: OpenFile, options: DatasetOptions): Drafts | Promise<Drafts>;
}

/** The first reader that recognises a file reads it, so the least choosy comes last. */
const READERS: readonly Reader[] = [
  { recognises: (file) => file.firstLine !== undefined, read: readJsonQuestions },
  { recognises: isQtiPackage, read: readExamQuestions },
  { recognises: isPrinted, read: readExamQuestions },
  { recognises: (file) => file.kind === 'text' && isBank(file.text), read: readExamQuestions },
  { recognises: isLatexFile, read: readExamQuestions },
  { recognises: hasRecords, read: readJsonQuestions },
  { recognises: ({ kind }) => kind === 'zip' || kind === 'text', read: readTableOrExam },
];

/** Reads questions and their keys from files of any known format, judged by their content. */
export async function readDataset(source: Sources, options: DatasetOptions = {}): Promise<Dataset> {
  const { keepItem, key } = options;
  const whole: Required<Dataset> = { items: [], warnings: [], columns: [] };
  const parts: FileDrafts[] = [];
  async function addParts() {
    const { items, warnings, columns } = await keyedItems(
      parts.splice(0),
      whole.items.length,
      options,
    );
    for (const item of items) whole.items.push(keepItem?.(item) ?? item);
    whole.warnings = whole.warnings.concat(warnings);
    whole.columns = distinctColumns([...whole.columns, ...columns]);
  }
  for await (const file of opened(source)) {
    parts.push({ name: file.name, ...(await draftsIn(file, options)) });
    if (keepItem && !key && file.firstLine !== undefined) await addParts();
  }
  if (parts.length > 0) await addParts();
  return whole;
}

async function draftsIn(file: OpenFile, options: DatasetOptions): Promise<Drafts> {
  const reader = READERS.find(({ recognises }) => recognises(file));
  if (!reader) throw file.unreadable(`PDF, DOCX, ${TABLE_FORMATS}`);
  const read = async () => reader.read(file, options);
  const mayBeKey =
    options.allowBareKey &&
    !options.key &&
    !options.fields?.question &&
    file.firstLine === undefined;
  const found = await (mayBeKey ? questionsOrBareKey(file, read) : read());
  if (found.drafts.length === 0) throw file.fault('holds no questions');
  return found;
}

/** Text with no table of questions may be an exam, as it was typed. */
async function readTableOrExam(file: OpenFile, options: DatasetOptions): Promise<Drafts> {
  try {
    return await readTableQuestions(file, options.fields);
  } catch (error) {
    if (isInputError(error) && looksLikeExam(file) && !(await hasQuestionTable(file)))
      return readExamQuestions(file, options);
    throw error;
  }
}
