import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Question } from '@quaestio/contracts';
import { readExam } from '@quaestio/extract';
import { prove } from '@quaestio/solver';
import { percent, printTable, type Row } from '../../harness/table.js';
import { letters, open } from './exams.js';
import { respelled } from './spelling.js';

/** Nobody develops against these, so only their totals are shown. */
const UNREAD = new Set(['inecuaciones', 'polinomios', 'trigonometria']);
const FORMULA = /\$[^$]+\$/g;

/** One item of a sheet's LaTeX, beside what was read for it in the PDF. */
interface Trial {
  sheet: string;
  truth: Question;
  read: Question | undefined;
  isFound: boolean;
  formulas: number;
  equal: number;
  isCertain: boolean;
  fromTex: string | undefined;
  fromPdf: string | undefined;
}

/** Each sheet's PDF against its LaTeX source. */
export async function worksheets(folder: string, listsMisses: boolean): Promise<void> {
  const sheets = readdirSync(folder).flatMap((file) =>
    file.endsWith('.tex') ? basename(file, '.tex') : [],
  );
  const trials: Trial[] = [];
  for (const sheet of sheets) {
    const source = await readExam(open(join(folder, `${sheet}.tex`)));
    const printed = await readExam(open(join(folder, `${sheet}.pdf`)));
    trials.push(...source.questions.map((truth) => trialOf(sheet, truth, printed.questions)));
  }
  const studied = trials.filter(({ sheet }) => !UNREAD.has(sheet));
  printTable('Worksheets: the PDF against its LaTeX', [
    ...[...new Set(studied.map(({ sheet }) => sheet))].map((name) =>
      rowOf(
        name,
        studied.filter(({ sheet }) => sheet === name),
      ),
    ),
    rowOf('The sheets above', studied),
    rowOf(
      'The sheets kept unread',
      trials.filter(({ sheet }) => UNREAD.has(sheet)),
    ),
  ]);
  if (listsMisses) for (const trial of studied) printMiss(trial);
}

function trialOf(sheet: string, truth: Question, printed: readonly Question[]): Trial {
  const whole = respelled(truth.question);
  const same = printed.filter(({ question }) => respelled(question) === whole);
  // A PDF of another revision may number the same item differently.
  const read =
    same.find(({ id }) => id === truth.id) ?? same[0] ?? printed.find(({ id }) => id === truth.id);
  const formulas = formulasIn(truth);
  const found = read ? formulasIn(read) : [];
  const isSame = same.length > 0;
  return {
    sheet,
    truth,
    read,
    isFound: isSame || (read !== undefined && hasWordsOf(truth, read)),
    formulas: formulas.length,
    equal: formulas.filter((formula) => isSame || found.includes(formula)).length,
    isCertain: read !== undefined && !read.extraction_warnings,
    fromTex: verifiedAnswer(truth),
    fromPdf: read && verifiedAnswer(read),
  };
}

const textOf = ({ question, options }: Question) => [question, ...(options ?? [])].join('\n');

const formulasIn = (question: Question) => (textOf(question).match(FORMULA) ?? []).map(respelled);

/** The same words, in order, with no others and as many options. */
function hasWordsOf(truth: Question, read: Question): boolean {
  const wordsOf = (question: Question) =>
    letters(
      (
        textOf(question)
          .replace(FORMULA, ' ')
          .match(/\p{L}{4,}/gu) ?? []
      ).join(''),
    );
  return wordsOf(truth) === wordsOf(read) && truth.options?.length === read.options?.length;
}

function verifiedAnswer(question: Question): string | undefined {
  const outcome = question.extraction_warnings ? undefined : prove(question);
  return outcome?.kind === 'proved' ? outcome.answer : undefined;
}

function rowOf(name: string, trials: readonly Trial[]): Row {
  const sum = (count: (trial: Trial) => number | boolean) =>
    trials.reduce((total, trial) => total + Number(count(trial)), 0);
  const share = (part: number, whole: number) => `${part} of ${whole} (${percent(part, whole)})`;
  return {
    Sheet: name,
    'Items found': share(
      sum(({ isFound }) => isFound),
      trials.length,
    ),
    'Formulas equal': share(
      sum(({ equal }) => equal),
      sum(({ formulas }) => formulas),
    ),
    'Certain, but differ': sum(({ isCertain, formulas, equal }) => isCertain && formulas - equal),
    'Proved: PDF of .tex': share(
      sum(({ fromTex, fromPdf }) => fromTex !== undefined && fromPdf === fromTex),
      sum(({ fromTex }) => fromTex !== undefined),
    ),
    'Proved otherwise': sum(({ fromTex, fromPdf }) => fromPdf !== undefined && fromPdf !== fromTex),
  };
}

function printMiss({
  sheet,
  truth,
  read,
  isFound,
  formulas,
  equal,
  isCertain,
  fromTex,
  fromPdf,
}: Trial): void {
  const faults = [
    !isFound && 'not found',
    equal < formulas && (isCertain ? 'CERTAIN, BUT DIFFERS' : 'differs'),
    fromTex !== fromPdf &&
      `proved ${fromTex ?? 'nothing'} from the .tex, ${fromPdf ?? 'nothing'} from the PDF`,
  ].filter(Boolean);
  if (faults.length === 0) return;
  console.log(`\n${sheet} ${truth.id}: ${faults.join('; ')}`);
  console.log(`  tex: ${textOf(truth).replaceAll('\n', ' ⏎ ')}`);
  if (read) console.log(`  pdf: ${textOf(read).replaceAll('\n', ' ⏎ ')}`);
  for (const doubt of read?.extraction_warnings ?? []) console.log(`  doubt: ${doubt}`);
}
