import { questionId, withoutKey } from '@quaestio/contracts';
import type { Dataset, DatasetItem, Draft, Drafts } from './dataset/item.js';
import { readJsonQuestions } from './dataset/json-questions.js';
import { readTableQuestions } from './dataset/table-questions.js';
import { OpenFile, type SourceFile } from './files/source-file.js';
import { isJson } from './json/json-values.js';
import type { KeyStyle } from './key/key-readings.js';
import { readKey } from './key/read-key.js';
import { type KeyedQuestion, resolveKeys } from './key/resolve-keys.js';
import type { WrittenKey } from './key/written-key.js';
import { TABLE_FORMATS } from './table/read-sheets.js';

export interface DatasetOptions {
  /** A separate key. It replaces the dataset's own for the questions that it names. */
  key?: SourceFile;
  /** How keys name options, for files that leave it in doubt. */
  keyStyle?: KeyStyle;
}

interface Reader {
  recognises(file: OpenFile): boolean;
  read(file: OpenFile): Drafts | Promise<Drafts>;
}

/** The first reader that recognises a file reads it, so the least choosy comes last. */
const READERS: readonly Reader[] = [
  { recognises: isJson, read: readJsonQuestions },
  { recognises: ({ kind }) => kind === 'zip' || kind === 'text', read: readTableQuestions },
];

/** Reads questions and their keys from a file of any known format, judged by its content. */
export async function readDataset(
  source: SourceFile,
  options: DatasetOptions = {},
): Promise<Dataset> {
  const file = new OpenFile(source);
  const reader = READERS.find(({ recognises }) => recognises(file));
  if (!reader) throw file.unreadable(TABLE_FORMATS);
  const { drafts, warnings } = await reader.read(file);
  if (drafts.length === 0) throw file.fault('holds no questions');

  const items = toItems(drafts);
  const separate = options.key && (await readKey(new OpenFile(options.key), items));
  const ownKeys: KeyedQuestion[] = [];
  const separateKeys: KeyedQuestion[] = [];
  items.forEach((item, position) => {
    const ownKey = drafts[position]?.writtenKey;
    const separateKey = separate?.keys.get(position);
    if (separateKey) separateKeys.push(rekeyed(item, separateKey));
    else if (ownKey) ownKeys.push({ question: item.question, key: ownKey });
  });
  return {
    items,
    warnings: warnings.concat(
      separate?.warnings ?? [],
      resolveKeys(file.name, ownKeys, options.keyStyle),
      resolveKeys(options.key?.name ?? '', separateKeys, options.keyStyle),
    ),
  };
}

function toItems(drafts: readonly Draft[]): DatasetItem[] {
  // Beside real ids, a bare position could pass for one of them.
  const prefix = drafts.some(({ question }) => questionId(question) !== null) ? 'unnamed-' : '';
  const [language, category, difficulty] = [oneSpelling(), oneSpelling(), oneSpelling()];
  return drafts.map((draft, position) => ({
    id: questionId(draft.question) ?? `${prefix}${position + 1}`,
    question: draft.question,
    place: draft.place,
    language: language(draft.language),
    category: category(draft.category),
    difficulty: difficulty(draft.difficulty),
  }));
}

/** Gives "Easy" and "easy" the spelling that came first, so that they make one group. */
function oneSpelling(): (label: string | undefined) => string | undefined {
  const spellings = new Map<string | undefined, string | undefined>();
  return (label) => {
    const folded = label?.toLowerCase();
    if (!spellings.has(folded)) spellings.set(folded, label);
    return spellings.get(folded);
  };
}

function rekeyed(item: DatasetItem, key: WrittenKey): KeyedQuestion {
  item.question = { id: questionId(item.question), ...withoutKey(item.question) };
  return { question: item.question, key };
}
