import { basename, dirname, resolve } from 'node:path';
import { type ColumnReading, isInputError } from '@quaestio/contracts';
import {
  type AnswerSheet,
  type DatasetItem,
  type DatasetOptions,
  mayNameQuestion,
  readDataset,
  readDecisions,
  readOutputs,
} from '@quaestio/extract';
import type { FieldChoices } from '../commands/field-flags.js';
import type { MarkingChoices } from '../commands/marking-flags.js';
import { type Decisions, placeDecisions } from '../marking/decisions.js';
import { annul, settleColumns } from './class-checks.js';
import { findFiles } from './find-files.js';
import { InputFiles, isSameFile } from './input-files.js';
import { itemKeeper, responseKeeper } from './kept.js';
import { gapsIn, requireKey } from './key-gaps.js';
import { readRespondents } from './read-respondents.js';

export interface InputPaths {
  dataset: string;
  key?: string | undefined;
  /** The paths of each model, or of each class. */
  responses: readonly (readonly string[])[];
  decisions?: readonly string[] | undefined;
}

export interface InputOptions extends FieldChoices, Pick<DatasetOptions, 'booklet' | 'language'> {
  /** Given when a flag asks for a class to be marked. */
  marking?: MarkingChoices | undefined;
}

export interface Inputs {
  /** The dataset's file name, without its extension. */
  name: string;
  /** Changes with anything that was read. */
  digest: string;
  /** Every file that was read. */
  paths: string[];
  items: DatasetItem[];
  sheets: AnswerSheet[] | undefined;
  arePupils: boolean;
  decisions: Decisions | undefined;
  /** Of every file. */
  columns: ColumnReading[];
  warnings: string[];
}

export async function readInputs(paths: InputPaths, options: InputOptions): Promise<Inputs> {
  const [responses, other] = paths.responses.flat();
  const isOneFile =
    responses !== undefined && !other && (await isSameFile(paths.dataset, responses));
  if (!isOneFile || paths.key !== undefined || options.marking) return readApart(paths, options);
  try {
    return await readTogether([paths.dataset], options);
  } catch (error) {
    // A class's sheet may hold its own key in a row.
    const apart = isInputError(error) && (await readApart(paths, options).catch(() => undefined));
    if (apart && apart.items.every(({ isBare }) => isBare)) return apart;
    throw error;
  }
}

/** Reads logs, or other files in which each response stands beside its question and its key. */
export async function readTogether(
  paths: readonly [string, ...string[]],
  options: FieldChoices,
): Promise<Inputs> {
  const files = new InputFiles(choicesIn(options));
  const {
    items,
    sheets,
    columns = [],
    warnings,
  } = await readOutputs(files.stream(paths), {
    ...options,
    keep: responseKeeper(),
    keepItem: itemKeeper(),
  });
  requireKey(items, paths[0], 'name its field with --field answer=PATH');
  return {
    name: nameOf(paths[0]),
    digest: files.digest,
    paths: files.paths,
    items,
    sheets,
    arePupils: false,
    decisions: undefined,
    columns,
    warnings: [...files.warnings, ...warnings, ...gapsIn(items, false)],
  };
}

async function readApart(paths: InputPaths, options: InputOptions): Promise<Inputs> {
  const { marking } = options;
  const files = new InputFiles(choicesIn(options));
  const key = paths.key === undefined ? undefined : await files.open(paths.key);
  const allowBareKey = paths.responses.length > 0;
  const mayLetGo = allowBareKey && !marking && (await findFiles(paths.dataset)).files.length === 1;
  const keepItem = mayLetGo ? itemKeeper() : undefined;
  const set = await readDataset(files.stream([paths.dataset]), {
    ...options,
    key,
    allowBareKey,
    keepItem,
  });
  files.count(key);
  const { items } = set;
  requireKey(items, paths.dataset);
  annul(items, marking?.annul ?? []);

  const given = await readRespondents(files, paths.responses, set, options);
  const id = options.fields?.id ? undefined : sharedId(set.columns ?? [], given?.columns ?? []);
  if (id) return readApart(paths, { ...options, fields: { ...options.fields, id } });
  const decided = await Promise.all((paths.decisions ?? []).map((path) => files.open(path)));
  for (const file of decided) files.count(file);
  const written = (await Promise.all(decided.map(readDecisions))).flat();
  const decisions =
    given && written.length > 0 ? placeDecisions(written, items, given.sheets) : undefined;
  const arePupils = marking !== undefined || (given?.arePupils ?? false);
  const columns = [...(set.columns ?? []), ...(given?.columns ?? [])];
  return {
    name: nameOf(paths.dataset),
    digest: files.digest,
    paths: files.paths,
    items,
    sheets: given?.sheets,
    arePupils,
    columns: settleColumns(columns, marking?.ignoredColumns ?? [], arePupils),
    decisions,
    warnings: [
      ...files.warnings,
      ...set.warnings,
      ...gapsIn(items, arePupils, decisions),
      ...(given?.warnings ?? []),
    ],
  };
}

/** A field such as `unique_id` that both files have, where nothing else names the responses' questions. */
function sharedId(ofDataset: readonly ColumnReading[], ofResponses: readonly ColumnReading[]) {
  const spareIds = (columns: readonly ColumnReading[]) =>
    columns.flatMap(({ name, read_as }) =>
      read_as === 'unknown' && mayNameQuestion(name) ? name : [],
    );
  if (ofResponses.some(({ read_as }) => ['id', 'question', 'answers'].includes(read_as)))
    return undefined;
  const inDataset = spareIds(ofDataset);
  return spareIds(ofResponses).find((name) => inDataset.includes(name));
}

function choicesIn({ keyStyle, booklet, language, marking, fields, scorer }: InputOptions): string {
  const choices = [
    keyStyle,
    booklet,
    language,
    JSON.stringify(marking),
    JSON.stringify(fields),
    scorer,
  ];
  return choices.filter(Boolean).join();
}

/** A glob such as `logs/*.eval` is named after its folder. */
function nameOf(path: string): string {
  const name = basename(path);
  if (name.startsWith('*')) return nameOf(resolve(dirname(path)));
  return name.replace(/(?<=.)\.[^.]*(?:\.gz)?$/, '');
}
