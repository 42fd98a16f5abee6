import {
  isInputError,
  type PublicAnswer,
  type PublicTurn,
  type Settings,
} from '@quaestio/contracts';
import { type Context, Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { framable } from '../../access/headers.js';
import { showFailure } from '../../shell/failure.js';
import { Posted } from '../../shell/posted.js';
import type { Visit } from '../../shell/visit.js';
import { respondentLimits } from './limits.js';
import { ReadAsNote } from './read-as.js';
import type { Receipt } from './receipt.js';
import { answerErrors, missingErrors, receiptOf } from './refusals.js';
import { RespondentPage } from './view.js';
import {
  addressOf,
  keepToken,
  newToken,
  pathOf,
  tokenInAddress,
  tokenInCookie,
  visitorOf,
} from './visitor.js';
import { NoSuchFormPage, WelcomePage } from './welcome.js';

const respondentsOf = (visit: Context<Visit>) => visit.var.site.quaestio.respondents;

export function respondPages(settings: Settings) {
  const limits = respondentLimits(settings.forms.attachmentMaxKb);
  return new Hono<Visit>()
    .use('/f/*', framable, limits.requests)
    .get('/f/:slug', showPage)
    .post('/f/:slug/start', limits.starts, limits.text, start)
    .post('/f/:slug/answers', limits.text, async (visit) => answer(visit, await Posted.in(visit)))
    .post('/f/:slug/files', limits.uploads, upload)
    .post('/f/:slug/read-as', limits.text, async (visit) => {
      const reading = await respondentsOf(visit).readAs(answerIn(visit, await Posted.in(visit)));
      return visit.html(<ReadAsNote reading={reading} />);
    })
    .post('/f/:slug/hand-in', async (visit) => {
      const turn = await respondentsOf(visit).handIn(visitorOf(visit));
      return reply(visit, turn, missingErrors(turn));
    })
    .post('/f/:slug/again', (visit) => {
      if (!tokenInAddress(visit)) keepToken(visit, newToken());
      // An empty token tells a framed page to forget the one that it keeps.
      return visit.redirect(pathOf(visit) + (tokenInAddress(visit) ? '?t=' : ''), 303);
    })
    .onError((error, visit) => {
      const field = isInputError(error) && error.field;
      if (field === 'public_slug') return visit.html(<NoSuchFormPage />, 404);
      // The owner has deleted the session.
      if (field === 'token' && visit.req.method === 'POST') return reply(visit, undefined, {});
      return showFailure(error, visit);
    });
}

/** Looking starts nothing, so a link's preview takes no place. */
async function showPage(visit: Context<Visit>) {
  const { form, session } = await respondentsOf(visit).view(visitorOf(visit));
  if (session) return visit.html(<RespondentPage form={form} session={session} />);
  // A token in a link is never adopted, or its sender could read what is answered with it.
  const token = tokenInCookie(visit) ?? newToken();
  keepToken(visit, token);
  return visit.html(<WelcomePage form={form} token={token} />);
}

async function start(visit: Context<Visit>) {
  const posted = await Posted.in(visit);
  const kept = tokenInCookie(visit);
  const token = kept ?? posted.text('token');
  const request = { ...visitorOf(visit, token), respondent: posted.text('name') };
  const { form, error } = await respondentsOf(visit).start(request);
  if (error) return visit.html(<WelcomePage form={form} token={token} lacksName />, 422);
  return visit.redirect(pathOf(visit) + (kept ? '' : `?t=${token}`), 303);
}

async function upload(visit: Context<Visit>) {
  const posted = await Posted.in(visit);
  const { name, bytes } = posted.has('file') ? await posted.file('file') : { name: '', bytes: [] };
  const attachment_base64 = Buffer.from(bytes).toString('base64');
  return answer(visit, posted, {
    attachment_name: name,
    attachment_base64,
    attachment_mime: getMimeType(name.toLowerCase()),
  });
}

async function answer(visit: Context<Visit>, posted: Posted, file: Partial<PublicAnswer> = {}) {
  const request = { ...answerIn(visit, posted), ...file };
  const turn = await respondentsOf(visit).answer(request);
  return reply(visit, turn, answerErrors(turn, request.question_id), posted.text('answer'));
}

function answerIn(visit: Context<Visit>, posted: Posted): PublicAnswer {
  return {
    ...visitorOf(visit),
    question_id: posted.number('question') ?? NaN,
    is_dynamic: posted.has('follow-up'),
    answer_value: posted.has('choices') ? posted.texts('choices') : posted.text('answer') || null,
  };
}

/** A receipt for the page's script. A browser that runs none gets the page. */
function reply(
  visit: Context<Visit>,
  turn: PublicTurn | undefined,
  errors: Receipt['errors'],
  typed = '',
) {
  const session = turn?.session ?? null;
  if (visit.req.header('Accept') === 'application/json') {
    return visit.json(receiptOf(session, errors));
  }
  if (!turn || session?.status !== 'active' || Object.keys(errors).length === 0) {
    return visit.redirect(addressOf(), 303);
  }
  const refused = { errors, typed };
  return visit.html(<RespondentPage form={turn.form} session={session} refused={refused} />, 422);
}
