import {
  ImageExamSchema,
  ImageRequestSchema,
  ImageTextSchema,
  LIMITS,
  ParsedQuestionsSchema,
  PdfExamRequestSchema,
  PdfExamSchema,
  PdfRequestSchema,
  PdfTextSchema,
  SolvedTextSchema,
  TextRequestSchema,
  VisionExamSchema,
  VisionRequestSchema,
} from '@quaestio/contracts';
import { batchDetail } from './solve.js';
import { defineTool, LOCAL_READ, PROVIDER_READ, type ToolGroup } from './tool.js';

/** Hosts end a call at 60 s, and the pages under way must still finish. */
const IN_TIME = { ocrBudgetMs: 40_000 };

const parseQuestions = defineTool({
  name: 'parse_questions',
  title: 'Find the questions in a text',
  description:
    'Splits pasted text, Markdown, LaTeX or a question bank (Aiken, GIFT, Moodle XML, QTI) into questions, with their options, passages and keys. ' +
    'Use it to inspect or edit them before solving. Not for answers (solve_text) or for files (extract_questions_from_pdf, ocr_parse_image).',
  annotations: LOCAL_READ,
  input: TextRequestSchema,
  output: ParsedQuestionsSchema,
  run: (request, { quaestio, call }) => quaestio.extract.parseQuestions(request, call),
});

const solveText = defineTool({
  name: 'solve_text',
  title: 'Solve the questions in a text',
  description:
    `Finds up to ${LIMITS.batchQuestions} questions in pasted text or a question bank, and answers each as solve_question does. A key in the text grades the answers. ` +
    'Not for the text of a PDF or a photo: give their extracted questions to solve_questions_batch, which keeps their warnings.',
  annotations: PROVIDER_READ,
  input: TextRequestSchema,
  output: SolvedTextSchema,
  shed: batchDetail(),
  run: (request, { quaestio, call }) => quaestio.solveText(request, call),
});

const extractPdfText = defineTool({
  name: 'extract_pdf_text',
  title: "Read a PDF's text",
  description:
    'Gives the text of a PDF or a DOCX in reading order, without headers and footers; scanned pages go to OCR. Name the file by attachment.path. ' +
    'If next_page is set, call again from there. Not for exam questions (extract_questions_from_pdf).',
  annotations: LOCAL_READ,
  input: PdfRequestSchema,
  output: PdfTextSchema,
  run: (request, { quaestio, call }) => quaestio.extract.pdfText(request, { ...call, ...IN_TIME }),
});

const extractQuestionsFromPdf = defineTool({
  name: 'extract_questions_from_pdf',
  title: 'Find the questions in a PDF',
  description:
    'Gives the questions of an exam PDF (scanned or not), DOCX, LaTeX file or QTI package, each with its page and warnings. Name the file by attachment.path. ' +
    'An answer-key PDF, as key or alone, is read into answer_key. If next_page is set, call again from there. ' +
    'Pass the questions unchanged to solve_questions_batch or evaluate_questions. Not for photos (ocr_parse_image).',
  annotations: LOCAL_READ,
  input: PdfExamRequestSchema,
  output: PdfExamSchema,
  shed: [{ detail: 'text (extract_pdf_text gives it)', from: (exam) => ({ ...exam, text: '' }) }],
  run: (request, { quaestio, call }) =>
    quaestio.extract.pdfQuestions(request, { ...call, ...IN_TIME }),
});

const ocrImage = defineTool({
  name: 'ocr_image',
  title: "Read an image's text",
  description:
    'Gives the printed text of a photo, scan or screenshot by offline OCR, with its mean confidence. Name the file by attachment.path. ' +
    'Not for questions (ocr_parse_image), handwriting or stacked formulas (extract_questions_from_image).',
  annotations: LOCAL_READ,
  input: ImageRequestSchema,
  output: ImageTextSchema,
  run: (request, { quaestio, call }) => quaestio.extract.imageText(request, call),
});

const ocrParseImage = defineTool({
  name: 'ocr_parse_image',
  title: 'Find the questions in an image by OCR',
  description:
    'Gives the questions in one photo, scan or screenshot by offline OCR. Name the file by attachment.path. ' +
    'Their answers are never verified, since OCR may misread. Not for handwriting or stacked formulas (extract_questions_from_image).',
  annotations: LOCAL_READ,
  input: ImageRequestSchema,
  output: ImageExamSchema,
  run: (request, { quaestio, call }) => quaestio.extract.imageQuestions(request, call),
});

const extractQuestionsFromImage = defineTool({
  name: 'extract_questions_from_image',
  title: 'Find the questions in images with a model',
  description:
    'Has the configured vision model transcribe the questions in one or more images; without one, or if it fails, OCR does and a warning says so. ' +
    'Use it for formulas, handwriting or several pages. Not for keeping images on this machine (ocr_parse_image).',
  annotations: PROVIDER_READ,
  input: VisionRequestSchema,
  output: VisionExamSchema,
  run: (request, { quaestio, call }) =>
    quaestio.extract.visionQuestions(request, { ...call, ...IN_TIME }),
});

export const EXTRACT: ToolGroup = {
  name: 'extract',
  tools: [
    parseQuestions,
    solveText,
    extractPdfText,
    extractQuestionsFromPdf,
    ocrImage,
    ocrParseImage,
    extractQuestionsFromImage,
  ],
  features: ({ providers }) => [
    'question_parsing',
    'question_banks',
    'pdf_extraction',
    'ocr',
    ...(providers.LLM ? ['vision_extraction'] : []),
  ],
};
