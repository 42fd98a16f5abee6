import {
  DraftRequestSchema,
  DraftSchema,
  FormListSchema,
  FormSchema,
  SavedFormSchema,
  SaveFormRequestSchema,
  SessionFilterSchema,
  SessionListSchema,
  SessionReportSchema,
  SessionRequestSchema,
  SessionSummarySchema,
  TurnRequestSchema,
  TurnSchema,
  ViewFormRequestSchema,
} from '@quaestio/contracts';
import * as v from 'valibot';
import { manageForm } from './forms-management.js';
import { defineTool, LOCAL_READ, PROVIDER_READ, type ToolGroup } from './tool.js';

const WRITES = { readOnlyHint: false, idempotentHint: false };

const draftQuestions = defineTool({
  name: 'generar_preguntas',
  title: 'Draft a form or quiz',
  description:
    "Drafts a form's or quiz's questions with the configured model; call it again with draft_id to refine them. The solver checks each key: " +
    'tell the author of any that is doubtful. It makes no form: crear_formulario does, and also takes questions that you write yourself.',
  annotations: { ...PROVIDER_READ, ...WRITES },
  input: DraftRequestSchema,
  output: DraftSchema,
  run: (request, { quaestio, call }) => quaestio.forms.draft(request, call),
});

const saveForm = defineTool({
  name: 'crear_formulario',
  title: 'Save a form',
  description:
    'Saves a form or quiz, from questions or from a draft of generar_preguntas, and returns its slug. It needs no model. ' +
    'Given a slug it edits that form, which is possible until the form has a real response. Its times, marking and what pupils see can change at any time.',
  annotations: { ...LOCAL_READ, ...WRITES, destructiveHint: true },
  input: SaveFormRequestSchema,
  output: SavedFormSchema,
  run: (request, { quaestio, call }) => quaestio.forms.save(request, call),
});

const listForms = defineTool({
  name: 'listar_formularios',
  title: 'List forms',
  description:
    'Lists your forms, newest first, with their slugs and counts of respondents. For the questions, call ver_formulario.',
  annotations: LOCAL_READ,
  input: v.object({}),
  output: FormListSchema,
  run: (_input, { quaestio }) => quaestio.forms.list(),
});

const viewForm = defineTool({
  name: 'ver_formulario',
  title: 'View a form',
  description:
    'Shows one form with its questions, types and dependencies. Not needed to fill it in: responder_pregunta gives each question in turn.',
  annotations: LOCAL_READ,
  input: ViewFormRequestSchema,
  output: FormSchema,
  run: (request, { quaestio }) => quaestio.forms.view(request),
});

const answerQuestion = defineTool({
  name: 'responder_pregunta',
  title: 'Answer a question of a form',
  description:
    "Validates and stores a respondent's answer, and returns next_question, which is null at the end. Start with the slug alone; then send the " +
    "session_token, and next_question's question_id and is_dynamic. If accepted is false, error says why: ask again. " +
    'With a token a retry is safe. Never answer for the respondent.',
  annotations: { ...PROVIDER_READ, ...WRITES },
  input: TurnRequestSchema,
  output: TurnSchema,
  run: (request, { quaestio, call }) => quaestio.forms.answer(request, call),
});

const listSessions = defineTool({
  name: 'listar_sesiones',
  title: 'List sessions',
  description:
    "Lists the sessions of your forms, newest first, with their ids, tokens and es_prueba. For a session's answers, call resumen_sesion.",
  annotations: LOCAL_READ,
  input: SessionFilterSchema,
  output: SessionListSchema,
  run: (filter, { quaestio }) => quaestio.forms.listSessions(filter),
});

const summarizeSession = defineTool({
  name: 'resumen_sesion',
  title: 'Summarize a session',
  description:
    "Gives a session's status and answers, and a quiz's score. It holds a key only if the form's show_after allows, so the respondent may see it.",
  annotations: LOCAL_READ,
  input: SessionRequestSchema,
  output: SessionSummarySchema,
  run: (request, { quaestio }) => quaestio.forms.summarize(request),
});

const reportSession = defineTool({
  name: 'reporte_sesion',
  title: 'Audit a session',
  description:
    "Gives a session's audit: each answer as typed and as read, its verdict and file, and the log of validations and model calls. " +
    "It is for the form's owner, not the respondent.",
  annotations: LOCAL_READ,
  input: SessionRequestSchema,
  output: SessionReportSchema,
  run: (request, { quaestio }) => quaestio.forms.report(request),
});

export const FORMS: ToolGroup = {
  name: 'forms',
  tools: [
    draftQuestions,
    saveForm,
    listForms,
    viewForm,
    answerQuestion,
    listSessions,
    summarizeSession,
    reportSession,
    manageForm,
  ],
  features: ({ providers }) => [
    'forms',
    'quizzes',
    ...(providers.LLM ? ['form_drafting', 'form_follow_ups'] : []),
  ],
};
