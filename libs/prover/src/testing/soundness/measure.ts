// Run by the soundness benchmark: `measure.ts SEED`. It prints its findings as JSON.
import { generatedTrials } from './generated/trials.js';
import { justify } from './idle-words.js';
import { changeWords } from './word-changes.js';

const seed = Number(process.argv[2]);
const effects = { stopped: 0, answered: 0, used: 0, idle: 0 };
const idleWords = [];
for (const change of changeWords({ seed, changesPerCase: 400 })) {
  effects[change.effect]++;
  if (change.effect !== 'idle') continue;
  const { original, question } = change;
  idleWords.push(
    ...justify(change).map(({ word, reason }) => ({ word, reason, original, question })),
  );
}
const generated = [...generatedTrials({ seed, problemsPerKind: 300 })];
process.stdout.write(JSON.stringify({ effects, idleWords, generated }));
