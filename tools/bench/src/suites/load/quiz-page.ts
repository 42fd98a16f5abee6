import { Agent, type IncomingHttpHeaders, request } from 'node:http';
import type { FormHeading, SavedForm, SessionList } from '@quaestio/contracts';
import { percentile, timed } from '../../harness/timing.js';
import { countLost, QUIZ } from './quiz.js';
import { type Load, withServer } from './rig.js';

const PUPILS = 200;

interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
}

/** A class that never pauses sits that same quiz on its page, and is then read back after a SIGKILL. */
export const quizPage: Load = (scale) =>
  withServer(
    async ({ call, url, restart }) => {
      const questions = QUIZ.map(([question]) =>
        question.type === 'text' && question.expected_answer
          ? { ...question, type: 'math' }
          : question,
      );
      const { slug } = await call<SavedForm>('crear_formulario', {
        title: 'Quiz',
        language: 'en',
        questions,
      });
      const { form } = await call<{ form: FormHeading }>('gestionar_formulario', {
        slug,
        action: 'publish',
      });
      const page = new URL(`/f/${form.public_slug}`, url);
      const times: number[] = [];

      async function sit(pupil: number): Promise<void> {
        const send = browserAt(page, times);
        await send('');
        await send('/start', { name: `Pupil ${pupil}` });
        await send('');
        for (const [at, [, answerOf]] of QUIZ.entries()) {
          const fields = { question: String(at + 1), answer: answerOf(pupil) };
          if (['number', 'math'].includes(questions[at]?.type ?? ''))
            await send('/read-as', fields);
          const receipt = await send('/answers', fields);
          if (!receipt.includes('"errors":{}'))
            throw new Error(`An answer was refused: ${receipt}`);
        }
        await send('/hand-in', {});
        await send('');
      }

      const pupils = Array.from({ length: PUPILS * scale }, (_pupil, index) => index);
      const { ms } = await timed(() => Promise.all(pupils.map(sit)));
      const restarted = await restart();
      const { sessions } = await restarted<SessionList>('listar_sesiones', { status: 'completed' });
      const tokens = sessions.map(({ session_token }) => session_token);
      const lost =
        (await countLost(restarted, tokens)) + (pupils.length - tokens.length) * QUIZ.length;
      if (lost > 0) process.exitCode = 1;
      return {
        Seconds: ms / 1000,
        Figure: `p95 ${Math.round(percentile(times, 95))} ms, ${lost} lost after SIGKILL`,
      };
    },
    { QUAESTIO_MAX_RESULT_CHARS: '0' },
    ['--web'],
  );

/** Sends what the page and its script do, on one connection and with its cookie, and times each request. */
function browserAt(page: URL, times: number[]) {
  const agent = new Agent({ keepAlive: true });
  let cookie = '';
  return async (action: string, fields?: Record<string, string>): Promise<string> => {
    const posting = fields && {
      origin: page.origin,
      accept: 'application/json',
      'content-type': 'application/x-www-form-urlencoded',
    };
    const options = { agent, method: fields ? 'POST' : 'GET', headers: { cookie, ...posting } };
    const start = performance.now();
    const { status, headers, body } = await new Promise<Reply>((resolve, reject) => {
      const outgoing = request(page.href + action, options, (incoming) => {
        const reply = { status: incoming.statusCode ?? 0, headers: incoming.headers, body: '' };
        incoming.setEncoding('utf8').on('data', (chunk: string) => (reply.body += chunk));
        incoming.on('end', () => resolve(reply)).on('error', reject);
      });
      outgoing.on('error', reject).end(String(new URLSearchParams(fields)));
    });
    times.push(performance.now() - start);
    if (status >= 400) throw new Error(`${page.pathname}${action} gave ${status}.`);
    cookie = headers['set-cookie']?.[0]?.split(';')[0] ?? cookie;
    return body;
  };
}
