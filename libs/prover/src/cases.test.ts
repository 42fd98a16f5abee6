import { readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { prove } from './index.js';
import { CASES } from './testing/cases.js';

const folders = [...new Set(CASES.map(({ folder }) => folder))];

describe.each(folders)('%s', (name) => {
  it.each(CASES.filter(({ folder }) => folder === name))(
    '$line',
    ({ problem, proposal, answer }) => {
      const outcome = prove(problem);
      if (proposal !== undefined) {
        expect(outcome).toMatchObject({ kind: 'proved' });
        expect(outcome.match(proposal) === 'match' ? 'yes' : 'no').toBe(answer);
      } else if (answer === '?') {
        expect(outcome).not.toMatchObject({ kind: 'proved' });
      } else {
        expect(outcome).toMatchObject({ kind: 'proved', answer });
        expect(outcome.match(answer)).toBe('match');
      }
    },
  );
});

it('has cases for every topic', () => {
  const topics = readdirSync(new URL('topics', import.meta.url), { recursive: true })
    .filter((path) => basename(path) === 'topic.ts')
    .map((path) => dirname(path));
  expect(folders).toEqual(expect.arrayContaining(topics.map((name) => `topics/${name}`)));
});
