import { workspace } from '../testing/workspace.js';

test('the report is the same in one process and in two', async () => {
  const questions = Array.from({ length: 250 }, (_question, at) => ({
    question: at % 50 === 0 ? `Who wrote book ${at}?` : `What is ${at} × 3?`,
    expected_answer: String(at % 7 === 0 ? at : at * 3),
  }));
  const { report } = workspace({ 'set.json': JSON.stringify(questions) });
  const untimed = (value) =>
    JSON.stringify(value, (name, field) => (/latency|_at$/.test(name) ? undefined : field));
  const [one, two] = [await report('set.json --jobs 1'), await report('set.json --jobs 2')];
  expect(untimed(two)).toBe(untimed(one));
  expect(two.summary).toMatchObject({ total: 250, verified: 245 });
}, 60_000);
