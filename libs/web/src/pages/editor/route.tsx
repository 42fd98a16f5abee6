import { type Context, Hono } from 'hono';
import { type Card, type Draft, newCard, newDraft } from '../../drafts/draft.js';
import { chatPath, draftOf, editorPath } from '../../drafts/paths.js';
import { toCards } from '../../drafts/to-cards.js';
import { toQuestion, toQuestions } from '../../drafts/to-questions.js';
import { formOf, formPath } from '../../forms/paths.js';
import { offersKey } from '../../forms/proof.js';
import { formWords } from '../../forms/words.js';
import { attempt } from '../../shell/attempt.js';
import { tell } from '../../shell/news.js';
import { Notice } from '../../shell/parts.js';
import { Posted } from '../../shell/posted.js';
import type { Owner, OwnerVisit } from '../../shell/visit.js';
import type { StoredDraft } from '../../store/drafts.js';
import { applyEdit } from './edits.js';
import { offerOptions, readDraft } from './read-draft.js';
import { Editor, EditorPage, type EditorProps } from './view.js';
import { words } from './words.js';

export const editorPage = new Hono<OwnerVisit>()
  .post('/drafts', async (visit) => {
    const id = await visit.var.owner.drafts.start(newDraft({ cards: [newCard('math')] }));
    return visit.redirect(editorPath(id), 303);
  })
  .post('/forms/:slug/edit', async (visit) => {
    const { slug, title, description, language, questions } = await formOf(visit);
    const cards = toCards(questions, language);
    const draft = newDraft({ title, description: description ?? '', language, cards });
    return visit.redirect(editorPath(await visit.var.owner.drafts.start(draft, slug)), 303);
  })
  .get('/drafts/:id', (visit) => {
    const stored = draftOf(visit);
    if (stored.draft.chat) return visit.redirect(chatPath(stored.id));
    return visit.html(<EditorPage {...withFindings(stored, visit.var.owner)} />);
  })
  // What a browser with no script sends for every button, and any browser for the last.
  .post('/drafts/:id', async (visit) => {
    const posted = await Posted.in(visit);
    const editor = await keep(visit, posted);
    return posted.has('save') ? save(visit, editor) : visit.html(<EditorPage {...editor} />);
  })
  .post('/drafts/:id/keep', async (visit) => {
    const posted = await Posted.in(visit);
    return visit.html(<Editor {...await keep(visit, posted)} drawn={posted.texts('drawn')} />);
  })
  .post('/drafts/:id/prove', async (visit) => {
    const { owner } = visit.var;
    const stored = draftOf(visit);
    const drawn = (await Posted.in(visit)).texts('drawn');
    const { cards, language } = stored.draft;
    await owner.proofs.find(cards.map(toQuestion), language, visit.req.raw.signal);
    return visit.html(<Editor {...withFindings(stored, owner)} drawn={drawn} />);
  })
  .post('/drafts/:id/discard', async (visit) => {
    const { id, slug } = draftOf(visit);
    await visit.var.owner.drafts.remove(id);
    return visit.redirect(slug === null ? '/forms' : formPath(slug), 303);
  });

function withFindings(stored: StoredDraft, { proofs }: Owner): EditorProps {
  return { ...stored, findingOf: (card) => proofs.known(toQuestion(card), stored.draft.language) };
}

/** Stores what was posted, with the edit of the button that posted it. */
async function keep(visit: Context<OwnerVisit>, posted: Posted): Promise<EditorProps> {
  const { owner } = visit.var;
  const stored = draftOf(visit);
  const draft = readDraft(stored.draft, posted);
  const editor = withFindings({ ...stored, draft }, owner);
  const offer = (card: Card) => {
    const proof = editor.findingOf(card)?.result;
    return (proof && offersKey(proof) && proof.proved_key) || undefined;
  };
  const focus = applyEdit(posted.text('edit'), draft, offer);
  draft.cards.forEach(offerOptions);
  await owner.drafts.update(stored.id, draft);
  return { ...editor, focus };
}

async function save(visit: Context<OwnerVisit>, editor: EditorProps) {
  const { drafts, quaestio } = visit.var.owner;
  const { id, slug, draft } = editor;
  if (slug !== null && !(await quaestio.forms.view({ slug })).editable) {
    await drafts.detachFrom(slug);
    tell(visit, <Notice tone="doubt">{words().locked}</Notice>);
    return visit.redirect(editorPath(id), 303);
  }
  const { result, error } = await attempt(() => quaestio.forms.save({ slug, ...contentOf(draft) }));
  if (error) return visit.html(<EditorPage {...editor} refusal={error} />, 400);
  await drafts.remove(id);
  return visit.redirect(formPath(result.slug), 303);
}

function contentOf({ title, description, language, cards }: Draft) {
  const questions = toQuestions(cards);
  return { title: title.trim() || formWords().untitled, description, language, questions };
}
