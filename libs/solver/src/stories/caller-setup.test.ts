import { createSolver } from '../solver.js';
import { says, stubbed } from '../testing/stubbed.js';

const AGES = 'Ann jokes that she is twice as old as Bob, as their ages make 36. How old is Bob?';
const SETUP = 'a + b = 36; a = 2b; find b';
const FEIRA = 'Na feira, Ana pechinchou e levou 3 caixas por 500 cada. Quanto gastou?';
const solve = (question) => createSolver().solve(question);

test('a proved set-up is answered, never verified, and shows what was taken on trust', async () => {
  const answer = await solve({ question: AGES, setup: SETUP, expected_answer: '12' });
  expect(answer).toMatchObject({
    answer: '12',
    status: 'answered',
    confidence: 0.75,
    method: 'caller_setup',
    verification: { verified: false },
    warnings: [],
    correct: true,
  });
  expect(answer.evidence.reading[0]).toBe(`Set-up by the caller: ${SETUP}`);
  expect(answer.evidence.steps).not.toEqual([]);
  expect(answer.evidence.checks.join('\n')).toMatch(
    /^Proved: .* 12\..*same numbers.*Taken on trust/s,
  );
});

test('unused and invented numbers are named, and lower the confidence', async () => {
  expect(await solve({ question: AGES, setup: 'a + b = 36; a = 3b; find b' })).toMatchObject({
    answer: '9',
    status: 'answered',
    confidence: 0.5,
    warnings: [expect.stringMatching(/unused: "twice"/), expect.stringMatching(/not give: "3"/)],
  });
});

test("a context's numbers are the story's, and OCR leaves a doubt", async () => {
  const question = { question: 'How old is Bob?', context: AGES, setup: SETUP };
  expect(await solve(question)).toMatchObject({ confidence: 0.75, warnings: [] });
  expect(await solve({ ...question, origin: { kind: 'ocr' } })).toMatchObject({ confidence: 0.5 });
});

test.each([
  ['ann + bob = 36; ann = 2*bob; find bob', '12'],
  ['cows + hens = 10; 4*cows + 2*hens = 28; find hens', '6'],
  ['total = ceil(36 / 5) + sqrt(4); find total', '10'],
  ['36 / 8', '9/2'],
  ['ann + bob = 36; ann = 2*bob; find ann and bob', 'ann = 24, bob = 12'],
  ['cost = 36 / 2; find cost', '18'],
  ['ann_age = 2 * bob_age\nbob_age = 36 - ann_age\nfind bob_age', '12'],
  ['l = 2; w = 3; lwh = 36; find h', '6'],
  ['a + b = 36; a = 2b; calcule b', '12'],
  ['36 / (2 + 1)', '12'],
])('%j gives %s', async (setup, answer) => {
  expect(await solve({ question: AGES, setup })).toMatchObject({ answer, status: 'answered' });
});

test.each([
  ['a + b = 36; find b', /do not determine/],
  ['a + b = 36; a + b = 2; find b', /contradict/],
  ['a + b = 36 or thereabouts; find b', /Could not read/],
])('%j is not proved, says why, and costs no model call', async (setup, cause) => {
  const { solver, LLM } = await stubbed({ LLM: says('12') });
  expect(await solver.solve({ question: AGES, setup })).toMatchObject({
    answer: null,
    status: 'needs_review',
    review_reason: 'setup_not_proved',
    warnings: [expect.stringMatching(cause), expect.stringContaining(SETUP)],
  });
  expect(LLM.requests).toEqual([]);
});

test('a set-up past the limit is refused by name', async () => {
  await expect(solve({ question: AGES, setup: '1+'.repeat(3000) })).rejects.toThrow(/setup.*4000/);
});

test.each([
  [AGES, SETUP, ['24', '12'], 1],
  [AGES, SETUP, ['1 year', '12 years', '24 years'], 1],
  [AGES, SETUP, ['twelve', 'twenty-four'], 0],
  [AGES, '2 - 36', ['$34', '-$34'], 1],
  [AGES, '2 / 36', ['1/18', '1/9'], 0],
  [AGES, '36 / 32', ['1.125', '1,125'], 0],
  [AGES, 'sqrt(36 * 2)', ['6', '6√2', '2√6'], 1],
  [AGES, '36 / 200', ['18%', '36%'], 0],
  [AGES, '36 / 2', ['18%', '36%'], 0],
  [FEIRA, 'x = 3 * 500; find x', ['R$ 1,50', 'R$ 1.500,00'], 1],
  [FEIRA, 'x = 3 * 500; find x', ['1,5', '1.500'], 1],
  [FEIRA, 'x = 3 / 2; calcule x', ['1,5 kg', '15 kg'], 0],
  [FEIRA, 'x = 3 * 500; find x', ['503', '497', 'Nenhuma das anteriores'], 2],
])('%#: the set-up picks its option', async (question, setup, options, option_index) => {
  expect(await solve({ question, setup, options })).toMatchObject({
    status: 'answered',
    answer: options[option_index],
    option_index,
  });
});

test.each([
  ['10 / 3', ['3.33', '4'], 'no_option_matches'],
  [SETUP, ['12 months', '24 years'], 'no_option_matches'],
  [SETUP, ['more than 12', 'more than 24'], 'no_option_matches'],
  [SETUP, ['12π', '24π'], 'no_option_matches'],
  [SETUP, ['12', 'Nobody knows'], 'no_option_matches'],
  [SETUP, ['12', '24/2'], 'several_options_match'],
  ['1 / 2', ['50%', '0.5%'], 'several_options_match'],
])('%j does not choose among %j', async (setup, options, review_reason) => {
  const answer = await solve({ question: AGES, setup, options });
  expect(answer).toMatchObject({ status: 'needs_review', review_reason, option_index: null });
  expect(answer.warnings[0]).toContain(`The set-up gives ${answer.answer}.`);
});

test.each([
  ['0.15 * 240', []],
  [' ', []],
  ['0.5 * 240', [expect.stringMatching(/set-up gives 120, but the question itself gives 36/)]],
  ['x + y = 240; find x', [expect.stringMatching(/set-up was not proved/)]],
])('the proof of the question stands beside the set-up %j', async (setup, warnings) => {
  for (const options of [undefined, ['120', '36']]) {
    expect(await solve({ question: 'Quanto é 15% de 240?', options, setup })).toMatchObject({
      answer: '36',
      status: 'verified',
      warnings,
    });
  }
});

test.each([
  ['a) 24 b) 12 c) 18', 'b'],
  ['\n(A) 12 years\n(B) 24 years', 'A'],
  ['a) 24 b) 18 c) None of these', 'c'],
])('the set-up picks among the options typed as %j', async (options, answer) => {
  expect(await solve({ question: `${AGES} ${options}`, setup: SETUP })).toMatchObject({
    status: 'answered',
    answer,
    option_index: null,
    warnings: [],
  });
});

test('further questions after letters are not taken for options', async () => {
  const question = `${AGES} a) How old is he now? b) Is he older than Ann?`;
  expect(await solve({ question, setup: SETUP })).toMatchObject({
    status: 'answered',
    answer: '12',
  });
});

test('an abstention asks for a set-up only where one could help', async () => {
  const asks = async (question) => (await solve({ question })).warnings.join().includes(SETUP);
  expect(await asks(AGES)).toBe(true);
  expect(await asks('Who wrote Hamlet?')).toBe(false);
  expect(await asks('Qual é a função dos rins e dos pulmões?')).toBe(false);
});
