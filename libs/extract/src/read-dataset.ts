import { isInputError, withoutKey } from '@quaestio/contracts';
import { hasKey, questionId } from '@quaestio/contracts/internal';
import {
  isLatexFile,
  isPrinted,
  looksLikeExam,
  readExamQuestions,
} from './dataset/exam-questions.js';
import type { Dataset, DatasetItem, Draft, Drafts } from './dataset/item.js';
import { type FileDrafts, joinedDrafts } from './dataset/joined-drafts.js';
import { readJsonQuestions } from './dataset/json-questions.js';
import { oneSpelling } from './dataset/one-spelling.js';
import { QuestionFinder } from './dataset/question-finder.js';
import { hasQuestionTable, readTableQuestions } from './dataset/table-questions.js';
import { applyTerms, type Terms } from './dataset/terms.js';
import { numberVersions } from './dataset/versions.js';
import { isBank } from './exam/parse-text.js';
import { OpenFile, type SourceFile } from './files/source-file.js';
import { opened, type Sources } from './files/sources.js';
import { applyKey } from './key/apply-key.js';
import { questionsOrBareKey } from './key/bare-key.js';
import type { KeyStyle } from './key/key-readings.js';
import { readKey } from './key/read-key.js';
import { type KeyOptions, readPrintedKey } from './key/read-printed-key.js';
import { annuls, type KeyedQuestion, resolveKeys } from './key/resolve-keys.js';
import type { WrittenKey } from './key/written-key.js';
import { isQtiPackage } from './qti/is-package.js';
import type { FieldPaths } from './records/field-paths.js';
import { hasRecords } from './records/records.js';
import { TABLE_FORMATS } from './table/read-sheets.js';

export interface DatasetOptions extends KeyOptions {
  /** A separate key. It replaces the dataset's own for the questions that it names. */
  key?: SourceFile;
  /** How keys name options, for files that leave it in doubt. */
  keyStyle?: KeyStyle;
  /** Takes a key with no questions, such as "1-B 2-A", as a dataset. It can grade, and not be solved. */
  allowBareKey?: boolean;
  fields?: FieldPaths | undefined;
}

interface KeyedItem extends KeyedQuestion {
  item: DatasetItem;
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
  const parts: FileDrafts[] = [];
  for await (const file of opened(source))
    parts.push({ name: file.name, ...(await draftsIn(file, options)) });
  const { drafts, warnings, columns } = joinedDrafts(parts);
  const name = parts.every((part) => part.name === parts[0]?.name)
    ? (parts[0]?.name ?? '')
    : 'the dataset';
  const items = toItems(drafts);
  const keyFile = options.key && new OpenFile(options.key);
  if (keyFile && isPrinted(keyFile))
    warnings.push(...(await applyPrintedKey(keyFile, drafts, items, options)));
  const separate = keyFile && !isPrinted(keyFile) ? await readKey(keyFile, items) : undefined;
  const ownKeys: KeyedItem[] = [];
  const separateKeys: KeyedItem[] = [];
  items.forEach((item, position) => {
    const ownKey = drafts[position]?.writtenKey;
    const separateKey = separate?.keys.get(position);
    if (separateKey) separateKeys.push(rekeyed(item, separateKey, separate?.terms.get(position)));
    else if (ownKey) ownKeys.push({ item, question: item.question, key: ownKey });
  });
  const allWarnings = warnings.concat(
    separate?.warnings ?? [],
    resolveKeys(name, ownKeys, options.keyStyle),
    resolveKeys(options.key?.name ?? '', separateKeys, options.keyStyle),
  );
  for (const { item, key } of [...ownKeys, ...separateKeys]) {
    if (!hasKey(item.question) && annuls(key)) item.annulled = true;
  }
  return { items, warnings: allWarnings, columns: columns.concat(separate?.columns ?? []) };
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

async function applyPrintedKey(
  file: OpenFile,
  drafts: Draft[],
  items: readonly DatasetItem[],
  options: DatasetOptions,
): Promise<string[]> {
  const { answers, warnings } = await readPrintedKey(file, options);
  const finder = new QuestionFinder(items);
  const byId = new Map<string, string>();
  for (const [number, answer] of answers) {
    const [position = -1] = finder.find(number);
    const [draft, item] = [drafts[position], items[position]];
    if (!draft || !item) continue;
    delete draft.writtenKey;
    byId.set(item.id, answer);
  }
  if (byId.size === 0) throw file.fault('has a key for none of the questions');
  return [...warnings, ...applyKey(items, byId)];
}

function toItems(drafts: readonly Draft[]): DatasetItem[] {
  // Beside real ids, a bare position could pass for one of them.
  const hasOwnIds = drafts.some(({ question }) => questionId(question) !== null);
  const prefix = hasOwnIds ? 'unnamed-' : '';
  const [language, category, difficulty] = [oneSpelling(), oneSpelling(), oneSpelling()];
  const items = drafts.map(({ writtenKey, ...draft }, position) => ({
    id: questionId(draft.question) ?? `${prefix}${position + 1}`,
    ...draft,
    language: language(draft.language),
    category: category(draft.category),
    difficulty: difficulty(draft.difficulty),
  }));
  numberVersions(items, hasOwnIds);
  return items;
}

function rekeyed(item: DatasetItem, key: WrittenKey, terms: Terms = {}): KeyedItem {
  const { points } = item.question;
  item.question = {
    id: questionId(item.question),
    ...withoutKey(item.question),
    ...(points != null && { points }),
  };
  applyTerms(item, terms);
  return { item, question: item.question, key };
}
