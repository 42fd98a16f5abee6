import { isInputError } from '@quaestio/contracts';
import { counted, print, say } from '../terminal.js';
import type { Action } from './action.js';

export const listForms: Action = async (forms, _words, { json }) => {
  const listed = await forms.list();
  const lines = listed.forms.map(({ slug, title, question_count, respondents, max_respondents }) =>
    [
      slug,
      title.replace(/\s+/g, ' '),
      counted(question_count, 'question'),
      counted(respondents, 'respondent') + (max_respondents ? ` of ${max_respondents}` : ''),
    ].join('\t'),
  );
  print(
    listed,
    lines.join('\n') || 'There are no forms. The tool crear_formulario saves one.',
    json,
  );
  return 0;
};

export const listSessions: Action = async (forms, [slug], { json }) => {
  const listed = await forms.listSessions({ slug });
  const lines = listed.sessions.map((session) =>
    [
      session.session_id,
      session.session_token,
      session.slug,
      session.status,
      session.es_prueba ? 'prueba' : 'real',
      session.started_at,
    ].join('\t'),
  );
  print(listed, lines.join('\n') || 'There are no sessions.', json);
  return 0;
};

export const deleteSessions: Action = async (forms, tokens, { json }) => {
  const deleted: string[] = [];
  const unknown: string[] = [];
  for (const token of new Set(tokens)) {
    try {
      await forms.deleteSession(token);
      deleted.push(token);
    } catch (error) {
      if (!isInputError(error)) throw error;
      unknown.push(token);
      say(`There is no session "${token}": see quaestio forms sessions`);
    }
  }
  print({ deleted, unknown }, `Deleted ${counted(deleted.length, 'session')}.`, json);
  return unknown.length > 0 ? 1 : 0;
};
