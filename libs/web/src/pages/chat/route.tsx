import type { FormQuestion } from '@quaestio/contracts';
import { type Context, Hono } from 'hono';
import { type Card, newDraft } from '../../drafts/draft.js';
import { chatPath, draftOf, editorPath } from '../../drafts/paths.js';
import { toCards } from '../../drafts/to-cards.js';
import { formsOf } from '../../forms/paths.js';
import { Warnings } from '../../shell/library-says.js';
import { tell } from '../../shell/news.js';
import { Notice } from '../../shell/parts.js';
import { Posted } from '../../shell/posted.js';
import type { OwnerVisit } from '../../shell/visit.js';
import type { StoredDraft } from '../../store/drafts.js';
import { ChatPage } from './view.js';
import { words } from './words.js';

/** The model does not see what is changed by hand, so a draft that has left the chat stays out. */
export const chatPage = new Hono<OwnerVisit>()
  .get('/chat', (visit) => visit.html(<ChatPage stored={undefined} />))
  .post('/chat', (visit) => takeTurn(visit))
  .on(['GET', 'POST'], '/chat/:id', (visit) => {
    const stored = draftOf(visit);
    if (!stored.draft.chat) return visit.redirect(editorPath(stored.id), 303);
    if (visit.req.method === 'POST') return takeTurn(visit, stored);
    return visit.html(<ChatPage stored={stored} />);
  })
  .post('/chat/:id/end', async (visit) => {
    const { id, draft } = draftOf(visit);
    await visit.var.owner.drafts.update(id, { ...draft, chat: undefined });
    return visit.redirect(editorPath(id), 303);
  });

async function takeTurn(visit: Context<OwnerVisit>, stored?: StoredDraft) {
  const posted = await Posted.in(visit);
  const message = posted.text('message');
  const { draft_id, turns = [] } = stored?.draft.chat ?? {};
  // With no signal, a turn that has been paid for is kept even if the page is left.
  const reply = await formsOf(visit).draft({
    message,
    draft_id,
    use_materials: posted.has('materials'),
  });
  if (reply.status !== 'drafted') {
    return visit.html(
      <ChatPage stored={stored} unsent={message}>
        <Notice tone="bad">{words().failures[reply.status]}</Notice>
        <Warnings of={reply.warnings} />
      </ChatPage>,
    );
  }

  const chat = { draft_id: reply.draft_id, turns: [...turns, { message, reply: reply.resumen }] };
  const draft = newDraft({ title: reply.title ?? '', cards: cardsOf(reply.questions), chat });
  const { drafts } = visit.var.owner;
  if (stored) await drafts.update(stored.id, draft);
  tell(visit, <Warnings of={reply.warnings} />);
  return visit.redirect(chatPath(stored?.id ?? (await drafts.start(draft))), 303);
}

function cardsOf(questions: FormQuestion[]): Card[] {
  return toCards(questions, null).map((card, at) => {
    const check = questions[at]?.key_check;
    return { ...card, doubts: check?.status === 'doubtful' ? [check.detail] : [] };
  });
}
