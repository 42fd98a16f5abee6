import { startModelStub } from '@quaestio/model-stub';
import { until } from '../testing/binary.js';
import { connect, ERAS } from '../testing/in-memory.js';

const PERCENT = 'Quanto é 15% de 240?';
const UNPROVABLE = 'Qual é a função da mitocôndria?';

const sums = (count) =>
  Array.from({ length: count }, (_, index) => ({ id: `q${index}`, question: `${index} + 1` }));

describe.each(ERAS)('in the %s era', (era) => {
  test('solve_question proves, shows its working and grades', async () => {
    const { result } = await connect({ era });
    const answer = await result('solve_question', {
      question: PERCENT,
      question_id: 7,
      options: '[24, 36]',
      expected_answer: 36,
      context: null,
    });
    expect(answer).toMatchObject({
      question_id: '7',
      answer: '36',
      option_index: 1,
      status: 'verified',
      confidence: 1,
      correct: true,
    });
    expect(answer.evidence.checks).not.toEqual([]);
  });

  test('with no model, what cannot be proved says what to set', async () => {
    const { result } = await connect({ era });
    expect(await result('solve_question', { question: UNPROVABLE })).toMatchObject({
      status: 'needs_review',
      subject: 'biology',
      warnings: expect.arrayContaining([expect.stringContaining('QUAESTIO_LLM_BASE_URL')]),
    });
  });

  test('an abstention leads to a set-up, which is proved and never verified', async () => {
    const { result, tools } = await connect({ era });
    const question = 'Ann jokes that she is twice as old as Bob, as their ages make 36. And Bob?';
    const tool = tools.find(({ name }) => name === 'solve_question');
    expect(tool.description).toContain('setup');

    const { warnings } = await result('solve_question', { question });
    const [, setup] = /as setup, such as "(.*)"/.exec(warnings.at(-1));
    const expected = { answer: '12', status: 'answered', method: 'caller_setup', warnings: [] };
    expect(await result('solve_question', { question, setup })).toMatchObject(expected);
    const batch = await result('solve_questions_batch', { questions: [{ question, setup }] });
    expect(batch).toMatchObject({ verified: 0, answers: [expected] });
  });

  test("an invalid item is that item's error, and the rest go on", async () => {
    const { result, tools } = await connect({ era });
    const questions = [
      { question: PERCENT },
      { id: 'blank', question: ' ' },
      5,
      { question: '1+1' },
    ];
    const batch = await result('solve_questions_batch', { questions: JSON.stringify(questions) });
    expect(batch).toMatchObject({ total: 4, verified: 2, failed: 2 });
    expect(batch.answers[1]).toMatchObject({ question_id: 'blank', status: 'error' });
    const { inputSchema } = tools.find(({ name }) => name === 'solve_questions_batch');
    expect(inputSchema.properties.questions.items.required).toEqual(['question']);
  });

  test('evaluate_questions scores against the key', async () => {
    const { result } = await connect({ era });
    const questions = [
      { question: '2 + 2', options: [3, 4], expected_option_index: '1' },
      { question: '2 + 3', expected_answer: 6 },
    ];
    expect(await result('evaluate_questions', { questions })).toMatchObject({
      evaluated: 2,
      correct: 1,
      accuracy: 0.5,
    });
  });

  test('verify_answer verifies a right answer and corrects a wrong one', async () => {
    const { result } = await connect({ era });
    const verify = (proposed_answer) =>
      result('verify_answer', { question: PERCENT, proposed_answer });
    expect(await verify(36)).toMatchObject({ status: 'verified', verified: true });
    expect(await verify(35)).toMatchObject({ status: 'needs_review', proved_answer: '36' });
  });

  test('the other tools give results that fit their schemas', async () => {
    const { result } = await connect({ era });
    const proposal = { question: UNPROVABLE, proposed_answer: 'ATP' };
    expect((await result('verify_answer_semantically', proposal)).status).toBe('not_configured');
    expect((await result('classify_question', { question: UNPROVABLE })).subject).toBe('biology');
    const pair = { expected_answer: 36, proposed_answer: 36 };
    expect((await result('grade_answer', pair)).verdict).toBe('equivalent');
  });
});

test('a batch past the limit is refused whole', async () => {
  const { result } = await connect();
  await expect(result('solve_questions_batch', { questions: sums(501) })).rejects.toThrow(
    /questions: must have at most 500 items/,
  );
});

test('a long batch sheds detail, then pages, and every answer arrives in order', async () => {
  const { result } = await connect();
  const questions = sums(500);
  const batch = await result('solve_questions_batch', { questions });
  expect(batch.total).toBe(500);
  expect(batch.notices.join(' ')).toMatch(/left out: each answer's trace.*read_result_page/);

  const parts = [batch];
  while (parts.at(-1).next_cursor) {
    parts.push(await result('read_result_page', { cursor: parts.at(-1).next_cursor }));
  }
  expect(parts.filter((part) => JSON.stringify(part).length > 50_000)).toEqual([]);
  const answers = parts.flatMap((part) => part.answers ?? part.items);
  expect(answers.map(({ question_id }) => question_id)).toEqual(questions.map(({ id }) => id));
});

test('with no cap a long batch comes whole', async () => {
  const { result } = await connect({ environment: { QUAESTIO_MAX_RESULT_CHARS: '0' } });
  const { answers, notices } = await result('solve_questions_batch', { questions: sums(500) });
  expect(notices).toBeUndefined();
  expect(answers.filter(({ trace }) => trace.length > 0)).toHaveLength(500);
});

describe('with a model', () => {
  let stub;
  afterEach(() => stub.close());

  test('its answer is answered, never verified', async () => {
    stub = await startModelStub({ json: { answer: 'Produzir ATP', explanation: 'Respiração.' } });
    const { result } = await connect({ environment: stub.environment() });
    expect(await result('solve_question', { question: UNPROVABLE })).toMatchObject({
      status: 'answered',
      answer: 'Produzir ATP',
      method: 'openai_compatible_llm',
    });
    expect(await result('server_capabilities')).toMatchObject({
      features: expect.arrayContaining(['openai_compatible_llm']),
      providers: [{ role: 'LLM', model: 'llm' }],
    });
  });

  test('a batch reports progress, and cancelling it drops the request to the model', async () => {
    stub = await startModelStub({ fault: 'hang' });
    const { call } = await connect({ environment: stub.environment() });
    const cancel = new AbortController();
    const seen = [];
    const batch = call(
      'solve_questions_batch',
      { questions: [{ question: PERCENT }, { question: UNPROVABLE }] },
      { signal: cancel.signal, onprogress: (progress) => seen.push(progress) },
    ).catch(() => 'cancelled');
    await until(() => stub.load.open > 0 && seen.length > 0);
    expect(seen).toMatchObject([{ progress: 1, total: 2 }]);
    cancel.abort();
    expect(await batch).toBe('cancelled');
    await until(() => stub.load.open === 0);
  });
});
