import { folderOf, shortNames } from '../files/sources.js';
import type { AnswerSheet, GivenResponse } from './answer-sheet.js';

export interface FileSheets {
  name: string;
  sheets: AnswerSheet[];
}

interface Placed {
  file: string;
  sheet: AnswerSheet;
}

/**
 * The sheets of several files. Those of one name are one respondent's where they answer different
 * questions, and are otherwise told apart by their files.
 */
export function joinedSheets(files: readonly FileSheets[]): AnswerSheet[] {
  const byRespondent = new Map<string | null, Placed[]>();
  for (const { name: file, sheets } of files) {
    for (const sheet of sheets) {
      const namesakes = byRespondent.get(sheet.respondent) ?? [];
      namesakes.push({ file, sheet });
      byRespondent.set(sheet.respondent, namesakes);
    }
  }
  return [...byRespondent.values()].flatMap((all) => joined(all) ?? toldApart(all));
}

function joined([first, ...others]: readonly Placed[]): AnswerSheet | undefined {
  if (!first || others.length === 0) return first?.sheet;
  const answers = new Map(first.sheet.answers);
  for (const { sheet } of others) {
    for (const [position, given] of sheet.answers) {
      const earlier = answers.get(position);
      if (earlier && !hasFailed(earlier) && !hasFailed(given)) return undefined;
      if (!earlier || hasFailed(earlier)) answers.set(position, given);
    }
  }
  return { ...first.sheet, answers };
}

/** A request that failed gives way to its retry in another file. */
function hasFailed({ failure, others }: GivenResponse): boolean {
  return failure !== undefined && !others;
}

/** Where each model has a folder with a file for each task, the folders tell them apart. */
function toldApart(all: readonly Placed[]): AnswerSheet[] {
  const homeOf = ({ file }: Placed) => folderOf(file) ?? '';
  const folders = [...new Set(all.map(homeOf))];
  const byFolder = folders.map((folder) => joined(all.filter((one) => homeOf(one) === folder)));
  const whole = byFolder.filter((sheet) => sheet !== undefined);
  if (folders.length > 1 && whole.length === folders.length)
    return whole.map((sheet, index) => labelledSheet(sheet, folders[index] ?? ''));
  const names = shortNames(all.map(({ file }) => file));
  return all.map(({ sheet }, index) => labelledSheet(sheet, names[index] ?? ''));
}

export function labelledSheet(sheet: AnswerSheet, label: string): AnswerSheet {
  return {
    ...sheet,
    respondent: sheet.respondent === null ? label : `${sheet.respondent} (${label})`,
  };
}
