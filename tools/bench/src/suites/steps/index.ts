import { prove } from '@quaestio/solver';
import { gradeAgainstKey } from '@quaestio/verifier';
import { nodePeer } from '../../harness/node-peer.js';
import { printTable, type Row } from '../../harness/table.js';
import { interleave, median } from '../../harness/timing.js';
import { type Exercise, exercises } from './equations.js';

const MATHSTEPS_VERSION = '0.2.0';
const ROUNDS = 4;

interface Tree {
  substeps: Tree[];
}

interface Mathsteps {
  solveEquation(equation: string): (Tree & { newEquation: { ascii(): string } })[];
}

interface Working {
  steps: Tree[];
  /** Undefined if the working stops short of one. */
  answer: string | undefined;
}

interface Trial extends Working {
  kind: string;
  isRight: boolean;
  ms: number;
}

type Solver = (equation: string) => Working;

/** `npm run bench -- steps`. */
export async function run(): Promise<void> {
  const all = exercises();
  const passBy = (solve: Solver) => () => all.map((exercise) => attempt(exercise, solve));
  const passes = await interleave(ROUNDS, {
    Quaestio: passBy(byQuaestio),
    [`mathsteps ${MATHSTEPS_VERSION}`]: passBy(
      byMathsteps(nodePeer('mathsteps', MATHSTEPS_VERSION)),
    ),
  });
  for (const [name, [first = [], ...later]] of Object.entries(passes)) {
    // Each exercise counts with its fastest round, which leaves out warming up and other work.
    const trials = first.map((trial, index) => ({
      ...trial,
      ms: Math.min(trial.ms, ...later.map((pass) => pass[index]?.ms ?? Infinity)),
    }));
    const kinds = [...new Set(all.map(({ kind }) => kind))];
    printTable(name, [
      ...kinds.map((kind) =>
        summary(
          kind,
          trials.filter((trial) => trial.kind === kind),
        ),
      ),
      summary('all', trials),
    ]);
  }
}

function byQuaestio(equation: string): Working {
  const proof = prove({ question: `Solve ${equation}` });
  return proof.kind === 'proved'
    ? { steps: proof.evidence.derivation ?? [], answer: proof.answer }
    : { steps: [], answer: undefined };
}

const byMathsteps =
  (mathsteps: Mathsteps): Solver =>
  (equation) => {
    try {
      const steps = mathsteps.solveEquation(equation);
      const last = steps.at(-1)?.newEquation.ascii() ?? '';
      const isSolved = /^x [=<>]=? [^x]+$/.test(last);
      return { steps, answer: isSolved ? last.replace(/^x = |[[\]]/g, '') : undefined };
    } catch {
      return { steps: [], answer: undefined };
    }
  };

function attempt({ kind, equation, solution }: Exercise, solve: Solver): Trial {
  const start = performance.now();
  const working = solve(equation);
  const ms = performance.now() - start;
  const key = { question: `Solve ${equation}`, expected_answer: solution };
  const { answer } = working;
  const grading =
    answer === undefined ? undefined : gradeAgainstKey(key, { answer, option_index: null });
  return { ...working, kind, ms, isRight: grading?.verdict === 'equivalent' };
}

const sizeOf = (steps: Tree[]): number =>
  steps.reduce((total, { substeps }) => total + 1 + sizeOf(substeps), 0);

function summary(kind: string, trials: Trial[]): Row {
  const right = trials.filter(({ isRight }) => isRight);
  const typical = (measure: (trial: Trial) => number) =>
    right.length > 0 ? median(right.map(measure)) : '–';
  return {
    kind,
    'solved and right': `${right.length} of ${trials.length}`,
    'ends wrongly': trials.filter(({ answer, isRight }) => answer !== undefined && !isRight).length,
    'median steps': typical(({ steps }) => steps.length),
    'with substeps': typical(({ steps }) => sizeOf(steps)),
    'median ms': typical(({ ms }) => ms),
  };
}
