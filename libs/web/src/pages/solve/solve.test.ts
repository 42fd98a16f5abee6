import { startModelStub } from '@quaestio/model-stub';
import { createSite } from '../../testing/site.js';

const site = await createSite();
const owner = await site.signedIn();
const solve = (question) => owner.post('/solve', { question });

test('a proof shows its status, its reading and its typeset steps', async () => {
  const { text, html } = await solve('Solve x/2 + 3 = 7');
  expect(text).toMatch(/Answer Proved 8 .*How it was read Given: x\/2 \+ 3 = 7.*Steps/);
  expect(html.slice(html.indexOf('data-steps'))).toContain('<mfrac>');
});

test('an abstention says what was not understood, and nothing meant for an agent', async () => {
  const { text } = await solve('What is the blorp of 12 and 3?');
  expect(text).toMatch(/No reliable answer.*Could not read “blorp/);
  expect(text).not.toMatch(/QUAESTIO_|setup/);
});

test('pasted options are read, and a file is a whole exam', async () => {
  expect((await solve('What is 6 × 7?\nA) 36\nB) 42')).text).toContain('Proved B) 42');
  const file = new File(['1. What is 2 + 2?\n\n2. Who wrote Hamlet?'], 'exam.txt');
  expect((await owner.post('/solve/file', { file })).text).toContain('2 questions, 1 proved');
});

test('working has its first slip marked', async () => {
  const { text, html } = await owner.post('/solve/working', {
    lines: '2(x+3) = 14\r\n2x+3 = 14\r\n2x = 11',
  });
  expect(text).toContain('The first slip is in line 2.');
  expect(html.match(/(?<=role="img" aria-label=")\w+/g)).toEqual(['Follows', 'Wrong', 'Carried']);
});

test('practice is a sheet with a key, or says why not', async () => {
  const { html } = await owner.get('/solve/practice?question=Solve+2x%3D6&count=3');
  expect(html.match(/class="hint steps"/g)).toHaveLength(3);
  expect((await owner.get('/solve/practice?question=Who+is+it')).html).toContain('role="alert"');
});

test.each(['working', 'practice'])('a system keeps its lines on the way to %s', async (tool) => {
  const { html } = await owner.get(`/solve/${tool}?question=x%2By%3D3%0Ax-y%3D1`);
  expect(html).toMatch(/<textarea name="question"[^>]*>x\+y=3\nx-y=1</);
});

describe('in Portuguese', () => {
  const portuguese = { 'accept-language': 'pt' };
  const textOf = async (path, fields) => (await owner.post(path, fields, portuguese)).text;

  test('mathematics with no words is explained in Portuguese', async () => {
    expect(await textOf('/solve', { question: 'x^2 - 4 = 0' })).toContain('Dado: x² - 4 = 0');
    const lines = '2(x+3) = 14\n2x+3 = 14';
    expect(await textOf('/solve/working', { lines })).toContain('O fator multiplicou só');
  });

  test('options that miss the answer are blamed, and the wording is not', async () => {
    const text = await textOf('/solve', { question: 'Quanto é 6 × 7?\nA) 36\nB) 40' });
    expect(text).toContain('nenhuma opção corresponde');
    expect(text).not.toContain('Tente outras palavras');
  });

  test('a refusal is in Portuguese, and its English is labelled', async () => {
    expect(await textOf('/solve/file', { file: new File([], 'a.txt') })).toMatch(
      /Não foi possível ler esse arquivo.*Detalhes, em inglês a.txt: is empty/,
    );
    const { text } = await owner.get('/solve/practice?question=Quem', portuguese);
    expect(text).toContain('Não foi possível criar variantes');
  });
});

describe('for those who are not signed in', () => {
  test('it is closed, unless the operator opens it', async () => {
    expect((await site.visitor().get('/solve')).status).toBe(401);
  });

  test('it proves, asks no model, and has limits', async () => {
    const stub = await startModelStub({ json: { answer: 'Paris' } });
    const open = await createSite({ QUAESTIO_WEB_OPEN_SOLVING: '1', ...stub.environment('LLM') });
    const visitor = open.visitor();
    const ask = async (question) => (await visitor.post('/solve', { question })).text;
    expect((await visitor.get('/')).path).toBe('/solve');
    expect(await ask('What is 2 + 2?')).toContain('Proved 4');
    expect(await ask('What is the capital of France?')).toContain('No reliable answer');
    expect(stub.requests).toEqual([]);
    await stub.close();

    const headers = { 'content-length': String(13 * 1024 * 1024) };
    expect((await visitor.post('/solve/file', {}, headers)).status).toBe(413);
    expect((await visitor.get('/materials')).status).toBe(401);
  });
});
