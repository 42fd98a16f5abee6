import type { DatasetItem } from '../dataset/item.js';
import { QuestionFinder } from '../dataset/question-finder.js';
import { someOf } from '../dataset/some-of.js';
import type { Terms } from '../dataset/terms.js';
import type { OpenFile } from '../files/source-file.js';
import { readKeyLines } from './read-key-lines.js';
import type { WrittenKey } from './written-key.js';

const NO_KEY =
  'holds no key that can be read: give a question and its key a row, as in "Questão;Gabarito" or "1-A"';
const SEVERAL_VERSIONS =
  'has a key for each version, and the questions are those of one: give this file as the dataset, or give the dataset a "Version" column';

/** Reads a separate key, and gives each entry the position of its question. */
export async function readKey(file: OpenFile, items: readonly DatasetItem[]) {
  const { lines, columns, warnings } = await readKeyLines(file);
  if (lines.length === 0) throw file.fault(NO_KEY);
  if (new Set(lines.map(({ version }) => version)).size > 1) throw file.fault(SEVERAL_VERSIONS);
  if (lines.some(({ name }) => name === undefined) && lines.length !== items.length) {
    throw file.fault(`has ${lines.length} keys for ${items.length} questions; number them`);
  }

  const finder = new QuestionFinder(items);
  const keys = new Map<number, WrittenKey>();
  const terms = new Map<number, Terms | undefined>();
  const strays: string[] = [];
  lines.forEach(({ name, key, terms: own }, position) => {
    if (!key) return;
    const positions = name === undefined ? [position] : finder.find(name);
    const free = positions.find((one) => !keys.has(one));
    if (free !== undefined) {
      keys.set(free, key);
      terms.set(free, own);
    } else if (positions.length === 0) strays.push(`"${name}"`);
    else if (!positions.some((one) => isSameKey(keys.get(one), key))) {
      throw file.fault(`gives question "${name}" a second, different key`, key.place);
    }
  });
  if (keys.size === 0) {
    const ids = someOf(items.map(({ id }) => `"${id}"`));
    throw file.fault(`has a key for none of the questions, whose ids are ${ids}`);
  }
  const absent = items.filter((_item, position) => !keys.has(position)).map(({ id }) => `"${id}"`);
  if (strays.length > 0) warnings.push(`Keys for no known question: ${someOf(strays)}.`);
  if (absent.length > 0) warnings.push(`${file.name} has no key for ${someOf(absent)}.`);
  return { keys, terms, columns, warnings };
}

function isSameKey(one: WrittenKey | undefined, other: WrittenKey): boolean {
  return one?.text === other.text && one?.index === other.index;
}
