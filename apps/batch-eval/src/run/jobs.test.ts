import { workspace } from '../testing/workspace.js';

test.each(['set.json', 'set.json --responses given.json --strict'])(
  '%s gives the same report in one process and in two',
  async (command) => {
    const questions = Array.from({ length: 250 }, (_question, at) => ({
      question: at % 50 === 0 ? `Who wrote book ${at}?` : `What is ${at} × 3?`,
      expected_answer: String(at % 7 === 0 ? at : at * 3),
    }));
    const { report } = workspace({
      'set.json': JSON.stringify(questions),
      'given.json': JSON.stringify(
        questions.map((_question, at) => (at % 50 === 0 ? '' : `${at * 3}`)),
      ),
    });
    const untimed = (value) =>
      JSON.stringify(value, (name, field) => (/latency|_at$/.test(name) ? undefined : field));
    const [one, two] = [await report(`${command} --jobs 1`), await report(`${command} --jobs 2`)];
    expect(untimed(two)).toBe(untimed(one));
    expect(two.summary).toMatchObject({ total: 250, correct: 210 });
  },
  60_000,
);
