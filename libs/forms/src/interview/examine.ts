import type { FormQuestion, FormValue, TurnRequest } from '@quaestio/contracts';
import { assessAtOnce } from '../quiz/grade.js';
import { isBlank, readValue } from '../reading/read-value.js';
import { read, type Reading, refuse } from '../reading/reading.js';
import { hasUpload, readUpload, type Upload } from '../reading/upload.js';
import type { Assessment } from '../store/assessment.js';
import type { Content } from '../store/forms.js';

export interface Examined {
  /** Null skips the question. */
  value: FormValue | null;
  assessment: Assessment | null;
  upload?: Upload | undefined;
}

export const SKIPPED: Examined = { value: null, assessment: null };
const FOLLOW_UP: FormQuestion = { id: 0, question: '', type: 'text', required: false };

export function examine(
  { questions, language }: Content,
  request: TurnRequest,
  attachmentMaxKb: number,
): Reading<Examined> {
  const named = questions.find(({ id }) => id === request.question_id);
  if (!named) {
    return refuse('question_not_available', `The form has no question ${request.question_id}.`);
  }
  const question = request.is_dynamic ? FOLLOW_UP : named;
  const uploading = hasUpload(request) ? readUpload(question, request, attachmentMaxKb) : undefined;
  if (uploading?.ok === false) return uploading;
  const upload = uploading?.value;

  const given = isBlank(request.answer_value) ? upload?.name : request.answer_value;
  if (given == null) {
    if (!question.required) return read(SKIPPED);
    const wanted = question.type === 'file' ? 'a file' : 'an answer';
    return refuse('answer_value_required', `This question needs ${wanted}.`);
  }
  if (question.type === 'file' && !upload) {
    return refuse('attachment_required', 'Send the file in attachment_name and attachment_base64.');
  }
  const reading = readValue(question, given, language);
  if (!reading.ok) return reading;
  const { value } = reading;
  return read({ value, assessment: assessAtOnce(question, { value, typed: given }), upload });
}
