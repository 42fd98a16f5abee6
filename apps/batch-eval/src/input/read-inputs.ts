import { createHash } from 'node:crypto';
import { parse } from 'node:path';
import { type ColumnReading, InputError, LIMITS } from '@quaestio/contracts';
import { hasKey } from '@quaestio/contracts/internal';
import {
  type AnswerSheet,
  type DatasetItem,
  type DatasetOptions,
  readDataset,
  readDecisions,
  readResponses,
  type SourceFile,
} from '@quaestio/extract';
import type { MarkingChoices } from '../commands/marking-flags.js';
import { type Decisions, placeDecisions } from '../marking/decisions.js';
import { annul, settleColumns } from './class-checks.js';
import { readUserFile } from './read-file.js';

export interface InputPaths {
  dataset: string;
  key: string | undefined;
  responses: string | undefined;
  decisions: readonly string[];
}

interface InputOptions extends Pick<DatasetOptions, 'keyStyle' | 'booklet' | 'language'> {
  /** Given when a flag asks for a class to be marked. */
  marking: MarkingChoices | undefined;
}

export interface Inputs {
  /** The dataset's file name, without its extension. */
  name: string;
  /** Changes with anything that was read. */
  digest: string;
  items: DatasetItem[];
  sheets: AnswerSheet[] | undefined;
  arePupils: boolean;
  decisions: Decisions | undefined;
  /** Of every file. */
  columns: ColumnReading[];
  warnings: string[];
}

export async function readInputs(
  paths: InputPaths,
  { marking, ...options }: InputOptions,
): Promise<Inputs> {
  const dataset = await open(paths.dataset);
  const key = paths.key === undefined ? undefined : await open(paths.key);
  const responses = paths.responses === undefined ? undefined : await open(paths.responses);
  const decided = await Promise.all(paths.decisions.map(open));

  const set = await readDataset(dataset, {
    ...options,
    key,
    allowBareKey: responses !== undefined,
  });
  const { items } = set;
  requireKey(items, paths.dataset);
  annul(items, marking?.annul ?? []);
  const given = responses && (await readResponses(responses, items, marking));
  const arePupils = marking !== undefined || (given?.arePupils ?? false);
  const columns = [...(set.columns ?? []), ...(given?.columns ?? [])];
  const written = (await Promise.all(decided.map(readDecisions))).flat();
  const choices = [
    options.keyStyle,
    options.booklet,
    options.language,
    marking && JSON.stringify(marking),
  ];
  return {
    name: parse(paths.dataset).name,
    digest: digestOf([dataset, key, responses, ...decided], choices.filter(Boolean).join()),
    items,
    sheets: given?.sheets,
    arePupils,
    columns: settleColumns(columns, marking?.ignoredColumns ?? [], arePupils),
    decisions:
      given && written.length > 0 ? placeDecisions(written, items, given.sheets) : undefined,
    warnings: [...set.warnings, ...gapsIn(items, arePupils), ...(given?.warnings ?? [])],
  };
}

function requireKey(items: readonly DatasetItem[], path: string): void {
  if (items.some(({ question }) => hasKey(question))) return;
  const remedy =
    'has no key, so nothing can be scored: add an "expected_answer" or "Gabarito" column, or give --key FILE';
  throw new InputError(path, remedy);
}

/** What the questions lack. In a class, one with points and no key is left for the teacher to mark. */
function gapsIn(items: readonly DatasetItem[], arePupils: boolean): string[] {
  const counted = items.filter(({ annulled }) => !annulled);
  const hasPoints = ({ question }: DatasetItem) => arePupils && question.points != null;
  const isKeyed = ({ question }: DatasetItem) => hasKey(question);
  const gap = (what: string, some: DatasetItem[]) =>
    some[0]
      ? [`${what}: ${some.length} of ${items.length} questions, the first in ${some[0].place}.`]
      : [];
  return [
    ...gap(
      'Not scored, for want of a key',
      counted.filter((item) => !isKeyed(item) && !hasPoints(item)),
    ),
    ...gap(
      'Left for review, with points and no key',
      counted.filter((item) => !isKeyed(item) && hasPoints(item)),
    ),
    ...gap(
      'Worth 1 point, as the dataset gives them none',
      items.some(hasPoints) ? counted.filter((item) => isKeyed(item) && !hasPoints(item)) : [],
    ),
  ];
}

async function open(path: string): Promise<SourceFile> {
  return { name: path, bytes: await readUserFile(path, LIMITS.datasetBytes) };
}

function digestOf(files: (SourceFile | undefined)[], choices: string): string {
  const hash = createHash('sha256').update(choices);
  for (const file of files) hash.update(`\0${file?.bytes.length ?? 0}\0`).update(file?.bytes ?? '');
  return hash.digest('hex');
}
