import { answerSignature, groupForReview, markAnswer, totalOf } from '../index.js';

const OPEN = { points: 2 };
const CHOICE = { points: 2, isChoice: true };
const WRONG = { verdict: 'different' };
const several = (chosen) => ({ ...WRONG, choices: { chosen: [...chosen], key: [...'AC'] } });

test.each([
  [{}, { verdict: 'equivalent' }, {}, ['right', 1, 1]],
  [OPEN, WRONG, { penalty: 0.25 }, ['wrong', 0, 2]],
  [CHOICE, WRONG, { penalty: 0.25 }, ['wrong', -0.5, 2]],
  [CHOICE, { verdict: null }, { penalty: 0.25 }, ['blank', 0, 2]],
  [CHOICE, { verdict: 'undecided' }, { penalty: 0.25 }, ['undecided', 0, 2]],
  [OPEN, { ...WRONG, fault: 'form' }, {}, ['wrong', 0, 2]],
  [OPEN, { ...WRONG, fault: 'form' }, { wrong_form_credit: 0.5 }, ['partial', 1, 2]],
  [CHOICE, several('A'), {}, ['wrong', 0, 2]],
  [CHOICE, several('A'), { partial_choices: true }, ['partial', 1, 2]],
  [CHOICE, several('ABC'), { partial_choices: true }, ['partial', 1, 2]],
  [CHOICE, several('ABCD'), { partial_choices: true }, ['wrong', 0, 2]],
  [{ ...OPEN, annulled: true }, WRONG, {}, ['annulled', 0, 0]],
  [{ ...OPEN, annulled: true }, { verdict: null }, { annulled: 'give' }, ['annulled', 2, 2]],
  [OPEN, { ...WRONG, decision: { verdict: 'equivalent' } }, {}, ['right', 2, 2]],
  [OPEN, { verdict: 'undecided', decision: { points: 0.5 } }, {}, ['partial', 0.5, 2]],
  [OPEN, { ...WRONG, decision: { points: 9 } }, {}, ['right', 2, 2]],
  [OPEN, { verdict: 'undecided', decision: { comment: 'Hm' } }, {}, ['undecided', 0, 2]],
])('marks %j answered %j under %j', (question, answer, scheme, expected) => {
  const { result, points, max_points } = markAnswer(question, answer, scheme);
  expect([result, points, max_points]).toEqual(expected);
});

test('totals marks, and grades them on a scale', () => {
  const marks = [
    markAnswer({ points: 0.1 }, { verdict: 'equivalent' }),
    markAnswer({ points: 0.2 }, { verdict: 'equivalent' }),
    markAnswer({ points: 0.6 }, { verdict: 'undecided' }),
  ];
  expect(totalOf(marks, { scale: 10 })).toEqual({
    points: 0.3,
    max_points: 0.9,
    pending_points: 0.6,
    grade: 3.33,
  });
});

test('keeps a total from going below zero, and gives no grade out of nothing', () => {
  expect(totalOf([markAnswer(CHOICE, WRONG, { penalty: 1 })]).points).toBe(0);
  expect(totalOf([]).grade).toBeNull();
});

test.each([
  ['x = 4', 'x=4', true],
  ['A fotossíntese.', 'a  FOTOSSÍNTESE', true],
  ['1 1/2', '11/2', false],
  ['1, 5', '1,5', false],
  ['Co', 'CO', false],
  ['AaBb', 'aabb', false],
])('takes %j and %j as equal: %s', (one, other, isEqual) => {
  expect(answerSignature(one) === answerSignature(other)).toBe(isEqual);
});

test('groups equal answers to each question, the commonest first', () => {
  const given = (question_id, respondent, answer) => ({ question_id, respondent, answer });
  const answers = [given('1', 'Ana', 'y'), given('1', 'Rui', 'x = 4'), given('1', 'Eva', 'x=4')];
  expect(groupForReview([...answers, given('2', 'Ana', 'y')])).toEqual([
    { question_id: '1', answer: 'x = 4', respondents: ['Rui', 'Eva'] },
    { question_id: '1', answer: 'y', respondents: ['Ana'] },
    { question_id: '2', answer: 'y', respondents: ['Ana'] },
  ]);
});
