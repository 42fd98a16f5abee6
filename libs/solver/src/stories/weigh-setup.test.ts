import { CAPITAL, says, stubbed } from '../testing/stubbed.js';

const ROLLS = {
  question: 'A baker filled 7 trays with 12 rolls each, then burnt 5. How many are good?',
};
const setup = 'g = 7 * 12 - 5; find g';

async function solve(reply, question = ROLLS) {
  const { solver } = await stubbed({ LLM: reply });
  return solver.solve(question);
}

test('only a story is asked for a set-up, before the prose and in the same request', async () => {
  const { solver, LLM } = await stubbed({ LLM: says('79') });
  for (const question of [ROLLS, CAPITAL, { question: 'Who was the king of France in 1700?' }])
    await solver.solve(question);
  const asksFirst = ({ system }) => /order:\n"setup"/.test(system);
  expect(LLM.requests.map(asksFirst)).toEqual([true, false, false]);
});

test("a proved set-up is the answer's evidence, and raises no confidence", async () => {
  const answer = await solve(says('79 rolls', { setup, confidence: 1 }));
  expect(answer).toMatchObject({
    answer: '79 rolls',
    status: 'answered',
    confidence: 0.65,
    method: 'openai_compatible_llm',
    warnings: [],
  });
  expect(answer.evidence.checks.join('\n')).toMatch(/^Proved: .* 79\..*Taken on trust/s);
  expect(answer.candidates[0]).not.toHaveProperty('setupReport');
});

test("the proved value corrects the model's arithmetic", async () => {
  const warnings = [expect.stringMatching(/gives 79, but the model answered 81.*was taken/)];
  expect(await solve(says('81', { setup }))).toMatchObject({ answer: '79', warnings });
  expect(await solve(says('81', { setup }), { ...ROLLS, options: ['81', '79'] })).toMatchObject({
    status: 'answered',
    option_index: 1,
    warnings,
  });
});

test('a set-up and a calculation that part ways need review', async () => {
  expect(await solve(says('89', { setup, calculation: '7 * 12 + 5' }))).toMatchObject({
    status: 'needs_review',
    review_reason: 'working_mismatch',
  });
});

test.each([
  ['none', [], []],
  ['g + h = 7; find g', [/Not used.*do not determine/], []],
  ['g = 7 * 12; find g', [/Not used.*story's numbers/], [/gives 84, but the model answered 79/]],
])('the prose stands beside the set-up %j', async (given, checks, warnings) => {
  expect(await solve(says('79', { setup: given }))).toMatchObject({
    answer: '79',
    status: 'answered',
    evidence: null,
    verification: { checks: checks.map((check) => expect.stringMatching(check)) },
    warnings: warnings.map((warning) => expect.stringMatching(warning)),
  });
});

test('stray numbers are reported even when the set-up and the answer agree', async () => {
  expect(await solve(says('84', { setup: '7 * 12' }))).toMatchObject({
    answer: '84',
    warnings: [expect.stringContaining('unused: "5"')],
  });
});

test('models vote with their proved values, whatever order they saw the options in', async () => {
  const { solver } = await stubbed({ LLM: says('79'), SECONDARY_LLM: says('81', { setup }) });
  const answer = await solver.solve({ ...ROLLS, options: ['79', '81', '84'] });
  expect(answer).toMatchObject({ method: 'consensus', option_index: 0, status: 'answered' });
  expect(answer.evidence.reading[0]).toContain(setup);
});
