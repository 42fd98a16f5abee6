import { readFileSync } from 'node:fs';
import { prove } from './prove.js';

/** Model-labelled. Each line is `question ¦ option ¦ option => answer`, with options and answer optional. */
function casesIn(name) {
  const lines = readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => {
    const [asked, answer] = line.split(' => ');
    const [question, ...options] = asked.split(' ¦ ');
    return { asked, problem: { question, options }, answer };
  });
}

describe.each(['arithmetic', 'algebra', 'topics', 'options', 'paraphrases'])('%s', (name) => {
  it.each(casesIn(name))('$asked', ({ problem, answer }) => {
    const outcome = prove(problem);
    expect(outcome).toMatchObject({ kind: 'proved', answer });
    expect(outcome.match(answer)).toBe('match');
  });
});

describe('ambiguous, faulty or out of reach', () => {
  it.each(casesIn('unprovable'))('$asked', ({ problem }) => {
    expect(prove(problem).kind).not.toBe('proved');
  });
});
