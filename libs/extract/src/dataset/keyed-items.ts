import { withoutKey } from '@quaestio/contracts';
import { hasKey, questionId } from '@quaestio/contracts/internal';
import { OpenFile, type SourceFile } from '../files/source-file.js';
import { applyKey } from '../key/apply-key.js';
import type { KeyStyle } from '../key/key-readings.js';
import { noteLabels } from '../key/labelled-options.js';
import { readKey } from '../key/read-key.js';
import { type KeyOptions, readPrintedKey } from '../key/read-printed-key.js';
import { annuls, type KeyedQuestion, resolveKeys } from '../key/resolve-keys.js';
import type { WrittenKey } from '../key/written-key.js';
import { isPrinted } from './exam-questions.js';
import type { Dataset, DatasetItem, Draft } from './item.js';
import { type FileDrafts, joinedDrafts } from './joined-drafts.js';
import { labelSpeller } from './one-spelling.js';
import { QuestionFinder } from './question-finder.js';
import { applyTerms, type Terms } from './terms.js';
import { numberVersions } from './versions.js';

export interface KeyChoices extends KeyOptions {
  /** A separate key. It replaces the dataset's own for the questions that it names. */
  key?: SourceFile;
  /** How keys name options, for files that leave it in doubt. */
  keyStyle?: KeyStyle;
}

interface KeyedItem extends KeyedQuestion {
  item: DatasetItem;
}

/** Gives drafts their ids and their keys. `before` is how many questions earlier parts had. */
export async function keyedItems(
  parts: readonly FileDrafts[],
  before: number,
  options: KeyChoices,
): Promise<Required<Dataset>> {
  const { drafts, warnings, columns } = joinedDrafts(parts);
  const name = parts.every((part) => part.name === parts[0]?.name)
    ? (parts[0]?.name ?? '')
    : 'the dataset';
  const items = toItems(drafts, before);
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
    noteLabels(item, key);
  }
  return { items, warnings: allWarnings, columns: columns.concat(separate?.columns ?? []) };
}

async function applyPrintedKey(
  file: OpenFile,
  drafts: Draft[],
  items: readonly DatasetItem[],
  options: KeyChoices,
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

function toItems(drafts: readonly Draft[], before: number): DatasetItem[] {
  // Beside real ids, a bare position could pass for one of them.
  const hasOwnIds = drafts.some(({ question }) => questionId(question) !== null);
  const prefix = hasOwnIds ? 'unnamed-' : '';
  const spelled = labelSpeller();
  const items = drafts.map(({ writtenKey, ...draft }, position) => ({
    id: questionId(draft.question) ?? `${prefix}${before + position + 1}`,
    ...draft,
    ...spelled(draft),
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
