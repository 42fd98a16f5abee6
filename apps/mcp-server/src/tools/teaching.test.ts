import { connect } from '../testing/in-memory.js';

test.each([[['4x + 2 = 20', '4x = 18']], ['4x + 2 = 20\n4x = 18'], ['["4x + 2 = 20", "4x = 18"]']])(
  'check_working names the mistake in %j',
  async (lines) => {
    const { result } = await connect();
    expect(
      await result('check_working', { question: 'Resolva 4(x + 2) = 20', lines }),
    ).toMatchObject({
      verdict: 'incorrect',
      first_error: 1,
      lines: [{ status: 'wrong', mistake: 'distributedOnce' }, { status: 'follows' }],
    });
  },
);

test('what practice_questions returns is scored as it stands', async () => {
  const { result } = await connect();
  const { questions } = await result('practice_questions', {
    question: 'Factor x^2 + 5x + 6',
    count: 4,
    options: 3,
  });
  const { answers } = await result('evaluate_questions', { questions });
  expect(answers).toMatchObject(Array(4).fill({ status: 'verified', correct: true }));
});
