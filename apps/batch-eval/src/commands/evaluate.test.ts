import { readFileSync } from 'node:fs';
import { parseSettings } from '@quaestio/contracts';
import { createQuaestio } from '@quaestio/runtime';
import { knowsRooms, model, roomOf, rooms, says, workspace } from '../testing/workspace.js';

const example = (name) => readFileSync(new URL(`../../../../examples/${name}`, import.meta.url));

describe('solving and scoring', () => {
  test('scores the example set with no model, and says why a question has no answer', async () => {
    const { run, read } = workspace({ 'set.csv': example('questions.csv') });
    const { code, stdout, stderr } = await run('set.csv --output out/report.json');
    expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringContaining('12/12 done') });
    expect(stdout).toMatch(/^set: 11 of 12 correct \(91.7%\)/);
    expect(stdout).toMatch(/1 × no model.*QUAESTIO_LLM_BASE_URL/);
    expect(JSON.parse(read('out/report.json'))).toMatchObject({
      dataset_version: 'set',
      summary: {
        total: 12,
        evaluated: 12,
        correct: 11,
        incorrect: 0,
        needs_review: 1,
        verified_precision: 1,
      },
      by_language: { pt: { accuracy: 1 }, en: { accuracy: 0.8 } },
      by_category: { biology: { coverage: 0 } },
      by_difficulty: { hard: { total: 1 } },
      confidence_bins: [{ total: 1 }, {}, {}, {}, { total: 11, overconfidence_gap: 0 }],
      records: expect.arrayContaining([
        expect.objectContaining({ id: 'pt-1', status: 'verified', option_index: 1 }),
      ]),
    });
  });

  test('gives the accuracy that evaluate_questions gives', async () => {
    const questions = [
      { question: '2 + 2', expected_answer: '4' },
      { question: '2 + 3', expected_answer: '6' },
      { question: 'Who wrote Dom Casmurro?', expected_answer: 'Machado de Assis' },
      { question: '2 + 4', options: ['6', '7'], expected_option_index: 5 },
    ];
    const { answers, ...tally } = await createQuaestio(parseSettings({})).evaluate(questions);
    const { summary } = await workspace({ 'set.json': JSON.stringify(questions) }).report(
      'set.json',
    );
    expect(summary).toMatchObject({ ...tally, accuracy: 0.25 });
  });

  test('counts provider failures and undecided gradings apart from wrong answers', async () => {
    const replies = [says(1), says(99), says('the one beside the stairs'), { status: 401 }];
    const stub = await model((request) => replies[roomOf(request) - 1]);
    const { summary } = await workspace({ 'set.csv': rooms(4) }).report(
      'set.csv',
      stub.environment(),
    );
    expect(summary).toMatchObject({
      correct: 1,
      incorrect: 1,
      undecided: 1,
      provider_failures: 1,
      accuracy: 0.25,
      tokens: { input_tokens: 30, output_tokens: 15 },
    });
  });

  test('--repeat finds the unstable questions', async () => {
    let flips = 0;
    const stub = await model((request) =>
      roomOf(request) === 2 ? says(2 + flips++) : knowsRooms(request),
    );
    const report = await workspace({ 'set.csv': rooms(3) }).report(
      'set.csv --repeat 3',
      stub.environment(),
    );
    expect(report.summary).toMatchObject({ total: 9, correct: 7 });
    expect(report.unstable).toMatchObject([
      { id: 'r2', correct: 1, attempts: 3, answers: ['2', '3', '4'] },
    ]);
  });
});

test("scores a class's sheets without solving", async () => {
  const stub = await model(says('unused'));
  const { report } = workspace({
    'set.csv': example('questions.csv'),
    'class.csv': example('class.csv'),
  });
  const { by_respondent, by_question } = await report(
    'set.csv --responses class.csv',
    stub.environment(),
  );
  expect(by_respondent).toMatchObject({
    'Student 1': { correct: 12 },
    'Student 2': { correct: 7, incorrect: 5 },
    'Student 3': { correct: 7, incorrect: 4, unanswered: 1 },
  });
  expect(by_question['pt-1'].accuracy).toBe(1);
  expect(stub.requests).toEqual([]);
});

