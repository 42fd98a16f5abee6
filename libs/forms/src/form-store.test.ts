import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openDatabase } from '@quaestio/storage';
import { gradeOpenAnswer } from './quiz/open-answer.js';
import { SCHEMA } from './store/schema.js';
import { formWith, modelThat, newFolder, openStore, upload } from './testing/stores.js';

const QUESTIONS = [{ question: 'CV', type: 'file' }];

test("another owner's form, session and draft look exactly like none", async () => {
  const model = modelThat(() => ({ questions: QUESTIONS }));
  const store = openStore();
  const ana = await formWith(QUESTIONS, { store, ports: { owner: 'ana', model } });
  await ana.answer(1, null, upload('cv.pdf'));
  await ana.forms.setBalance(100);
  const { draft_id } = await ana.forms.draft({ message: 'More' });
  const [{ slug }, before] = [ana, await ana.report()];

  const outcomes = (forms) =>
    Promise.allSettled([
      forms.list(),
      forms.view({ slug }),
      forms.save({}),
      forms.save({ draft_id }),
      forms.save({ slug, title: 'Mine' }),
      forms.draft({ message: 'More', draft_id }),
      forms.draft({ message: 'More', slug }),
      forms.answer({ slug, session_token: 't' }),
      forms.listSessions(),
      forms.listSessions({ slug }),
      forms.summarize({ session_token: 't' }),
      forms.report({ session_id: 1 }),
      forms.exportCsv(slug),
      forms.readAttachment('t', 1),
      forms.deleteSession('t'),
      forms.ledger(),
      ...['marks', 'history', 'publish', 'close', 'startTest', 'deleteForm'].map((call) =>
        forms[call](slug),
      ),
      ...['configure', 'copy', 'review', 'proveKeys'].map((call) => forms[call]({ slug })),
      ...['overrule', 'correctKey', 'annul'].map((call) =>
        forms[call]({ slug, question_id: 1, session_id: 1, points: 1 }),
      ),
    ]);
  const inEmptyStore = await outcomes(openStore().formsOf({ owner: 'bia', model }));
  expect(await outcomes(store.formsOf({ owner: 'bia', model }))).toEqual(inEmptyStore);

  const bia = await formWith(QUESTIONS, { store, ports: { owner: 'bia' } });
  await bia.answer(1, null, upload('other.pdf'));
  expect(await bia.report()).toMatchObject({ slug, session_id: 1, answered: 1 });
  expect(await ana.report()).toEqual(before);
});

test('a damaged store is refused, and left as it is', async () => {
  const folder = newFolder();
  const text = 'Not a database. '.repeat(100);
  writeFileSync(join(folder, 'forms.db'), text);
  const forms = openStore({ folder }).formsOf();
  await expect(forms.save({ questions: QUESTIONS })).rejects.toMatchObject({ fault: 'damaged' });
  expect(readFileSync(join(folder, 'forms.db'), 'utf8')).toBe(text);
});

test('while another writer holds the store, readers go on, and a cancelled answer is not stored', async () => {
  const folder = newFolder();
  const questions = [{ question: 'Name', type: 'text' }];
  const { forms, slug, answer } = await formWith(questions, { store: openStore({ folder }) });
  const other = await openDatabase(join(folder, 'forms.db'), SCHEMA);
  other.exec('BEGIN IMMEDIATE');
  const waiting = answer(1, 'Ana');
  const request = { slug, question_id: 1, answer_value: 'Bia' };
  await expect(forms.answer(request, { signal: AbortSignal.timeout(50) })).rejects.toThrow(
    /aborted/,
  );
  expect((await openStore({ folder }).formsOf().list()).count).toBe(1);
  other.exec('ROLLBACK');
  other.close();
  expect((await waiting).accepted).toBe(true);
  expect((await forms.listSessions()).sessions).toHaveLength(1);
});

test('equal answers of a class are graded once', async () => {
  const graded = [];
  const grade = (question, given) => (graded.push(given), gradeOpenAnswer(question, given));
  const questions = [{ question: 'How much is left?', type: 'text', expected_answer: '3/4' }];
  const { forms, answer } = await formWith(questions, { ports: { grader: { grade } } });
  const answers = { a: '0.75', b: '0.7', c: '0.75' };
  const scores = Object.entries(answers).map(async ([session_token, given]) => {
    await answer(1, given, { session_token });
    return (await forms.summarize({ session_token })).score.correct;
  });
  expect(await Promise.all(scores)).toEqual([1, 0, 1]);
  expect(graded).toEqual(['0.75', '0.7']);
});

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

function sampleOf(format) {
  const folder = newFolder();
  cpSync(fixture(format), folder, { recursive: true });
  return openStore({ folder });
}

test('a store of format 2 opens whole, with its marks and corrections', async () => {
  const forms = sampleOf('format-2').formsOf({ owner: 'ana' });
  const { sessions } = await forms.listSessions();
  expect({
    form: await forms.view({ slug: 'fracoes', include_keys: true }),
    reports: await Promise.all(sessions.map((session) => forms.report(session))),
    history: await forms.history('fracoes'),
  }).toMatchObject(JSON.parse(readFileSync(fixture('format-2.json'))));
  expect((await forms.marks('fracoes')).sessions).toMatchObject([{ grade: 10 }, { grade: 5 }]);
});

describe('a store of format 1', () => {
  const sample = () => sampleOf('format-1');

  test('opens whole', async () => {
    const held = JSON.parse(readFileSync(fixture('format-1.json')));
    const forms = sample().formsOf({ owner: 'ana' });
    const { sessions } = await forms.listSessions();
    expect({
      form: await forms.view({ slug: 'repaso', include_keys: true }),
      reports: await Promise.all(sessions.map((session) => forms.report(session))),
      ledger: await forms.ledger(),
    }).toMatchObject(held);
    expect(String((await forms.readAttachment('completed', 7)).bytes)).toBe('Mi tarea');
  });

  test('stays private, and its quiz can be corrected', async () => {
    const store = sample();
    const forms = store.formsOf({ owner: 'ana' });
    const { published, state } = await forms.view({ slug: 'repaso' });
    expect({ published, state }).toEqual({ published: false, state: 'open' });
    const visit = { ...(await forms.startTest('repaso')), token: 'a'.repeat(32) };
    await expect(store.respondents().view(visit)).rejects.toThrow(/no such published form/);

    const first = async () => (await forms.report({ session_token: 'completed' })).answers[0];
    const before = await first();
    await forms.correctKey({ slug: 'repaso', question_id: 1, expected_answer: 13 });
    expect(before).toMatchObject({ verdict: 'equivalent', mark: { points: 1 } });
    expect(await first()).toMatchObject({
      value: before.value,
      verdict: 'different',
      mark: { points: 0 },
    });
  });

  test('keeps its drafts and its other owner, and takes new sessions', async () => {
    const store = sample();
    expect((await store.formsOf().list()).forms).toMatchObject([{ slug: 'local' }]);
    const forms = store.formsOf({ owner: 'ana' });
    expect(await forms.save({})).toMatchObject({ slug: 'repaso-2', question_count: 7 });
    await forms.answer({
      slug: 'repaso',
      session_token: 'new',
      question_id: 1,
      answer_value: '12',
    });
    expect(await forms.summarize({ session_token: 'new' })).toMatchObject({
      session_id: 4,
      score: { correct: 1 },
    });
  });
});
