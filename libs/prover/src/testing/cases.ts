import { readdirSync, readFileSync } from 'node:fs';
import { dirname, sep } from 'node:path';

const SOURCE = new URL('../', import.meta.url);

/**
 * Every line of every `cases.txt`. They are model-labelled, and have these forms:
 *
 *     question ¦ option ¦ option => answer       (the options are optional)
 *     question => ?                              (it must not be proved)
 *     question ⊢ proposal => yes                 (or no: whether the proposal is verified)
 */
export const CASES = readdirSync(SOURCE, { recursive: true })
  .filter((path) => path.endsWith('cases.txt'))
  .sort()
  .flatMap((path) =>
    readFileSync(new URL(path, SOURCE), 'utf8')
      .split('\n')
      .filter((line) => line !== '' && !line.startsWith('#'))
      .map((line) => ({ folder: dirname(path).replaceAll(sep, '/'), ...parseCase(line) })),
  );

function parseCase(line) {
  const [asked, answer] = line.split(' => ');
  const [posed, proposal] = asked.split(' ⊢ ');
  const [question, ...options] = posed.replaceAll('⏎', '\n').split(' ¦ ');
  return { line, problem: { question, options }, proposal, answer };
}

export const PROVED_CASES = CASES.filter(
  ({ proposal, answer }) => proposal === undefined && answer !== '?',
);
