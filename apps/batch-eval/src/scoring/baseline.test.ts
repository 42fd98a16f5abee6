import { rooms, workspace } from '../testing/workspace.js';

/** Answers to ten rooms, of which these are wrong. */
const given = (...wrong) =>
  JSON.stringify(
    Array.from({ length: 10 }, (_, index) => (wrong.includes(index + 1) ? 0 : index + 1)),
  );

async function withBaseline(files) {
  const folder = workspace({ 'set.csv': rooms(10), 'before.json': given(10), ...files });
  await folder.run('set.csv --responses before.json --output baseline.json');
  return folder;
}

const COMPARE = 'set.csv --responses after.json --baseline baseline.json';

test('lists what regressed, and fails on it only when told to', async () => {
  const { run, report } = await withBaseline({ 'after.json': given(3) });
  expect((await report(COMPARE)).baseline).toMatchObject({
    compared: 10,
    regressed: [{ id: 'r3', before: 1, after: 0, outcome: 'incorrect' }],
    improved: [{ id: 'r10' }],
    p_value: expect.closeTo(0.75),
  });
  expect(await run(COMPARE)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('r3 (now incorrect)'),
  });
  expect((await run(`${COMPARE} --max-regressions 0`)).code).toBe(1);
});

test('a significant drop fails', async () => {
  const { run } = await withBaseline({ 'after.json': given(1, 2, 3, 4, 5, 10) });
  expect(await run(COMPARE)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('a significant drop (p = 0.031)'),
  });
});

test('pairs questions by their words when a new row has moved their ids', async () => {
  const { run, report } = workspace({
    'old.csv': 'question,key\nFirst?,1\nSecond?,2',
    'old.json': '[1, 0]',
    'new.csv': 'question,key\nAdded?,7\nFirst?,1\nSecond?,2',
    'new.json': '[0, 1, 0]',
  });
  await run('old.csv --responses old.json --output baseline.json');
  const { baseline } = await report('new.csv --responses new.json --baseline baseline.json');
  expect(baseline).toMatchObject({ compared: 2, only_in_this_run: 1, regressed: [], improved: [] });
});

test("takes the Python Quaestio's report as a baseline, unless it is of other questions", async () => {
  const legacy = (id) =>
    JSON.stringify({ dataset_version: 'v1', records: [{ id, status: 'verified', correct: true }] });
  const { run, report, write } = workspace({
    'set.csv': rooms(10),
    'after.json': given(1),
    'baseline.json': legacy('r1'),
  });
  expect((await report(COMPARE)).baseline.regressed).toMatchObject([{ id: 'r1' }]);
  write('baseline.json', legacy('stranger'));
  expect(await run(COMPARE)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('shares no question'),
  });
});
