import { formWith, quizSatBy } from '../testing/stores.js';

test.each([
  ['text', 'Capital of Brazil?', 'Brasília', 'brasilia', 'equivalent'],
  ['text', 'Capital of France?', 'Paris', 'It is Paris.', 'equivalent'],
  ['text', 'Capital of France?', 'Paris', 'Lyon', 'undecided'],
  ['text', 'Capital of France?', 'Paris', 'Paris or Lyon', 'undecided'],
  ['text', 'Quanto é a metade de um?', '1/2', '0,5', 'equivalent'],
  ['text', 'Solve 2x = 10', '5', 'x = 5', 'equivalent'],
  ['text', 'How long is it?', '5 m', '500 cm', 'equivalent'],
  ['text', 'Derivative of x^2 + x?', '2x + 1', '1+2x', 'equivalent'],
  ['text', 'What is 2 + 3?', '5', '6', 'different'],
  ['text', 'What is 2 + 3?', '5', '2+3', 'different'],
  ['text', 'What is 2 + 3?', '5', '3 + 2', 'different'],
  ['text', 'Simplify 12/16', '3/4', '6/8', 'different'],
  ['text', 'Simplify 12/16', '3/4', 'The answer is 3 / 4', 'equivalent'],
  ['text', 'Write x^2 - 1 as a product', '(x-1)(x+1)', 'x^2-1', 'different'],
  ['text', 'Escribe con tilde: "esta"', 'está', 'esta', 'undecided'],
  ['text', 'Símbolo do cobalto?', 'Co', 'CO', 'undecided'],
  ['number', '¿Cuánto es 7/2?', 3.5, '3,5', 'equivalent'],
  ['number', '¿Cuánto es 7/2?', 3.5, '7/2', 'undecided'],
  ['number', '¿Cuánto es 7/2?', 3.5, '35', 'different'],
  ['number', 'Simplify 6/8.', '3/4', '3/4', 'equivalent'],
  ['number', 'Simplify 6/8.', '3/4', '9/12', 'different'],
  ['number', 'Write 0.75 as a fraction in lowest terms.', '3/4', '75/100', 'different'],
  ['number', 'Write 75% as a fraction.', '3/4', '0.75', 'different'],
  ['number', 'Write 3/4 as a decimal.', 0.75, '6/8', 'different'],
  ['number', 'Write 3/4 as a decimal.', 0.75, '0.75', 'equivalent'],
  ['number', 'Share 120 sweets between two.', 60, '120/2', 'undecided'],
  ['number', 'What share of 8 is 6?', 0.75, '6/8', 'equivalent'],
  ['number', 'Two thirds of one?', '2/3', '0.667', 'equivalent'],
  ['number', 'Round π to two places', 3.14, '3.14159', 'undecided'],
  ['number', 'Área de un círculo de radio 3 cm', 28.26, '28,26 cm²', 'equivalent'],
  ['number', 'Calcula el área de un círculo de radio 3 cm', 28.26, '28,26 cm', 'different'],
  ['number', 'Área de un círculo de radio 3 cm', 28.26, '30 cm²', 'different'],
  ['number', 'Área de un círculo de radio 3 cm. Usa π.', 9, '9π', 'different'],
  ['number', 'Área de un círculo de radio 3 cm', '9π', '28,27', 'equivalent'],
  ['number', 'How many minutes are in 2 hours?', 120, '120 minutes', 'equivalent'],
  ['number', 'Approximate √2', '√2', '√2', 'undecided'],
  ['math', 'Derivative of x^2 + x?', '2x + 1', '1+2x', 'equivalent'],
  ['math', 'Half of x?', 'x/2', '\\frac{x}{2}', 'equivalent'],
  ['math', 'Solve x^2 = 4', 'x = ±2', 'x = 2', 'different'],
  ['date', '¿Cuándo fue la revolución?', '1810-05-25', '25 de mayo de 1810', 'equivalent'],
  ['date', '¿Cuándo fue la revolución?', '1810-05-25', '26/05/1810', 'different'],
  ['yes_no', 'Is 9 prime?', false, 'não', 'equivalent'],
  ['yes_no', 'Is 9 prime?', 'no', 'yes', 'different'],
])('%s "%s" with the key %j grades %j as %s', async (type, question, key, given, verdict) => {
  const { answer, report } = await formWith([{ type, question, expected_answer: key }]);
  await answer(1, given);
  expect((await report()).answers[0].verdict).toBe(verdict);
});

