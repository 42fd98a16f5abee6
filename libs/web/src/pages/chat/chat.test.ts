import { startModelStub } from '@quaestio/model-stub';
import { createSite } from '../../testing/site.js';

const SUM = { question: 'What is 2 + 2?', type: 'number', expected_answer: '4' };
const reply = (resumen, ...questions) => ({ json: { title: 'Sums', resumen, questions } });

const stub = await startModelStub([
  reply('One sum.', SUM),
  reply('Now with a name.', SUM, { question: 'Name?', type: 'text' }),
]);
afterAll(() => stub.close());
const site = await createSite(stub.environment('LLM'));
const owner = await site.signedIn();

test('a draft is refined in turns, costs tokens, and goes on in the editor', async () => {
  expect((await owner.get('/forms')).text).toContain('Draft with a model');
  const { path } = await owner.post('/chat', { message: 'One easy sum' });
  await owner.post(path, { message: 'Ask the name too' });
  expect((await owner.get(path)).text).toMatch(/One easy sum.*One sum\..*Now with a name.*Name\?/);
  expect(stub.requests[1].user).toContain('What is 2 + 2?');
  expect((await owner.get('/saldo')).text.match(/Drafting questions/g)).toHaveLength(2);

  const editor = await owner.post(`${path}/end`);
  expect((await owner.get(path)).path).toBe(editor.path);
  expect((await owner.post(editor.path, { title: 'Sums', save: '' })).text).toContain(
    '2 questions',
  );
});

test('with the balance spent it says so, and keeps the message', async () => {
  await site.of().forms.setBalance(0);
  const { text } = await owner.post('/chat', { message: 'Ten more' });
  expect(text).toMatch(/Your balance is spent.*Ten more/);
  expect((await owner.get('/saldo')).text).toContain('The balance is spent');
});
