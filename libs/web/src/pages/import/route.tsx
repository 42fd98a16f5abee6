import { parse } from 'node:path';
import { FORM_LIMITS } from '@quaestio/contracts/internal';
import { Hono } from 'hono';
import type { Child } from 'hono/jsx';
import { newDraft } from '../../drafts/draft.js';
import { editorPath } from '../../drafts/paths.js';
import { toCards } from '../../drafts/to-cards.js';
import { attempt } from '../../shell/attempt.js';
import { Refused, Warnings } from '../../shell/library-says.js';
import { tell } from '../../shell/news.js';
import { Notice } from '../../shell/parts.js';
import { Posted } from '../../shell/posted.js';
import { withProgress } from '../../shell/reading.js';
import type { OwnerVisit } from '../../shell/visit.js';
import { shellWords } from '../../shell/words.js';
import { ImportPage } from './view.js';
import { words } from './words.js';

export const importPage = new Hono<OwnerVisit>()
  .get('/import', (visit) => visit.html(<ImportPage />))
  .post('/import', async (visit) => {
    const { quaestio, drafts } = visit.var.owner;
    const posted = await Posted.in(visit);
    const pasted = posted.text('pasted');
    const refuse = (why: Child) => visit.html(<ImportPage pasted={pasted}>{why}</ImportPage>, 400);

    const file = pasted ? { name: 'text', bytes: Buffer.from(pasted) } : await posted.file('file');
    const { result: exam, error } = await attempt(() =>
      withProgress(visit, file, (call) => quaestio.extract.readExam(file, call)),
    );
    if (error)
      return refuse(<Refused error={error} said={pasted ? undefined : shellWords().unreadable} />);
    const fault = faultOf(exam.questions.length);
    if (fault)
      return refuse([<Notice tone="bad">{fault}</Notice>, <Warnings of={exam.warnings} />]);

    const adapted = await quaestio.forms.adapt(exam.questions);
    const questions = adapted.map(({ question }) => question);
    const cards = toCards(questions, null).map((card, at) => ({
      ...card,
      doubts: adapted[at]?.doubts ?? [],
    }));
    const title = pasted ? '' : parse(file.name).name.slice(0, FORM_LIMITS.nameChars);
    const id = await drafts.start(newDraft({ title, cards, doubts: exam.warnings }));
    if (exam.questions.some(({ origin }) => origin?.kind === 'ocr')) {
      tell(visit, <Notice tone="doubt">{shellWords().fromImage}</Notice>);
    }
    return visit.redirect(editorPath(id), 303);
  });

function faultOf(count: number): string | undefined {
  if (count === 0) return words().none;
  return count > FORM_LIMITS.questions ? words().tooMany(count, FORM_LIMITS.questions) : undefined;
}