test('the score counts each outcome, over the questions that were not ruled out', async () => {
  const options = ['Lima', 'Quito', 'Cusco'];
  const { forms, answer } = await formWith([
    { question: 'Capital of Ecuador?', options, expected_option_index: 1 },
    { question: 'In Peru?', type: 'multiple_choice', options, expected_answer: 'a, c' },
    { question: 'Who wrote Don Quixote?', expected_answer: 'Cervantes' },
    { question: 'Bonus', expected_answer: '1', required: false },
    { question: 'Again', expected_answer: '1', depends_on: { question_id: 1, equals: 'Lima' } },
    { question: 'Your name?' },
    { question: 'Not reached', expected_answer: '1' },
  ]);
  for (const [at, given] of ['b', 'lima', 'Saavedra', null].entries()) await answer(at + 1, given);
  await answer(6, 'Ana');
  expect(await forms.summarize({ session_token: 't' })).toMatchObject({
    score: { correct: 1, incorrect: 1, undecided: 1, unanswered: 2, total: 5 },
    answered: 4,
    remaining: 1,
  });
});

test('a form with no key has no score', async () => {
  const { answer, report } = await formWith([{ question: 'Name?' }]);
  await answer(1, 'Ana');
  expect((await report()).score).toBeNull();
});

test('all that a respondent is told is the same whatever the keys are', async () => {
  async function transcript(keys) {
    const { forms, slug, answer } = await formWith([
      { question: 'Word?', expected_answer: keys[0] },
      { question: 'Number?', type: 'number', max: 99, expected_answer: keys[1] },
      { question: 'Option?', options: ['Sun', 'Moon'], expected_answer: keys[2] },
    ]);
    const told = [(await forms.view({ slug })).questions, await answer()];
    const attempts = [[1], [1, 'owl'], [1, 'owl'], [1, 'cat'], [2, 'x'], [2, 100], [2, 7], [9, 1]];
    for (const [id, given] of [...attempts, [3, 'z'], [3, 'a'], [3, 'b']]) {
      told.push(await answer(id, given));
    }
    return [...told, (await forms.summarize({ session_token: 't' })).answers];
  }
  expect(await transcript(['owl', 7, 'Sun'])).toEqual(await transcript(['cat', 8, 'Moon']));
});

test.each([
  [{ type: 'number', expected_answer: 3.14, absolute_tolerance: 0.02 }, '3,16', 'equivalent'],
  [{ type: 'number', expected_answer: 3.14, absolute_tolerance: 0.02 }, '3,17', 'different'],
  [{ type: 'number', expected_answer: 2, accepted_answers: ['-2'] }, '-2', 'equivalent'],
  [{ expected_answer: 'Grant', accepted_answers: ['Nobody'] }, 'nobody', 'equivalent'],
  [
    { expected_answer: 'Grant', accepted_answers: [{ answer: 'U* Grant', wildcards: true }] },
    'Ulysses S. Grant',
    'equivalent',
  ],
  [
    { options: ['Lima', 'Quito', 'Cusco'], expected_option_index: 0, accepted_answers: ['cusco'] },
    'c',
    'equivalent',
  ],
])('the key %j grades %j as %s', async (key, given, verdict) => {
  const { answer, report } = await formWith([{ question: 'Which one?', ...key }]);
  await answer(1, given);
  expect((await report()).answers[0].verdict).toBe(verdict);
});

test('a form hides all that its keys accept', async () => {
  const key = { expected_answer: '41', absolute_tolerance: 0.25, accepted_answers: ['97'] };
  const { forms } = await formWith([{ question: 'Which one?', ...key }]);
  const [{ slug }] = (await forms.list()).forms;
  expect((await forms.view({ slug })).questions).toEqual([
    { id: 1, question: 'Which one?', type: 'text', required: true, has_key: true },
  ]);
});

test('a wrong form earns its share, and a copy of the question earns nothing', async () => {
  const question = { question: 'Simplify 6/8.', type: 'math', expected_answer: '3/4' };
  const marking = { wrong_form_credit: 0.5 };
  const { points } = await quizSatBy({ Ana: ['9/12'], Rui: ['6/8'] }, [question], { marking });
  expect(await points()).toEqual([0.5, 0]);
});

test('a decision on one way of writing a number does not cover another', async () => {
  const question = { question: 'What share of 8 is 6?', type: 'number', expected_answer: 0.75 };
  const { forms, slug, points } = await quizSatBy({ Ana: ['9/12'], Rui: ['3/4'] }, [question]);
  const decision = { verdict: 'different', apply_to_equal: true };
  await forms.overrule({ slug, question_id: 1, session_id: 1, ...decision });
  expect(await points()).toEqual([0, 1]);
});
