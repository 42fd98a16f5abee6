import { readFileSync } from 'node:fs';
import { analyseItems, markAnswer, type MarkedClass, totalOf } from '@quaestio/marking';
import { seededRandom } from '../../harness/random.js';
import { dataPath, type SuiteOptions } from '../../harness/suite.js';
import { percent, type Row } from '../../harness/table.js';

const OPTIONS = [...'ABCDE'];
const TRIALS = 300;
/** The last of sat12's keys is in doubt already, so it is neither changed nor counted. */
const SOUND_KEYS = 31;

/** Draws classes from sat12's pupils, makes one key wrong, and counts what `likely_key` says. */
export function wrongKeys(options: SuiteOptions): Row[] {
  const read = (name: string) => readFileSync(dataPath(options, 'classes', 'sat12', name), 'utf8');
  const key: string[] = read('key.txt').match(/[A-E]/g) ?? [];
  const sheets = read('responses.csv')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((row) => row.split(',').slice(1));
  const random = seededRandom();
  return [20, 35, 100].map((pupils) => {
    let [found, falseAlarms] = [0, 0];
    for (let trial = 0; trial < TRIALS; trial++) {
      const pool = [...sheets];
      const drawn = Array.from({ length: pupils }, () =>
        pool.splice(Math.floor(random() * pool.length), 1).flat(),
      );
      const changed = trial % SOUND_KEYS;
      const wrong = OPTIONS.filter((option) => option !== key[changed])[trial % 4] ?? '';
      const { items } = analyseItems(classOf(key.with(changed, wrong), drawn));
      const others = items.slice(0, SOUND_KEYS).toSpliced(changed, 1);
      if (items[changed]?.likely_key === key[changed]) found += 1;
      if (others.some(({ likely_key }) => likely_key !== null)) falseAlarms += 1;
    }
    return {
      Pupils: pupils,
      'Wrong key found': percent(found, TRIALS),
      'Classes with a false alarm': percent(falseAlarms, TRIALS),
    };
  });
}

function classOf(key: readonly string[], sheets: readonly string[][]): MarkedClass {
  const questions = key.map((letter, index) => ({
    id: String(index + 1),
    max_points: 1,
    options: OPTIONS,
    key: [OPTIONS.indexOf(letter)],
  }));
  const pupils = sheets.map((sheet) => {
    const marks = sheet.map((letter, index) => ({
      ...markAnswer({}, { verdict: letter === key[index] ? 'equivalent' : 'different' }),
      chosen: [OPTIONS.indexOf(letter)],
    }));
    return { name: '', marks: new Map(marks.entries()), total: totalOf(marks) };
  });
  return { questions, pupils };
}
