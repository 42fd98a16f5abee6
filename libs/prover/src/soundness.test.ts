import { generatedTrials } from './testing/soundness/generated/trials.js';
import { justify } from './testing/soundness/idle-words.js';
import { changeWords } from './testing/soundness/word-changes.js';

// `npm run bench -- soundness` runs the same checks at length.
const seed = 20_260_101;

it('lets no word come or go without effect, unless there is a reason that it may', () => {
  const changes = [...changeWords({ seed, changesPerCase: 8 })];
  const unjustified = changes
    .filter(({ effect }) => effect === 'idle')
    .filter((change) => justify(change).some(({ reason }) => !reason));
  expect(unjustified).toEqual([]);
  expect(new Set(changes.map(({ effect }) => effect))).toEqual(
    new Set(['stopped', 'answered', 'used', 'idle']),
  );
});

it('has no reason for a word that matters to be idle', () => {
  const change = { original: 'Is 7 prime?', question: 'Is 7  not prime?', at: 5, added: 'not' };
  expect(justify(change)).toMatchObject([{ word: 'not', reason: undefined }]);
});

it("gives each generated problem the generator's own answer, in every language", () => {
  const trials = [...generatedTrials({ seed, problemsPerKind: 12 })];
  expect(trials.filter(({ proved, expected }) => proved !== expected)).toEqual([]);
});
