import { prove } from './index.js';
import { CASES } from './testing/cases.js';
import { TOPICS } from './topics/index.js';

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
  expect(folders.filter((name) => name.startsWith('topics/'))).toHaveLength(TOPICS.length);
});
