import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { optionLabel } from '@quaestio/contracts/internal';
import { readExam, readPages, readPrintedKey } from '@quaestio/extract';
import { pythonWith, runPython } from '../../harness/python.js';
import { inScratchFolder } from '../../harness/scratch.js';
import { dataPath, type SuiteOptions } from '../../harness/suite.js';
import { printTable, type Row } from '../../harness/table.js';
import { interleave, median, timed } from '../../harness/timing.js';
import { documents } from './documents.js';
import { examsIn, hasTextLayer, isExact, open, type TrueExam } from './exams.js';
import { garbledExams, rasterisedPages } from './ocr.js';
import { worksheets } from './worksheets.js';

const PEER = fileURLToPath(new URL('pypdf_text.py', import.meta.url));
const ROUNDS = 3;

/**
 * `extraction [exams] [worksheets] [documents] [banks] [speed] [garbled] [rasterised] [--pages N]
 * [--misses]`; every part unless some are named.
 */
export async function run(options: SuiteOptions): Promise<void> {
  const { values, positionals } = parseArgs({
    args: options.args,
    options: {
      pages: { type: 'string', default: '4' },
      misses: { type: 'boolean', default: false },
    },
    allowPositionals: true,
  });
  const exams = examsIn(dataPath(options, 'exams'));
  const parts = {
    exams: () => accuracy(exams.filter(hasTextLayer)),
    worksheets: () => worksheets(dataPath(options, 'worksheets'), values.misses),
    documents: () => documents(dataPath(options, 'documents')),
    banks: () => banks(dataPath(options, 'banks')),
    speed: () => speed(exams.filter(hasTextLayer)),
    garbled: () => garbledExams(exams),
    rasterised: () =>
      inScratchFolder((folder) => rasterisedPages(exams, Number(values.pages), folder)),
  };
  for (const [name, part] of Object.entries(parts)) {
    if (positionals.length === 0 || positionals.includes(name)) await part();
  }
}

async function accuracy(exams: readonly TrueExam[]): Promise<void> {
  const rows: Row[] = [];
  for (const exam of exams) {
    const { questions } = await readExam(open(exam.path));
    const checked = exam.questions.filter(({ verified }) => verified);
    const exact = checked.filter((truth) => questions.some((one) => isExact(one, truth)));
    const keyPath = exam.path.replace(/pdf$/, 'key.pdf');
    const answers = existsSync(keyPath)
      ? (await readPrintedKey(open(keyPath), { booklet: '1' })).answers
      : new Map(questions.map((one) => [one.id, optionLabel(one.expected_option_index ?? -1)]));
    const key = Object.entries(exam.answer_key ?? {});
    // The truth names a repeated number by its language, and writes an annulled answer as a star.
    const right = key.filter(
      ([number, answer]) =>
        answers.get(number.replace('-en', '').replace('-es', ' (2)')) ===
        answer.replace('*', 'annulled'),
    );
    rows.push({
      Exam: exam.name,
      Found: `${questions.length} of ${exam.count}`,
      Exact: `${exact.length} of ${checked.length}`,
      Key: `${right.length} of ${Math.max(key.length, answers.size)}`,
    });
  }
  printTable('Exams with a text layer', rows);
}

async function banks(folder: string): Promise<void> {
  type Truth = Record<string, { count: number }>;
  const truth = JSON.parse(readFileSync(join(folder, 'truth.json'), 'utf8')) as Truth;
  const rows: Row[] = [];
  for (const [name, { count }] of Object.entries(truth)) {
    const { questions, warnings } = await readExam(open(join(folder, name)));
    rows.push({
      Bank: name,
      Questions: count,
      Returned: questions.length,
      'Named in a warning': warnings
        .filter((warning) => warning.includes('was left out'))
        .reduce((sum, warning) => sum + Number(/^Each of (\d+)/.exec(warning)?.[1] ?? 1), 0),
    });
  }
  printTable('Question banks', rows);
}

async function speed(exams: readonly TrueExam[]): Promise<void> {
  const python = pythonWith(['pypdf', 'cryptography']);
  const rows: Row[] = [];
  for (const { name, path } of exams) {
    const samples = await interleave(ROUNDS, {
      // pypdf has no OCR, so a picture on a page of its own is left unread here too.
      ours: async () => (await timed(() => readPages(open(path), { ocr: false }))).ms,
      peer: () => runPython<number>(python, PEER, path),
    });
    const [ours, peer] = [median(samples.ours), median(samples.peer)];
    rows.push({ Exam: name, 'Quaestio, ms': ours, 'pypdf, ms': peer, Ratio: ours / peer });
  }
  printTable('Text extraction', rows);
}
