import { createHash } from 'node:crypto';
import { parse } from 'node:path';
import { hasKey, InputError, LIMITS } from '@quaestio/contracts';
import {
  type AnswerSheet,
  type DatasetItem,
  type KeyStyle,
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
  keyStyle: KeyStyle | undefined,
): Promise<Inputs> {
  const dataset = await open(paths.dataset);
  const key = paths.key === undefined ? undefined : await open(paths.key);
  const responses = paths.responses === undefined ? undefined : await open(paths.responses);

  const { items, warnings } = await readDataset(dataset, { key, keyStyle });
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
    digest: digestOf([dataset, key, responses], keyStyle),
    items,
    sheets: given?.sheets,
    warnings: warnings.concat(given?.warnings ?? []),
  };
}

async function open(path: string): Promise<SourceFile> {
  return { name: path, bytes: await readUserFile(path, LIMITS.datasetBytes) };
}

function digestOf(files: (SourceFile | undefined)[], keyStyle = ''): string {
  const hash = createHash('sha256').update(keyStyle);
  for (const file of files) hash.update(`\0${file?.bytes.length ?? 0}\0`).update(file?.bytes ?? '');
  return hash.digest('hex');
}
