import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { createFormStore } from '../form-store.js';

const stores = [];
const folders = [];
afterEach(async () => {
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
