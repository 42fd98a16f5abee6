import { fileURLToPath } from 'node:url';
import { gradeAnswer } from '@quaestio/verifier';
import { pythonWith, runPython } from '../../harness/python.js';
import { dataPath, readJsonLines, type SuiteOptions } from '../../harness/suite.js';
import { percent, printTable, type Row } from '../../harness/table.js';
import { timed } from '../../harness/timing.js';

interface Pair {
  id: string;
  question?: string;
  options?: string[];
  gold: string;
  prediction: string;
  equivalent: boolean;
}

interface Outcome {
  accepted: boolean[];
  ms: number;
  cpuMs: number;
}

/** The timed set comes last, so that both graders meet it warm but have never seen its pairs. */
const SETS = [
  'math-verify',
  'gsm8k-solutions',
  'qwen-math',
  'reported-faults',
  'misgraded',
  'stack',
  'hardverify',
];
const PEER = 'math-verify==0.8.0';

export async function run(options: SuiteOptions): Promise<void> {
  const sets = SETS.map((name) => ({
    name,
    pairs: readJsonLines<Pair>(dataPath(options, 'pairs', `${name}.jsonl`)),
  }));
  // One pass is so short that compiling takes much of it. A second shows both graders once warm.
  sets.push({ name: 'hardverify, again', pairs: sets.at(-1)?.pairs ?? [] });
  const script = fileURLToPath(new URL('peer.py', import.meta.url));
  const input = Object.fromEntries(sets.map(({ name, pairs }) => [name, forPeer(name, pairs)]));
  const peer = runPython<Record<string, Outcome>>(pythonWith([PEER]), script, input);

  const rows: Row[] = [];
  const falseAccepts: string[] = [];
  for (const { name, pairs } of sets) {
    const { result: accepted, ms, cpuMs } = await timed(() => pairs.map(accepts));
    const theirs = peer[name] ?? { accepted: [], ms: Number.NaN, cpuMs: Number.NaN };
    falseAccepts.push(...falselyAccepted(pairs, accepted));
    rows.push({
      Set: name,
      Pairs: pairs.length,
      Right: shareRight(pairs, accepted),
      'False accepts': falselyAccepted(pairs, accepted).length,
      'Pairs/s': (1000 * pairs.length) / ms,
      'Peer right': shareRight(pairs, theirs.accepted),
      'Peer false accepts': falselyAccepted(pairs, theirs.accepted).length,
      'Peer pairs/s': (1000 * pairs.length) / theirs.ms,
      'Speed ratio': theirs.ms / ms,
      'By CPU time': theirs.cpuMs / cpuMs,
    });
  }
  printTable('Against Math-Verify 0.8.0', rows);
  console.log(`\nAccepted against the label: ${falseAccepts.join(', ') || 'none'}`);
}

function accepts({ gold, prediction, question, options }: Pair): boolean {
  const { verdict } = gradeAnswer({
    expected_answer: gold,
    proposed_answer: prediction,
    question,
    options,
  });
  return verdict === 'equivalent';
}

/** Math-Verify finds LaTeX only between delimiters, which bare answers lack. */
function forPeer(set: string, pairs: Pair[]): Pair[] {
  const wrapped = (text: string) =>
    text.includes('$') && !text.includes('\\$') ? text : `$${text}$`;
  const isBare = set.startsWith('hardverify') || set === 'stack';
  return pairs.map((pair) => ({
    ...pair,
    gold: isBare || set === 'qwen-math' ? wrapped(pair.gold) : pair.gold,
    prediction: isBare ? wrapped(pair.prediction) : pair.prediction,
  }));
}

function shareRight(pairs: Pair[], accepted: boolean[]): string {
  const right = pairs.filter((pair, index) => pair.equivalent === accepted[index]);
  return percent(right.length, pairs.length);
}

function falselyAccepted(pairs: Pair[], accepted: boolean[]): string[] {
  return pairs.filter((pair, index) => accepted[index] && !pair.equivalent).map(({ id }) => id);
}
