import { isInputError } from '@quaestio/contracts';
import { hasKey } from '@quaestio/contracts/internal';
import type { Draft, Drafts } from '../dataset/item.js';
import { labelledNumber, partLabel, questionNumber } from '../dataset/question-finder.js';
import { applyTerms } from '../dataset/terms.js';
import type { OpenFile } from '../files/source-file.js';
import { readChoices } from './choices.js';
import { type KeyLine, keyLine } from './key-line.js';
import { ANNULLED } from './key-rows.js';
import { readKeyLines } from './read-key-lines.js';
import { annuls } from './resolve-keys.js';

const LONGEST_TYPED_KEY = 60;

/** A file's questions or, where it has none with both words and a key, the bare key that it is. */
export async function questionsOrBareKey(
  file: OpenFile,
  read: () => Promise<Drafts>,
): Promise<Drafts> {
  let questions: Drafts;
  try {
    questions = await read();
  } catch (error) {
    const key = isInputError(error) ? await readBareKey(file) : undefined;
    if (key) return key;
    throw error;
  }
  const { drafts } = questions;
  const isNumbering = areNumbered(drafts);
  const isKeyed = drafts.some(({ question, writtenKey }) => writtenKey || hasKey(question));
  if (isKeyed && !isNumbering) return questions;
  const key = await readBareKey(file);
  const odd = isKeyed && drafts.find((draft) => numberOf(draft) === undefined);
  if (!key && odd) throw file.fault("has no question's number, as the other rows do", odd.place);
  return key ?? questions;
}

function numberOf({ question }: Draft): number | undefined {
  return question.options ? undefined : labelledNumber(question.question);
}

/** Most "questions" are numbers that count up, unlike those of a set that asks for 12 or 40 in words. */
function areNumbered(drafts: readonly Draft[]): boolean {
  const numbers = drafts.flatMap((draft) => numberOf(draft) ?? []);
  const distinct = [...new Set(numbers)].sort((one, other) => one - other);
  const [first = 0, last = 0] = [distinct[0], distinct.at(-1)];
  // Parts begin at "1a" or "1.1", unlike a set that asks about 2.5 or 3b.
  const part = drafts.map(({ question }) => partLabel(question.question)).find(Boolean);
  if (part && !/(?:a|\.1)$/.test(part)) return false;
  return numbers.length * 2 > drafts.length && last - first < distinct.length * 2;
}

async function readBareKey(file: OpenFile): Promise<Drafts | undefined> {
  const read = await readKeyLines(file, true).catch((error: unknown) =>
    isInputError(error) ? undefined : Promise.reject(error),
  );
  const lines = read && lettersApart(read.lines);
  if (!read || !lines || !isBareKey(lines)) return undefined;

  const isLettered = lines.every(
    ({ key }) => !key || annuls(key) || /^(?:[A-E]+|X|nula|\*+)$/i.test(key.text ?? ''),
  );
  const drafts = new Map<string, Draft>();
  lines.forEach(({ name, key, version, terms = {} }, position) => {
    const id = String(questionNumber(name ?? '') ?? name ?? position + 1);
    const [label, place] = [`${id} ${version}`, key?.place ?? `question ${id}`];
    const isStruck =
      /^\*+$/.test(key?.text ?? '') || (isLettered && /^(?:x|nula)$/i.test(key?.text ?? ''));
    const draft: Draft = {
      question: { id, question: `Question ${id}` },
      place,
      isBare: true,
      ...(version && { version }),
      writtenKey: isStruck ? { text: ANNULLED, place } : key,
    };
    applyTerms(draft, terms);
    if (drafts.has(label)) throw file.fault(`gives question "${id}" a second key`, place);
    drafts.set(label, draft);
  });
  // A version's questions stand together, as its pupils saw them.
  const byVersion = (one: Draft, other: Draft) =>
    (one.version ?? '').localeCompare(other.version ?? '');
  return {
    drafts: [...drafts.values()].sort(byVersion),
    columns: read.columns,
    warnings: read.warnings,
  };
}

/** A lone "BACDE" or "B A C" is the key of as many questions. */
function lettersApart(lines: KeyLine[]): KeyLine[] {
  const [{ name, key } = { key: undefined }, other] = lines;
  if (other || name !== undefined || !key?.text || !/^[A-HTVX](?: ?[A-HTVX*])+$/i.test(key.text))
    return lines;
  return [...key.text.replaceAll(' ', '')].map((letter) => keyLine(undefined, letter, key.place));
}

/** Where no heading says that they are keys, numbered lines may be questions, and must not look it. */
function isBareKey(lines: readonly KeyLine[]): boolean {
  const texts = lines.flatMap(({ key }) => key?.text ?? []);
  if (texts.length === 0 || lines.some(({ isWorded }) => isWorded)) return false;
  if (lines.every(({ isHeaded }) => isHeaded)) return true;
  const isPhrase = (text: string) =>
    /\p{L}{3}/u.test(text) && /\s/.test(text) && !readChoices(text);
  return (
    lines.every(({ name }) => name === undefined || labelledNumber(name) !== undefined) &&
    texts.every((text) => text.length <= LONGEST_TYPED_KEY && !text.includes('?')) &&
    texts.filter(isPhrase).length * 2 < texts.length
  );
}
