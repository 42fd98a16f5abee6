import { randomBytes } from 'node:crypto';
import { startModelStub } from '@quaestio/model-stub';
import { until } from '../testing/binary.js';
import { startForwarder } from '../testing/forwarder.js';
import { atEnd, createSite, download, overBridge, overHttp } from '../testing/http.js';
import { ERAS } from '../testing/in-memory.js';

const DRAFT = {
  title: 'Taller',
  language: 'es',
  resumen: 'Una prueba breve.',
  questions: [
    { id: 1, question: '¿Cuánto es 7 / 2?', type: 'number', key: ['3,5'] },
    { id: 2, question: '¿Qué te pareció?', type: 'text' },
    { id: 3, question: '¿Tienes apuntes?', type: 'yes_no' },
    {
      id: 4,
      question: 'Adjúntalos',
      type: 'file',
      allowed_extensions: ['pdf'],
      depends_on: { question_id: 3, equals: ['sí'] },
    },
  ],
};
const FOLLOW_UP = { is_vague: true, follow_up: '¿Qué parte?' };
const LARGEST_FILE = randomBytes(2048 * 1024);

describe('with a model', () => {
  let site, server;
  beforeAll(async () => {
    const stub = await startModelStub(({ system }) => ({
      json: system.includes('is_vague') ? FOLLOW_UP : DRAFT,
    }));
    atEnd(() => stub.close());
    site = await createSite();
    server = await site.serve(stub.environment());
  });

  describe.each([
    ['HTTP', overHttp],
    ['the bridge', overBridge],
  ])('over %s', (_name, over) => {
    test.each(ERAS)('a quiz is drafted, saved, taken and audited in the %s era', async (era) => {
      const user = `${over.name}-${era}`;
      const { result } = await over(server.url, site.keyFor(user), era);
      const draft = await result('generar_preguntas', { message: 'Una prueba del taller' });
      expect(draft.questions[0].key_check.status).toBe('verified');
      const { slug } = await result('crear_formulario', { max_respondents: 1 });
      expect(await result('listar_formularios')).toMatchObject({ forms: [{ slug }] });
      expect((await result('ver_formulario', { slug })).questions).toHaveLength(4);

      await result('responder_pregunta', { slug, es_prueba: true });
      let turn = await result('responder_pregunta', { slug });
      const { session_token } = turn;
      const asked = [];
      for (const answer of [
        { answer_value: '3,5' },
        { answer_value: 'Bien' },
        { answer_value: 'La división' },
        { answer_value: 'sí' },
        { attachment_name: 'apuntes.pdf', attachment_base64: LARGEST_FILE.toString('base64') },
      ]) {
        const { question_id, is_dynamic, question } = turn.next_question;
        asked.push(question);
        const request = { slug, session_token, question_id, is_dynamic, ...answer };
        turn = await result('responder_pregunta', request);
      }
      expect(asked[2]).toBe(FOLLOW_UP.follow_up);
      expect(turn).toMatchObject({ status: 'completed', next_question: null });
      await expect(result('responder_pregunta', { slug })).rejects.toThrow(/form_full/);

      const { sessions } = await result('listar_sesiones', { tipo: 'real' });
      expect(sessions).toMatchObject([{ session_token, status: 'completed', es_prueba: false }]);
      const { score, answers } = await result('resumen_sesion', { session_token });
      expect(score).toMatchObject({ correct: 1, total: 1 });
      const values = answers.map(({ value }) => value);
      expect(values).toEqual([3.5, 'Bien', 'La división', true, 'apuntes.pdf']);
      const { log } = await result('reporte_sesion', { session_token });
      expect(log.filter(({ kind }) => kind === 'model_call')).toHaveLength(1);

      const get = (path) => download(server.url, path, site.keyFor(user, 'export'));
      expect(await (await get(`/forms/${slug}/responses.csv`)).text()).toContain('La división');
      const file = await get(`/sessions/${session_token}/attachments/4`);
      expect(LARGEST_FILE.equals(Buffer.from(await file.arrayBuffer()))).toBe(true);
    });
  });
});

describe('through a bridge whose server comes and goes', () => {
  const QUESTION_IDS = Array.from({ length: 12 }, (_, index) => index + 1);
  const questions = QUESTION_IDS.map((id) => ({ id, question: `Number ${id}?`, type: 'number' }));

  async function bridgedForm() {
    const site = await createSite();
    const server = await site.serve();
    const forwarder = await startForwarder(server.url);
    const { result } = await overBridge(forwarder.url, site.keyFor('ana'));
    const { slug } = await result('crear_formulario', { title: 'Numbers', questions });
    return { site, server, forwarder, result, slug };
  }

  test('a start whose answer is lost makes one session, not two', async () => {
    const { forwarder, result, slug } = await bridgedForm();
    forwarder.answersToLose = 1;
    await expect(result('responder_pregunta', { slug })).rejects.toThrow(/not sent again/);
    expect((await result('listar_sesiones')).count).toBe(1);
  });

  test('after SIGKILL amid answers, each that was accepted is stored, and stored once', async () => {
    const { site, server, forwarder, result, slug } = await bridgedForm();
    const tokens = ['a', 'b', 'c', 'd', 'e', 'f'];
    let accepted = 0;
    async function respond(session_token) {
      for (const question_id of QUESTION_IDS) {
        const request = { slug, session_token, question_id, answer_value: question_id };
        // The host repeats an answer that the bridge reports in doubt, as the tool invites it to.
        const turn = await result('responder_pregunta', request).catch((error) => {
          expect(error.message).toMatch(/not sent again/);
          return result('responder_pregunta', request);
        });
        expect(turn.accepted).toBe(true);
        accepted++;
      }
    }

    const responding = Promise.all(tokens.map(respond));
    await until(() => accepted >= tokens.length);
    forwarder.target = undefined;
    await server.stop('SIGKILL');
    expect(accepted).toBeLessThan(tokens.length * QUESTION_IDS.length);
    forwarder.target = (await site.serve()).url;
    await responding;

    for (const session_token of tokens) {
      const { answers } = await result('resumen_sesion', { session_token });
      expect(answers.map(({ value }) => value)).toEqual(QUESTION_IDS);
    }
  });
});
