import { fileURLToPath } from 'node:url';
import { type Question, withoutKey } from '@quaestio/contracts';
import { questionId } from '@quaestio/contracts/internal';
import { prove } from '@quaestio/solver';
import { gradeAgainstKey } from '@quaestio/verifier';
import { pythonWith, runPython } from '../../harness/python.js';
import { dataPath, readJsonLines, type SuiteOptions } from '../../harness/suite.js';
import { percent, printTable, type Row } from '../../harness/table.js';
import { median, percentile } from '../../harness/timing.js';
import { heldOut } from './held-out.js';

const SETS = [
  'everyday',
  'traps',
  'school-math',
  'mmlu-math',
  'math500',
  'aqua',
  'gsm8k',
  'mgsm-es',
  'enem',
  'misread',
  'books/elementary-en',
  'books/college-math',
  'books/eso-sheets-es',
  'books/precalculo-es',
  'books/reamat-pt',
  'stories/asdiv',
  'stories/dolphin',
  'stories/mawps',
];
const SYMPY = 'sympy==1.14.0';

interface Trial {
  set: string;
  question: Question;
  /** `disputed` is proved, but not graded equivalent to the key: read the row to see which is wrong. */
  outcome: 'right' | 'disputed' | 'unproved';
  answer: string | undefined;
  ms: number;
  /** With the steps written out too, which happens when they are first read. */
  explainedMs: number;
}

/** `npm run bench -- math --data DIR [--categories]`. */
export function run(options: SuiteOptions): void {
  const sets = SETS.map((set) => ({
    set,
    questions: readJsonLines<Question & { category?: string }>(
      dataPath(options, 'questions', `${set}.jsonl`),
    ),
  }));
  const runAll = () =>
    sets.flatMap(({ set, questions }) => questions.map((question) => attempt(set, question)));
  // The first pass warms the engine up; the second is timed.
  runAll();
  const trials = runAll();

  printTable(
    'By set',
    summarise(trials, ({ set }) => set),
  );
  const unread = new Set<Question>(sets.flatMap(({ questions }) => [...heldOut(questions)]));
  printTable(
    'The third of each book and story set that is kept unread',
    summarise(
      trials.filter(({ set, question }) => set.includes('/') && unread.has(question)),
      ({ set }) => set,
    ),
  );
  const categorised = trials.filter(
    ({ set }) =>
      set === 'mmlu-math' ||
      (options.args.includes('--categories') && /^(school-math|math500)$/.test(set)),
  );
  printTable(
    'By category',
    summarise(categorised, ({ question }) => idOf(question).replace(/-\d+$/, '')),
  );

  const disputed = trials.filter(({ outcome }) => outcome === 'disputed');
  if (disputed.length > 0)
    printTable('Proved, but not as the key has it', disputed.map(disputeRow));
  compareWithSympy(trials.filter(({ set }) => set === 'school-math'));
}

const idOf = (question: Question) => questionId(question) ?? '';

function attempt(set: string, question: Question): Trial {
  const start = performance.now();
  const proof = prove(withoutKey(question));
  const ms = performance.now() - start;
  const isExplained = proof.kind !== 'abstained' && proof.explanation !== '';
  const times = { ms, explainedMs: isExplained ? performance.now() - start : ms };
  if (proof.kind !== 'proved')
    return { set, question, outcome: 'unproved', answer: undefined, ...times };
  // As in the solver: a proof has checked its own form.
  const isRight = gradeAgainstKey(question, proof, { form: 'any' })?.verdict === 'equivalent';
  return { set, question, outcome: isRight ? 'right' : 'disputed', answer: proof.answer, ...times };
}

function summarise(trials: Trial[], groupOf: (trial: Trial) => string): Row[] {
  return [...new Set(trials.map(groupOf))].map((group) => {
    const members = trials.filter((trial) => groupOf(trial) === group);
    const count = (outcome: Trial['outcome']) =>
      members.filter((trial) => trial.outcome === outcome).length;
    const times = members.map(({ ms }) => ms);
    const explained = members.map(({ explainedMs }) => explainedMs);
    return {
      group,
      questions: members.length,
      'verified and right': `${count('right')} (${percent(count('right'), members.length)})`,
      disputed: count('disputed'),
      'median ms': median(times),
      'p99 ms': percentile(times, 99),
      'median with steps': median(explained),
      'p99 with steps': percentile(explained, 99),
    };
  });
}

function disputeRow({ question, answer }: Trial): Row {
  const { expected_option_index: index, options, expected_answer } = question;
  const key = index == null ? expected_answer : options?.[index];
  return {
    id: idOf(question),
    question: question.question.replace(/\s+/g, ' ').slice(0, 80),
    proved: answer ?? '',
    key: key ?? 'none',
  };
}

/** SymPy gets the bare equations, while Quaestio also reads the sentence and checks its answer. */
function compareWithSympy(trials: Trial[]): void {
  const comparable = trials.flatMap((trial) => {
    const equations = /^Solve (.+?)(?: for [a-z])?\.$/
      .exec(trial.question.question)?.[1]
      ?.split(', ');
    return equations ? { equations, ms: trial.explainedMs } : [];
  });
  const script = fileURLToPath(new URL('sympy-equations.py', import.meta.url));
  const theirs = runPython<number[]>(pythonWith([SYMPY]), script, comparable);
  const row = (solver: string, times: number[]) => ({
    solver,
    'median ms': median(times),
    'p99 ms': percentile(times, 99),
  });
  printTable(`${comparable.length} equations and systems from school-math`, [
    row(
      'Quaestio',
      comparable.map(({ ms }) => ms),
    ),
    row(SYMPY, theirs),
  ]);
}
