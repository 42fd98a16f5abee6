import { createHash } from 'node:crypto';
import { parse } from 'node:path';
import { InputError, LIMITS } from '@quaestio/contracts';
import { hasKey } from '@quaestio/contracts/internal';
import {
  type AnswerSheet,
  type DatasetItem,
  type DatasetOptions,
  readDataset,
  readResponses,
  type SourceFile,
} from '@quaestio/extract';
import { readUserFile } from './read-file.js';

export interface InputPaths {
  dataset: string;
  key: string | undefined;
  responses: string | undefined;
}

export interface Inputs {
  /** The dataset's file name, without its extension. */
  name: string;
  /** Changes with anything that was read. */
  digest: string;
  items: DatasetItem[];
  sheets: AnswerSheet[] | undefined;
  warnings: string[];
}

export async function readInputs(
  paths: InputPaths,
  options: Pick<DatasetOptions, 'keyStyle' | 'booklet' | 'language'>,
): Promise<Inputs> {
  const dataset = await open(paths.dataset);
  const key = paths.key === undefined ? undefined : await open(paths.key);
  const responses = paths.responses === undefined ? undefined : await open(paths.responses);

  const { items, warnings } = await readDataset(dataset, { ...options, key });
  const unkeyed = items.filter(({ question }) => !hasKey(question));
  if (unkeyed.length === items.length) {
    const remedy =
      'has no key, so nothing can be scored: add an "expected_answer" or "Gabarito" column, or give --key FILE';
    throw new InputError(paths.dataset, remedy);
  }
  if (unkeyed[0]) {
    warnings.push(
      `Not scored, for want of a key: ${unkeyed.length} of ${items.length} questions, the first in ${unkeyed[0].place}.`,
    );
  }
  const given = responses && (await readResponses(responses, items));
  return {
    name: parse(paths.dataset).name,
    digest: digestOf(
      [dataset, key, responses],
      [options.keyStyle, options.booklet, options.language].filter(Boolean).join(),
    ),
    items,
    sheets: given?.sheets,
    warnings: warnings.concat(given?.warnings ?? []),
  };
}

async function open(path: string): Promise<SourceFile> {
  return { name: path, bytes: await readUserFile(path, LIMITS.datasetBytes) };
}

function digestOf(files: (SourceFile | undefined)[], choices: string): string {
  const hash = createHash('sha256').update(choices);
  for (const file of files) hash.update(`\0${file?.bytes.length ?? 0}\0`).update(file?.bytes ?? '');
  return hash.digest('hex');
}
