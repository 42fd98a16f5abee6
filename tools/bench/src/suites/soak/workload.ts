import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SavedForm, Turn } from '@quaestio/contracts';
import { PDFDocument } from 'pdf-lib';
import { WORKSPACE } from '../../harness/suite.js';
import type { Call } from '../forms/caller.js';
import { surveyOf } from '../forms/survey.js';

/** Something that a user does, once in `every` turns. Its input differs by `turn`, to defeat caches. */
export interface Errand {
  every: number;
  run(call: Call, turn: number): Promise<unknown>;
}

const KEPT_DOCUMENTS = 20;
const PHOTO = {
  mime_type: 'image/png',
  data_base64: readFileSync(join(WORKSPACE, 'libs/extract/src/fixtures/page.png'), 'base64'),
};

const sum = (turn: number) => ({ question: `Quanto é ${turn} + 17 × 3?` });
const equation = (turn: number) => ({ question: `Solve x^2 - ${turn + 1}x + ${turn} = 0` });
const story = (turn: number) => ({ question: `What moved the tides in the year ${turn}?` });
const exam = (turn: number) => `1. What is ${turn} * 7?\nA) ${turn * 7}\nB) 1\n2. What is 9 - 4?`;
const junit = (turn: number, body = '') =>
  `<testsuite><testcase classname="a" name="case ${turn}">${body}</testcase></testsuite>`;

export const ERRANDS: readonly Errand[] = [
  { every: 1, run: solve },
  { every: 2, run: study },
  { every: 2, run: checkCode },
  { every: 2, run: judgeTests },
  { every: 3, run: takeSurvey },
  { every: 4, run: readLongResult },
  { every: 4, run: readPdf },
  { every: 20, run: readPhoto },
];

async function solve(call: Call, turn: number): Promise<void> {
  const keyed = { ...sum(turn), expected_answer: String(turn + 51) };
  const proposal = { proposed_answer: String(turn + 51) };
  await call('solve_question', sum(turn));
  await call('solve_question', equation(turn));
  await call('solve_question', story(turn));
  await call('solve_questions_batch', { questions: [sum(turn), story(turn), {}] });
  await call('evaluate_questions', { questions: [keyed] });
  await call('solve_text', { text: exam(turn) });
  await call('verify_answer', { ...sum(turn), ...proposal });
  await call('verify_answer_semantically', { ...story(turn), ...proposal });
  await call('grade_answer', { expected_answer: `${turn}/2`, proposed_answer: String(turn / 2) });
  await call('classify_question', story(turn));
  await call('check_working', { lines: [`2x = ${2 * turn}`, `x = ${turn}`] });
  await call('practice_questions', { question: 'Solve 2x + 3 = 11', count: 2, seed: turn });
  await call('server_capabilities', {});
}

async function study(call: Call, turn: number): Promise<void> {
  const document_id = `note-${turn % KEPT_DOCUMENTS}`;
  const content = `The Moon moved the tides in the year ${turn}, by word${turn}. `.repeat(40);
  await call('add_study_material', { document_id, title: `Tides ${turn}`, content });
  await call('search_study_material', { query: `tides word${turn}` });
  await call('list_study_materials', {});
  if (turn % 3 === 0) await call('remove_study_material', { document_id });
}

async function checkCode(call: Call, turn: number): Promise<void> {
  const python = { language: 'python', code: `def f${turn}(x):\n    return eval(x)\n` };
  await call('analyze_code', python);
  await call('compile_code', { language: 'typescript', code: `const a${turn}: number = (1;` });
  await call('run_code', python);
}

async function judgeTests(call: Call, turn: number): Promise<void> {
  await call('parse_junit', { xml: junit(turn) });
  const runs = [junit(turn), junit(turn, '<failure/>')].map((xml) => ({ xml }));
  await call('flakiness_report', { runs });
  await call('quality_gate', { metrics: { total: turn, passed: turn } });
}

async function takeSurvey(call: Call, turn: number): Promise<void> {
  const survey = surveyOf(turn);
  const questions = survey.map(({ question }) => question);
  await call('generar_preguntas', { message: `Uma pesquisa sobre ${turn}` });
  const form = { title: `Pesquisa ${turn}`, language: 'pt', questions };
  const { slug } = await call<SavedForm>('crear_formulario', form);
  await call('ver_formulario', { slug });
  const { session_token } = await call<Turn>('responder_pregunta', { slug });
  for (const [index, { typed: answer_value }] of survey.entries()) {
    await call('responder_pregunta', { slug, session_token, question_id: index + 1, answer_value });
  }
  await call('listar_formularios', {});
  await call('listar_sesiones', { slug });
  await call('resumen_sesion', { session_token });
  await call('reporte_sesion', { session_token });
}

/** Long enough that the store of pages reaches its bound early in the run. */
async function readLongResult(call: Call, turn: number): Promise<void> {
  const stem = `Why did the tide of day ${turn} rise? `.repeat(120);
  const text = Array.from({ length: 200 }, (_, index) => `${index + 1}. ${stem}`).join('\n');
  const { next_cursor } = await call<{ next_cursor: string }>('parse_questions', { text });
  await call('read_result_page', { cursor: next_cursor });
}

async function readPdf(call: Call, turn: number): Promise<void> {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawText(exam(turn), { x: 50, y: 700, size: 11, lineHeight: 15 });
  const attachment = { mime_type: 'application/pdf', data_base64: await pdf.saveAsBase64() };
  await call('extract_pdf_text', { attachment });
  await call('extract_questions_from_pdf', { attachment });
}

async function readPhoto(call: Call): Promise<void> {
  await call('ocr_image', { attachment: PHOTO });
  await call('ocr_parse_image', { attachment: PHOTO });
  await call('extract_questions_from_image', { attachments: [PHOTO] });
}
