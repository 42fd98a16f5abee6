import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Question } from '@quaestio/contracts';

export interface TrueQuestion {
  number: number | string;
  stem_end: string;
  options: string[];
  verified: boolean;
}

export interface TrueExam {
  name: string;
  path: string;
  count: number;
  options_per_question: number;
  text_layer: string;
  answer_key?: Record<string, string>;
  questions: TrueQuestion[];
}

export function examsIn(folder: string): TrueExam[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.truth.json'))
    .map((file) => {
      const name = basename(file, '.truth.json');
      const truth = JSON.parse(readFileSync(join(folder, file), 'utf8')) as TrueExam;
      return { ...truth, name, path: join(folder, `${name}.pdf`) };
    });
}

export const hasTextLayer = ({ text_layer }: TrueExam) => text_layer === 'yes';

export const open = (path: string) => ({ name: basename(path), bytes: readFileSync(path) });

export const letters = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The end of the stem and every option agree, in letters and digits. */
export function isExact({ id, question, options }: Question, truth: TrueQuestion): boolean {
  return (
    id?.split(' ')[0] === String(truth.number) &&
    letters(question).endsWith(letters(truth.stem_end)) &&
    options?.map(letters).join() === truth.options.map(letters).join()
  );
}
