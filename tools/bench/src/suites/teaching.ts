import { isInputError, type Question, type WorkingRequest } from '@quaestio/contracts';
import { checkWorking, practiceQuestions, prove } from '@quaestio/solver';
import { dataPath, readJsonLines, type SuiteOptions } from '../harness/suite.js';
import { percent, printTable, type Row } from '../harness/table.js';
import { median, percentile } from '../harness/timing.js';
import { heldOut } from './math/held-out.js';

type Working = WorkingRequest & { first_error: number | null };

const VARIANTS = 5;
const TIMED_RUNS = 50;
const TEN_LINES: WorkingRequest = {
  question: 'Solve (x + 1)(x - 3) = 2(x + 1) - 5',
  lines: [
    'x^2 - 3x + x - 3 = 2(x + 1) - 5',
    'x^2 - 2x - 3 = 2x + 2 - 5',
    'x^2 - 2x - 3 = 2x - 3',
    'x^2 - 2x - 3 + 3 = 2x',
    'x^2 - 2x = 2x',
    'x^2 - 2x - 2x = 0',
    'x^2 - 4x = 0',
    'x(x - 4) = 0',
    'x = 0 or x - 4 = 0',
    'so x = 0 or x = 4',
  ],
};

/** The whole book takes over twenty minutes. */
const SAMPLE_STEP = 10;

/** `npm run bench -- teaching --data DIR`. */
export function run(options: SuiteOptions): void {
  const workings = ['pupils', 'stack'].map((set) =>
    workingRow(set, readJsonLines<Working>(dataPath(options, 'working', `${set}.jsonl`))),
  );
  printTable('Checking a working', workings);
  const times = Array.from({ length: TIMED_RUNS }, () => msOf(() => checkWorking(TEN_LINES)));
  console.log(`\nTen lines take ${median(times).toFixed(1)} ms.`);

  const book = readJsonLines<Question & { category?: string }>(
    dataPath(options, 'questions', 'books/elementary-en.jsonl'),
  );
  const sample = book.filter((_question, index) => index % SAMPLE_STEP === 0);
  const proved = sample.filter(({ question }) => prove({ question }).kind === 'proved');
  const unread = heldOut(book);
  printTable(
    `Of every tenth question of elementary-en, those proved that give ${VARIANTS} variants`,
    [practiceRow('open', proved, unread), practiceRow('four options', proved, unread, 4)],
  );
}

function msOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function workingRow(set: string, workings: Working[]): Row {
  const decided = workings
    .map((working) => ({ working, check: checkWorking(working) }))
    .filter(({ check }) => check.verdict !== 'undecided');
  const misjudged = decided.filter(
    ({ working, check }) => working.first_error !== check.first_error,
  );
  return {
    set,
    workings: workings.length,
    decided: percent(decided.length, workings.length),
    misjudged: misjudged.length,
  };
}

function practiceRow(
  kind: string,
  proved: Question[],
  unread: ReadonlySet<Question>,
  options?: number,
): Row {
  const covered: Question[] = [];
  const times = proved.map((one) =>
    msOf(() => variantCount(one.question, options) === VARIANTS && covered.push(one)),
  );
  const unreadOf = (questions: Question[]) => questions.filter((one) => unread.has(one)).length;
  return {
    kind,
    proved: proved.length,
    covered: percent(covered.length, proved.length),
    'in the unread third': percent(unreadOf(covered), unreadOf(proved)),
    'median ms': median(times),
    'p99 ms': percentile(times, 99),
  };
}

function variantCount(question: string, options: number | undefined): number {
  try {
    return practiceQuestions({ question, count: VARIANTS, options }).questions.length;
  } catch (error) {
    if (isInputError(error)) return 0;
    throw error;
  }
}
