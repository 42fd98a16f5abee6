import { InputError } from '@quaestio/contracts';
import {
  type Dataset,
  labelledSheet,
  readResponses,
  type Responses,
  type ResponsesOptions,
  shortNames,
} from '@quaestio/extract';
import type { FieldChoices } from '../commands/field-flags.js';
import type { MarkingChoices } from '../commands/marking-flags.js';
import { groupBy } from '../scoring/groups.js';
import type { InputFiles } from './input-files.js';
import { responseKeeper } from './kept.js';

/** Reads each `--responses`. A respondent who has no name, or a namesake in another, gains the file's. */
export async function readRespondents(
  files: InputFiles,
  groups: readonly (readonly string[])[],
  { items, columns: datasetColumns = [] }: Dataset,
  { fields, scorer, marking }: FieldChoices & { marking?: MarkingChoices | undefined },
): Promise<Responses | undefined> {
  const paths = groups.flat();
  if (paths.length === 0) return void files.count(undefined);
  if (new Set(paths).size < paths.length)
    throw new InputError('--responses', 'names one file twice');
  const options: ResponsesOptions = {
    ...marking,
    fields,
    scorer,
    allowSamples: !marking,
    keep: responseKeeper(),
  };
  const all: Responses[] = [];
  for (const group of groups) all.push(await readResponses(files.stream(group), items, options));

  const columns = all.flatMap((one) => one.columns ?? []);
  const keys = datasetColumns.filter(({ read_as }) => read_as === 'key');
  const asBoth = columns.find(
    ({ file, name, read_as }) =>
      read_as === 'response' && keys.some((key) => key.file === file && key.name === name),
  );
  if (asBoth) {
    const remedy = `has "${asBoth.name}" as both its key and its response; name the response with --field response=PATH`;
    throw new InputError(asBoth.file, remedy);
  }
  if (all.length === 1) return all[0];

  const firsts = groups.map(([path = '']) => path);
  const labels = shortNames(firsts);
  const respondents = all.flatMap(({ sheets }) => sheets.map(({ respondent }) => respondent));
  const isClear = (name: string | null) =>
    name !== null && respondents.indexOf(name) === respondents.lastIndexOf(name);
  return {
    sheets: all.flatMap(({ sheets }, index) =>
      sheets.map((sheet) =>
        isClear(sheet.respondent) ? sheet : labelledSheet(sheet, labels[index] ?? ''),
      ),
    ),
    warnings: all
      .flatMap(({ warnings }, index) => warnings.map((warning) => `${firsts[index]}: ${warning}`))
      .concat(pupilsInSeveral(all)),
    columns,
    arePupils: all.some(({ arePupils }) => arePupils),
  };
}

function pupilsInSeveral(all: readonly Responses[]): string[] {
  const accountsIn = ({ sheets }: Responses) =>
    new Set(
      sheets.flatMap(
        ({ identity }) => (identity?.email ?? identity?.username)?.toLowerCase() ?? [],
      ),
    );
  const accounts = groupBy(
    all.flatMap((one) => [...accountsIn(one)]),
    (account) => account,
  );
  return [...accounts]
    .filter(([, { length }]) => length > 1)
    .map(([account, { length }]) => `${account} is in ${length} files, and has a mark for each.`);
}
