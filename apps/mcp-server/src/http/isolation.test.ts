import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { startModelStub } from '@quaestio/model-stub';
import { publishedSchema } from '../schemas/json-schema.js';
import { atEnd, createSite, overHttp } from '../testing/http.js';
import { fillWithSecrets, probesFor, SECRET } from '../testing/probes.js';
import { GROUPS, toolsOf } from '../tools/catalogue.js';

const TOOLS = toolsOf(GROUPS);
const NAMES = TOOLS.map(({ name }) => name);
const CHECKOUT = fileURLToPath(new URL('../../../..', import.meta.url)).slice(0, -1);
/** One reply that serves as an answer, a review and a draft. */
const REPLY = {
  answer: 'The Moon',

  status: 'supports',
  reason: 'It does.',
  title: 'Draft',
  questions: [{ question: 'Which?' }],
};

let stub, site, server, settings, ana, handles, probes;
beforeAll(async () => {
  stub = await startModelStub({ json: REPLY });
  atEnd(() => stub.close());
  settings = {
    ...stub.environment('LLM'),
    ...stub.environment('VERIFIER_LLM'),
    QUAESTIO_MAX_RESULT_CHARS: '20000',
  };
  site = await createSite();
  server = await site.serve({ ...settings, QUAESTIO_ALLOWED_DIRS: site.folder });
  ana = await overHttp(server.url, site.keyFor('ana'));
  handles = await fillWithSecrets(ana);
  probes = probesFor(handles);
});

const callsOf = (name) => [...(probes[name].reads ?? []), ...(probes[name].others ?? [])];

/** All that a call gives away: its result, and what the model is shown. */
async function disclosure({ call }, name, args) {
  const before = stub.requests.length;
  const result = JSON.stringify(await call(name, args));
  return { result, prompts: stub.requests.slice(before).map(({ user }) => user) };
}