test.each([
  ['', [false, true, true]],
  ['--form any', [true, true, true]],
  ['--form fraction', [false, false, true]],
  ['--strict', [false, true, false]],
])('given answers are held to the form asked for, with "%s"', async (flags, expected) => {
  const { report } = workspace({
    'set.csv': 'id,question,answer\n1,Simplify 6/8,3/4\n2,Halve 3.,3/2\n3,How long is it?,5 cm\n',
    'given.csv': 'id,response\n1,6/8\n2,1.5\n3,5\n',
  });
  const { records } = await report(`set.csv --responses given.csv ${flags}`.trim());
  expect(records.map(({ correct }) => correct)).toEqual(expected);
});

describe('the key audit', () => {
  const BANK = `id;Pergunta;A;B;C;Gabarito
1;Quanto é 6 × 7?;42;48;36;B
2;Quanto é 2 + 2?;3;5;6;A
3;Quanto é 1/4 + 1/4?;1/2;0,5;2;A
3;Quanto é 1 + 1?;2;3;4;A
5;Qual é a capital do Peru?;Lima;Quito;Lima;A
6;Qual é a capital do Chile?;Lima;Quito;Santiago;E`;

  test('names each faulty question, with the proof of a suspect key', async () => {
    const { audit } = await workspace({ 'bank.csv': BANK }).report('bank.csv');
    expect(audit.map(({ place, kind }) => `${place} ${kind}`)).toEqual([
      'row 2 suspect_key',
      'row 3 no_right_option',
      'row 4 several_right_options',
      'row 5 duplicate_id',
      'row 6 faulty_options',
      'row 7 key_not_an_option',
    ]);
    expect(audit[0].message).toBe('The key is B) 48, but A) 42 was proved.');
    expect(audit[0].evidence.steps.join()).toContain('42');
  });

  test('fails the run only on request', async () => {
    const { run } = workspace({ 'bank.csv': BANK });
    expect((await run('bank.csv')).code).toBe(0);
    expect((await run('bank.csv --fail-on-suspect-key')).code).toBe(1);
  });

  test("takes no model's word against the key", async () => {
    const stub = await model(says(99));
    const { audit } = await workspace({ 'set.csv': rooms(1) }).report(
      'set.csv',
      stub.environment(),
    );
    expect(audit).toEqual([]);
  });
});

describe('exit codes', () => {
  const FILES = {
    'set.csv': rooms(4),
    'given.json': '["1", "2", "9", ""]',
    'bare.csv': 'question\n1 + 1',
  };

  test.each([
    ['--min-accuracy 0.5 --min-coverage 0.75', 0],
    ['--min-accuracy 0.51', 1],
    ['--min-coverage .8', 1],
  ])('%s gives %d', async (gates, code) => {
    expect(await workspace(FILES).run(`set.csv --responses given.json ${gates}`)).toMatchObject({
      code,
    });
  });

  test.each([
    ['--quiet', /give one dataset/],
    ['absent.csv', /absent.csv: does not exist/],
    ['bare.csv', /has no key/],
    ['set.csv --min-accuracy 90', /from 0 to 1/],
    ['set.csv --min-accuracy=', /needs a value/],
    ['set.csv --min-acuracy 0.9', /Unknown option '--min-acuracy'/],
    ['set.csv --shard 0/2', /I from 1 to N/],
    ['set.csv --csv set.csv', /another file of this run/],
    ['set.csv --journal bare.csv', /is not a quaestio-journal/],
    ['set.csv --journal .', /cannot be a journal/],
    ['set.csv --responses given.json --repeat 2', /no use with --responses/],
    ['set.csv --baseline set.csv', /not valid JSON/],
    ['worker', /--queue/],
  ])('%s gives 2, with the cause', async (commandLine, cause) => {
    const { code, stdout, stderr } = await workspace(FILES).run(commandLine);
    expect({ code, stdout, stderr }).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
  });

  test('a provider that fails every question gives 2', async () => {
    const stub = await model({ status: 401 });
    const { code, stderr } = await workspace(FILES).run('set.csv', stub.environment());
    expect({ code, stderr }).toEqual({
      code: 2,
      stderr: expect.stringMatching(/nothing was scored.*API_KEY/),
    });
  });
});
