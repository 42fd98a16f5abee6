import { gradeAnswer } from '../grade-answer.js';

/** One test for each line of `key | answer`, or `key | answer | question`. `⏎` is a line break. */
export function gradesAs(verdicts, table, { options = undefined, ...settings } = {}) {
  const lines = table
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  test.each(lines)(`${verdicts}: %s`, (line) => {
    const [expected_answer, proposed_answer, question] = line.replaceAll('⏎', '\n').split(' | ');
    const { verdict } = gradeAnswer(
      { expected_answer, proposed_answer, question, options },
      settings,
    );
    expect(verdict).toMatch(new RegExp(`^(?:${verdicts})$`));
  });
}

export const NO_MATCH = 'different|undecided';
