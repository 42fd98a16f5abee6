import { once } from 'node:events';
import { jest } from '@jest/globals';
import { formWith, modelThat } from '../testing/stores.js';

const OPINION = { question: 'How was it?' };
const VAGUE = { is_vague: true, follow_up: 'What did you like?' };
const DYNAMIC = { is_dynamic: true };

afterEach(() => jest.restoreAllMocks());

function interview(script, questions = [OPINION, OPINION], form = {}) {
  const model = modelThat(script);
  return formWith(questions, { ports: { model }, ...form }).then((made) => ({ ...made, model }));
}

test('a vague answer draws one follow-up, whose answer draws none', async () => {
  const { answer, report, model } = await interview(() => VAGUE);
  expect((await answer(1, 'ok')).next_question).toMatchObject({
    question_id: 1,
    is_dynamic: true,
    question: 'What did you like?',
  });
  expect((await answer(1, 'ok')).next_question.is_dynamic).toBe(true);
  expect((await answer(1, 'stuff')).error.message).toMatch(/set is_dynamic/);
  expect((await answer(1, 'stuff', DYNAMIC)).next_question).toMatchObject({ question_id: 2 });
  expect((await answer(1, 'stuff', DYNAMIC)).duplicate).toBe(true);
  expect(model.requests).toHaveLength(1);

  const { answers, log } = await report();
  expect(answers).toMatchObject([{ value: 'ok' }, { is_dynamic: true, value: 'stuff' }]);
  expect(log.find(({ kind }) => kind === 'model_call')).toMatchObject({
    outcome: 'follow_up',
    model: 'scripted',
    usage: { input_tokens: 10, output_tokens: 5 },
  });
});

test('follow-ups stop at max_follow_ups, and one may be passed by', async () => {
  const { answer, model } = await interview(() => VAGUE, undefined, { max_follow_ups: 1 });
  await answer(1, 'ok');
  expect(await answer(2, 'ok')).toMatchObject({ status: 'completed', next_question: null });
  expect(model.requests).toHaveLength(1);
});

test('a follow-up to the last question keeps the session open until it is answered', async () => {
  const { answer } = await interview(() => VAGUE, [OPINION]);
  expect((await answer(1, 'ok')).status).toBe('active');
  expect((await answer(1, null, DYNAMIC)).status).toBe('completed');
});

test('a clear answer draws none, and none can be made up', async () => {
  const { answer } = await interview(() => ({ is_vague: false, follow_up: 'Unwanted?' }));
  expect((await answer(1, 'Too long by an hour')).next_question.question_id).toBe(2);
  expect((await answer(1, 'more', DYNAMIC)).error.code).toBe('question_not_available');
});

test('the model never sees a quiz question, nor an answer that is not free text', async () => {
  const questions = [
    { ...OPINION, expected_answer: 'Secret' },
    { ...OPINION, type: 'number' },
  ];
  const { answer, model } = await interview(() => VAGUE, questions);
  await answer(1, 'dunno');
  expect((await answer(2, '3')).status).toBe('completed');
  expect(model.requests).toEqual([]);
});

test('a bad reply costs the follow-up, not the answer', async () => {
  const { answer } = await interview(() => ({ ...VAGUE, follow_up: 'Why? '.repeat(100) }));
  expect(await answer(1, 'ok')).toMatchObject({
    accepted: true,
    next_question: { question_id: 2 },
    warnings: [expect.stringContaining('The answer is stored, with no follow-up.')],
  });
});

function hangingAfter(action) {
  return async (_request, { signal }) => {
    setImmediate(action);
    await once(signal, 'abort');
    throw signal.reason;
  };
}

test('a slow model does not keep the respondent waiting', async () => {
  const clock = new AbortController();
  jest.spyOn(AbortSignal, 'timeout').mockReturnValue(clock.signal);
  const { answer } = await interview(hangingAfter(() => clock.abort()));
  expect(await answer(1, 'ok')).toMatchObject({
    next_question: { question_id: 2 },
    warnings: [expect.stringContaining('no reply in 20 s')],
  });
});

test('a call that is cancelled while the model thinks has stored its answer', async () => {
  const caller = new AbortController();
  const { forms, slug, report } = await interview(hangingAfter(() => caller.abort()));
  const request = { slug, session_token: 't', question_id: 1, answer_value: 'ok' };
  await expect(forms.answer(request, { signal: caller.signal })).rejects.toThrow(/abort/);
  expect((await report()).answers).toMatchObject([{ value: 'ok' }]);
});

test('a follow-up that comes after the respondent went on is dropped', async () => {
  const questions = [OPINION, { question: 'Stars?', type: 'number' }];
  const form = await interview(() => form.answer(2, 5).then(() => VAGUE), questions);
  expect(await form.answer(1, 'ok')).toMatchObject({ status: 'completed', next_question: null });
});
