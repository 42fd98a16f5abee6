import { gradeAnswer } from '../grade-answer.js';

function requestsIn(table) {
  const lines = table.split('\n').map((line) => line.trim());
  return lines.filter(Boolean).map((line) => {
    const [expected_answer, proposed_answer, question] = line.replaceAll('⏎', '\n').split(' | ');
    return [line, { expected_answer, proposed_answer, question }];
  });
}

/** One test for each line of `key | answer`, or `key | answer | question`. `⏎` is a line break. */
export function gradesAs(verdicts, table, { options = undefined, ...settings } = {}) {
  test.each(requestsIn(table))(`${verdicts}: %s`, (_, request) => {
    const { verdict } = gradeAnswer({ ...request, options }, settings);
    expect(verdict).toMatch(new RegExp(`^(?:${verdicts})$`));
  });
}

export function failsOnlyIn(fault, table) {
  test.each(requestsIn(table))(`${fault}: %s`, (_, request) => {
    expect(gradeAnswer(request)).toMatchObject({ verdict: expect.stringMatching(NO_MATCH), fault });
  });
}

export const NO_MATCH = 'different|undecided';
