import type { CallOptions, Question } from '@quaestio/contracts';
import type { Quaestio } from '@quaestio/runtime';
import { type Context, Hono } from 'hono';
import { KIB, limitSize } from '../../access/limits.js';
import { Prose } from '../../maths/maths.js';
import { attempt } from '../../shell/attempt.js';
import { Posted } from '../../shell/posted.js';
import { withProgress } from '../../shell/reading.js';
import type { Visit } from '../../shell/visit.js';
import { solverOf } from '../../solving/access.js';
import { type Outcome, SolvePage } from './view.js';

interface Exam {
  questions: Question[];
  warnings: string[];
}

/** Somebody is waiting. What is left unread is named in a warning. */
const OCR_MS = 60_000;

export const solvePage = new Hono<Visit>()
  .get('/solve', (visit) => visit.html(<SolvePage typed={visit.req.query('question') ?? ''} />))
  .post('/solve', async (visit) => {
    const typed = (await Posted.in(visit)).text('question').trim();
    const outcome = await attempt(async () =>
      solveAll(visit, await questionsIn(typed, solverOf(visit))),
    );
    return visit.html(<SolvePage typed={typed} {...outcome} />);
  })
  .post('/solve/file', async (visit) => {
    const file = await (await Posted.in(visit)).file('file');
    const read = (call: CallOptions) =>
      solverOf(visit).extract.readExam(file, { ...call, ocrBudgetMs: OCR_MS });
    const outcome = await attempt(async () =>
      solveAll(visit, await withProgress(visit, file, read)),
    );
    return visit.html(<SolvePage typed="" {...outcome} />);
  })
  .post('/solve/preview', limitSize(8 * KIB), async (visit) =>
    visit.html(<Prose text={await visit.req.text()} />),
  );

/** Several lines may hold options, or several questions. */
async function questionsIn(text: string, { extract }: Quaestio): Promise<Exam> {
  const exam = text.includes('\n') ? await extract.parseQuestions({ text }) : undefined;
  return exam?.questions.length ? exam : { questions: [{ question: text }], warnings: [] };
}

async function solveAll(visit: Context<Visit>, { questions, warnings }: Exam): Promise<Outcome> {
  if (questions.length === 0) return { solved: [], warnings };
  const { signal } = visit.req.raw;
  const { answers } = await solverOf(visit).solveBatch(questions, {
    signal,
    explainIn: visit.var.language,
  });
  const solved = answers.map((answer, at) => ({ answer, question: questions[at] as Question }));
  return { solved, warnings };
}