function withoutChance(text) {
  return text
    .replace(/duration_ms\\?":[\d.]+/g, 'DURATION')
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME')
    .replace(/-[\da-f]{10}\b/g, '-PUBLIC')
    .replace(/[\da-f]{8}-[\da-f-]{27}/g, 'UUID');
}

test('every tool of the catalogue is offered, and has its probes', () => {
  expect(ana.tools.map(({ name }) => name)).toEqual(NAMES);
  expect(Object.keys(probes).sort()).toEqual(NAMES.toSorted());
});

test("the probes' reads show Ana her own secret", async () => {
  for (const [name, { reads = [] }] of Object.entries(probes)) {
    for (const args of reads) {
      const shown = JSON.stringify(await disclosure(ana, name, args));
      expect([name, shown]).toEqual([name, expect.stringContaining(SECRET)]);
    }
  }
});

describe('another user', () => {
  let emptySite, emptyServer, anasData;
  const readAnasData = () =>
    Promise.all([
      ana.result('list_study_materials'),
      ana.result('listar_formularios'),
      ana.result('listar_sesiones'),
      ana.result('ver_formulario', { slug: handles.slug }),
      ana.result('reporte_sesion', { session_token: handles.session_token }),
      ana.result('read_result_page', { cursor: handles.cursor }),
    ]);

  beforeAll(async () => {
    emptySite = await createSite();
    emptyServer = await emptySite.serve(settings);
    anasData = await readAnasData();
  });

  test.each(NAMES)('gets from %s what a server without Ana would give', async (name) => {
    const beside = await overHttp(server.url, site.keyFor(name));
    const alone = await overHttp(emptyServer.url, emptySite.keyFor(name));
    expect(callsOf(name)).not.toHaveLength(0);
    for (const args of callsOf(name)) {
      const { result, prompts } = await disclosure(beside, name, args);
      for (const hidden of [SECRET, site.folder, CHECKOUT, settings.QUAESTIO_LLM_BASE_URL]) {
        expect(result + prompts.join()).not.toContain(hidden);
      }
      const expected = await disclosure(alone, name, args);
      expect(withoutChance(result)).toBe(withoutChance(expected.result));
    }
  });

  test("may use Ana's slug and token for a form and a session of their own", async () => {
    const { slug, session_token } = handles;
    const { result } = await overHttp(server.url, site.keyFor('bia'));
    const form = { title: 'Survey', questions: [{ question: 'Mine?', type: 'number' }] };
    expect(await result('crear_formulario', form)).toMatchObject({ slug });
    await result('responder_pregunta', { slug, session_token, question_id: 1, answer_value: 7 });
    const summary = await result('resumen_sesion', { session_token });
    expect(summary).toMatchObject({ session_id: 1, answers: [{ question: 'Mine?', value: 7 }] });
  });

  test("has changed nothing of Ana's", async () => {
    expect(await readAnasData()).toEqual(anasData);
  });
});

describe('a file path', () => {
  /** What a path is given in place of. */
  const CONTENT_FIELDS = ['content', 'xml', 'data_base64'];

  /** Arguments that put `location` in each field of a schema that can name a file. */
  function namingFile({ properties = {}, items }, field, location) {
    if (items) return namingFile(items, field, location).map((item) => [item, item]);
    const own = field in properties ? [{ [field]: location }] : [];
    const nested = Object.entries(properties).flatMap(([key, schema]) =>
      namingFile(schema, field, location).map((value) => ({ [key]: value })),
    );
    return [...own, ...nested];
  }

  /** With the other fields of a valid call, at every depth. */
  function completed(args, valid) {
    if (Array.isArray(args)) return args.map((item) => completed(item, valid?.[0]));
    if (typeof args !== 'object') return args;
    const kept = Object.entries(valid ?? {}).filter(([key]) => !CONTENT_FIELDS.includes(key));
    const given = Object.entries(args).map(([key, value]) => [key, completed(value, valid?.[key])]);
    return Object.fromEntries([...kept, ...given]);
  }

  const cases = TOOLS.flatMap(({ name, input }) => {
    const schema = publishedSchema(input, 'input');
    return ['path', 'uri']
      .filter((field) => namingFile(schema, field, '').length > 0)
      .map((field) => [field, name, schema]);
  });

  test.each(cases)('as %s is refused by %s', async (field, name, schema) => {
    const path = join(site.folder, 'private.txt');
    writeFileSync(path, SECRET);
    const location = field === 'path' ? path : pathToFileURL(path).href;
    const carla = await overHttp(server.url, site.keyFor('carla'));
    for (const naming of namingFile(schema, field, location)) {
      const args = completed(naming, callsOf(name)[0]);
      const { result, prompts } = await disclosure(carla, name, args);
      // verify_answer opens no attachment, of any kind.
      expect(result).toMatch(name === 'verify_answer' ? /was not read/ : /reads no file paths/);
      expect(result + prompts.join()).not.toContain(SECRET);
    }
  });
});

test('no tool names a path of a server whose stores are damaged', async () => {
  const broken = await createSite();
  mkdirSync(join(broken.folder, 'quaestio', 'forms'));
  for (const store of ['knowledge.db', 'forms/forms.db']) {
    writeFileSync(join(broken.folder, 'quaestio', store), 'This is not a database. '.repeat(200));
  }
  const { url, log } = await broken.serve({ ...settings, QUAESTIO_HTTP_RUN_CODE: '1' });
  const bia = await overHttp(url, broken.keyFor('bia'));
  for (const name of NAMES) {
    for (const args of callsOf(name)) {
      const { result } = await disclosure(bia, name, args);
      expect([name, result]).toEqual([name, expect.not.stringContaining(broken.folder)]);
    }
  }
  expect(log()).toMatch(/knowledge\.db.*forms\.db/s);
});

describe('code', () => {
  /** Counts the requests that reach a stand-in for Docker, which refuses them all. */
  async function engineRequestsWith(environment) {
    let requests = 0;
    const engine = createServer((_request, response) => {
      requests++;
      response.writeHead(500).end();
    });
    await once(engine.listen(0, '127.0.0.1'), 'listening');
    atEnd(() => engine.close());
    const { url } = await site.serve({
      ...settings,
      ...environment,
      QUAESTIO_SOLVE_WITH_SANDBOX: '1',
      DOCKER_HOST: `tcp://127.0.0.1:${engine.address().port}`,
    });
    const { result } = await overHttp(url, site.keyFor('dora'));
    const run = await result('run_code', callsOf('run_code')[0]);
    await result('compile_code', callsOf('compile_code')[0]);
    await result('solve_question', { question: 'What does it print?\n```python\nprint(6*7)\n```' });
    return { requests, run };
  }

  test('reaches no engine, by any tool', async () => {
    expect(await engineRequestsWith({})).toMatchObject({
      requests: 0,
      run: { status: 'unavailable', warnings: [expect.stringContaining('HTTP_RUN_CODE')] },
    });
  });

  test('reaches the engine once the operator allows it', async () => {
    const { requests, run } = await engineRequestsWith({ QUAESTIO_HTTP_RUN_CODE: '1' });
    expect(requests).toBeGreaterThan(0);
    expect(run.warnings).toEqual([expect.stringMatching(/^\[path\] cannot be used/)]);
  });
});
