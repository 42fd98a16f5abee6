import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'content-disposition';
import { createSite, download, overHttp } from '../testing/http.js';

const EVERY_BYTE = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const TOKEN = 'turma 3/joão?#%';
const FILE_NAME = 'redação "final" 日本.html';
const FILE = `/sessions/${encodeURIComponent(TOKEN)}/attachments/2`;
const CSV = '/forms/redacao/responses.csv';

let site, server;
const get = (path, key = site.keyFor('ana', 'export'), method = 'GET') =>
  download(server.url, path, key, method);

beforeAll(async () => {
  site = await createSite();
  server = await site.serve();
  const { result } = await overHttp(server.url, site.keyFor('ana'));
  const { slug } = await result('crear_formulario', {
    title: 'Redação',
    questions: [
      { question: 'Título?' },
      { question: 'Arquivo?', type: 'file', allowed_extensions: ['html'] },
    ],
  });
  const session = { slug, session_token: TOKEN };
  await result('responder_pregunta', { ...session, question_id: 1, answer_value: '=SOMA(A1)' });
  await result('responder_pregunta', {
    ...session,
    question_id: 2,
    attachment_name: FILE_NAME,
    attachment_mime: 'text/html',
    attachment_base64: EVERY_BYTE.toString('base64'),
  });
});

test('a CSV comes as a spreadsheet reads it, and names the session of each file', async () => {
  const response = await get(CSV);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': 'attachment; filename=redacao.csv',
    'cache-control': 'no-store',
  });
  const [heading, row] = String(Buffer.from(await response.arrayBuffer())).split('\r\n');
  expect(heading).toMatch(/^\ufeffsession_id,session_token,.*,1\. Título\?,2\. Arquivo\?/);
  expect(row).toContain(`1,${TOKEN},completed,`);
  expect(row).toContain(",'=SOMA(A1),");
});

test('an attachment comes byte for byte under its own name, and no browser would run it', async () => {
  const response = await get(FILE);
  expect(Buffer.from(await response.arrayBuffer())).toEqual(EVERY_BYTE);
  expect(parse(response.headers.get('content-disposition'))).toEqual({
    type: 'attachment',
    parameters: expect.objectContaining({ filename: FILE_NAME }),
  });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'text/html',
    'content-disposition': expect.stringContaining('filename="redacao \\"final\\" __.html"'),
    'content-security-policy': expect.stringContaining('sandbox'),
    'x-content-type-options': 'nosniff',
  });
});

describe.each([CSV, FILE])('%s', (path) => {
  test('takes an export key that is in force, and no other', async () => {
    const revoked = site.keyFor('ana', 'export');
    expect((await get(path, revoked)).status).toBe(200);
    site.keys.revoke(revoked);
    const keys = ['', 'qk_0_0', revoked, site.keyFor('ana', 'agent')];
    const responses = await Promise.all(keys.map((key) => get(path, key)));
    expect(responses.map(({ status }) => status)).toEqual([401, 401, 401, 403]);
  });

  test('is missing to another user', async () => {
    const response = await get(path, site.keyFor('bia', 'export'));
    expect(response.status).toBe(404);
    expect((await response.json()).error.message).toMatch(/there is no (form|session)/);
  });

  test('can be asked for its size, and cannot be changed', async () => {
    const { byteLength } = await (await get(path)).arrayBuffer();
    const { headers } = await get(path, undefined, 'HEAD');
    expect(headers.get('content-length')).toBe(String(byteLength));
    for (const method of ['POST', 'PUT', 'DELETE']) {
      expect((await get(path, undefined, method)).status).toBe(405);
    }
  });
});

test.each([
  ['/forms/other/responses.csv', 404, /there is no form "other"/],
  ['/forms/%00/responses.csv', 404, /no control characters/],
  ['/forms/%E7/responses.csv', 400, /starts no UTF-8 escape/],
  ['/sessions/..%2F..%2Fkeys.db/attachments/2', 404, /there is no session/],
  [FILE.replace(/2$/, '1'), 404, /has no file for question 1/],
  [FILE.replace(/2$/, 'two'), 404, /no such route/],
])('%s is %i', async (path, status, message) => {
  const response = await get(path);
  expect(response.status).toBe(status);
  expect((await response.json()).error.message).toMatch(message);
});

test("a file that has gone from the disk is the server's fault, and its path goes to the log alone", async () => {
  rmSync(join(site.folder, 'quaestio', 'forms', 'attachments'), { recursive: true });
  const response = await get(FILE);
  expect(response.status).toBe(500);
  expect(await response.text()).not.toContain(site.folder);
  expect(server.log()).toContain(site.folder);
});
