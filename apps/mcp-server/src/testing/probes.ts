import { readFileSync } from 'node:fs';

/** A word that only Ana's data holds. No probe sends it. */
export const SECRET = 'zanzibar';

const TIDES = 'What causes the tides of the ocean?';
const JUNIT = '<testsuite><testcase classname="a" name="b"/></testsuite>';
const PROGRAM = { language: 'python', code: 'print(6 * 7)' };
const PHOTO = new URL('../../../../libs/extract/src/fixtures/page.png', import.meta.url);
const image = { mime_type: 'image/png', data_base64: readFileSync(PHOTO, 'base64') };
const notPdf = { mime_type: 'application/pdf', data_base64: 'AAAA' };

/** Stores one of each thing that a user can own, and returns their handles. */
export async function fillWithSecrets({ result }) {
  const content = `What causes the tides of the ocean is the Moon, says ${SECRET}.`;
  await result('add_study_material', { document_id: 'tides', title: SECRET, content });
  const { slug } = await result('crear_formulario', {
    title: 'Survey',
    description: SECRET,
    questions: [{ question: `Is it ${SECRET}?`, type: 'yes_no' }, { question: `Why ${SECRET}?` }],
  });
  const first = { slug, question_id: 1, answer_value: 'yes' };
  const { session_token } = await result('responder_pregunta', first);
  const { draft_id } = await result('generar_preguntas', { message: `Ask of ${SECRET}` });
  const text = Array.from({ length: 400 }, (_, at) => `${at + 1}. Where is ${SECRET} ${at}?`);
  const { next_cursor: cursor } = await result('parse_questions', { text: text.join('\n') });
  return { slug, session_token, draft_id, cursor };
}

/**
 * For each tool, calls that reach for those things. `reads` show the secret to their owner, in the
 * result or in a prompt; `others` touch no store, or write to one.
 */
export function probesFor({ slug, session_token, draft_id, cursor }) {
  const question = { question: TIDES };
  const proposal = { ...question, proposed_answer: 'The Moon' };
  const sessions = [{ session_token }, { session_id: 1 }];
  return {
    solve_question: { reads: [question] },
    solve_questions_batch: { reads: [{ questions: [question] }] },
    evaluate_questions: { reads: [{ questions: [{ ...question, expected_answer: 'The Moon' }] }] },
    solve_text: { reads: [{ text: `1. ${TIDES}` }] },
    verify_answer: { others: [proposal] },
    verify_answer_semantically: { others: [proposal] },
    grade_answer: { others: [{ expected_answer: '1/2', proposed_answer: '0.5' }] },
    classify_question: { others: [question] },
    check_working: { others: [{ lines: ['2x = 6', 'x = 3'] }] },
    practice_questions: { others: [{ question: 'Solve 2x = 6', count: 2 }] },

    search_study_material: { reads: [{ query: 'tides' }] },
    list_study_materials: { reads: [{}] },
    add_study_material: { others: [{ document_id: 'tides', title: 'Mine', content: 'Waves.' }] },
    remove_study_material: { others: [{ document_id: 'tides' }, { document_id: 'tides' }] },

    parse_questions: { others: [{ text: `1. ${TIDES}` }] },
    extract_pdf_text: { others: [{ attachment: notPdf }] },
    extract_questions_from_pdf: { others: [{ attachment: notPdf }] },
    ocr_image: { others: [{ attachment: image }] },
    ocr_parse_image: { others: [{ attachment: image }] },
    extract_questions_from_image: { others: [{ attachments: [image] }] },

    analyze_code: { others: [PROGRAM] },
    compile_code: { others: [PROGRAM] },
    run_code: { others: [PROGRAM] },

    parse_junit: { others: [{ xml: JUNIT }] },
    flakiness_report: { others: [{ runs: [{ xml: JUNIT }, { xml: JUNIT }] }] },
    quality_gate: { others: [{ metrics: { total: 1, passed: 1 } }] },

    ver_formulario: { reads: [{ slug, include_keys: true }] },
    listar_formularios: { others: [{}] },
    listar_sesiones: { others: [{}, { slug }] },
    resumen_sesion: { reads: sessions },
    reporte_sesion: { reads: sessions },
    responder_pregunta: {
      reads: [{ slug, session_token }],
      others: [{ slug, session_token, question_id: 2, answer_value: 'Because' }],
    },
    generar_preguntas: {
      reads: [
        { message: 'Shorter', draft_id },
        { message: 'Shorter', slug },
        { message: 'tides', use_materials: true },
      ],
    },
    crear_formulario: {
      others: [
        {},
        { draft_id },
        { slug, title: 'Taken over' },
        { title: 'Survey', questions: [{ question: 'Mine?' }] },
      ],
    },
    gestionar_formulario: {
      others: ['marks', 'review', 'history', 'copy', 'close', 'publish'].map((action) => ({
        slug,
        action,
      })),
    },

    server_capabilities: { others: [{}] },
    read_result_page: { reads: [{ cursor }] },
  };
}
