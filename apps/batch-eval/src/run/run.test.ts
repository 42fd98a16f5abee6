import { runDifference } from './run.js';

test('a file that is now read into other questions makes another run', () => {
  const configuration = { version: '1' };
  const run = { dataset_sha256: 'a', questions: 7, repeats: 1, shard: null, configuration };
  expect(runDifference(run, run)).toBeUndefined();
  expect(runDifference(run, { ...run, questions: 8 })).toMatch(/number of questions/);
});
