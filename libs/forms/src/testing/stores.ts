import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import * as v from 'valibot';
import { createFormStore } from '../form-store.js';
import { newToken } from '../respondent/token.js';

const stores = [];
const folders = [];
afterEach(async () => {
  jest.useRealTimers();
  await Promise.all(stores.splice(0).map((store) => store.close()));
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
});

export function newFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'quaestio-forms-')));
  return folders.at(-1);
}

export function openStore({ folder = newFolder(), ...options } = {}) {
  stores.push(createFormStore({ folder, ...options }));
  return stores.at(-1);
}

/** A saved form, and a way to answer it in the session "t". */
export async function formWith(questions, { store = openStore(), ports = {}, ...form } = {}) {
  const forms = store.formsOf(ports);
  const { slug } = await forms.save({ title: 'Form', questions, ...form });
  const answer = (question_id, answer_value, rest = {}) =>
    forms.answer({ slug, session_token: 't', question_id, answer_value, ...rest });
  return { forms, slug, answer, report: () => forms.report({ session_token: 't' }) };
}

/** A quiz that pupils have sat, each giving a list of answers. Their session ids count from 1. */
export async function quizSatBy(pupils, questions, options) {
  const quiz = await formWith(questions, options);
  for (const [name, answers] of Object.entries(pupils)) {
    for (const [at, given] of answers.entries()) {
      await quiz.answer(at + 1, given, { session_token: name, respondent: name });
    }
  }
  const points = async () =>
    (await quiz.forms.marks(quiz.slug)).sessions.map((each) => each.points);
  return { ...quiz, points };
}

/** A published form, and a way to be one more visitor to its page. */
export async function publishedForm(questions, { store = openStore(), ports = {}, ...form } = {}) {
  const saved = await formWith(questions, { store, ports: { owner: 'ana', ...ports }, ...form });
  const { public_slug } = await saved.forms.publish(saved.slug);
  const respondents = store.respondents(ports);
  function visitor(token = newToken()) {
    const visit = { public_slug, token };
    return {
      token,
      view: () => respondents.view(visit),
      start: (respondent = 'Bia') => respondents.start({ ...visit, respondent }),
      answer: (question_id, answer_value, rest) =>
        respondents.answer({ ...visit, question_id, answer_value, ...rest }),
      readAs: (question_id, answer_value) =>
        respondents.readAs({ ...visit, question_id, answer_value }),
      handIn: () => respondents.handIn(visit),
    };
  }
  return { ...saved, store, visitor };
}

/** Stops the clock, and gives a way to move it on. */
export function stoppedClock(at = '2030-03-01T09:00:00Z') {
  const doNotFake = [
    'setTimeout',
    'clearTimeout',
    'setImmediate',
    'nextTick',
    'performance',
    'queueMicrotask',
  ];
  jest.useFakeTimers({ now: new Date(at), doNotFake });
  return (minutes) => jest.setSystemTime(Date.now() + minutes * 60_000);
}

/** A chat port that replies with what `script` returns, at 10 tokens in and 5 out. */
export function modelThat(script, usage = { input_tokens: 10, output_tokens: 5 }) {
  const requests = [];
  async function ask(request, options) {
    requests.push(request);
    const reply = v.parse(request.reply, await script(request, options));
    const warning = request.check?.(reply);
    return warning ? { ok: false, failure: 'reply', warning, usage } : { ok: true, reply, usage };
  }
  return { name: 'scripted', requests, ask };
}

export function upload(attachment_name, content = 'hello') {
  return { attachment_name, attachment_base64: Buffer.from(content).toString('base64') };
}
