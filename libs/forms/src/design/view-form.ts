import type {
  Form,
  FormHeading,
  FormList,
  FormQuestion,
  ViewFormRequest,
} from '@quaestio/contracts';
import { isMarked } from '../quiz/marked.js';
import { allForms, type FormRow, loadEdition, requireForm } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { hasRealResponse, placesTaken } from '../store/sessions.js';
import { stateOf } from './timetable.js';

export function listForms(scope: Scope): FormList {
  const forms = allForms(scope).map((form) => formHeading(scope, form));
  return { forms, count: forms.length };
}

export function viewForm(scope: Scope, { slug, include_keys }: ViewFormRequest): Form {
  const form = requireForm(scope, slug);
  const { language, questions } = loadEdition(scope, form.edition);
  return {
    ...formHeading(scope, form),
    description: form.description,
    language,
    max_follow_ups: form.max_follow_ups,
    ...form.rules,
    // The agent that reads a form is often the one that talks to its respondent.
    questions: include_keys ? questions : questions.map(hideKey),
  };
}

export function formHeading(scope: Scope, form: FormRow): FormHeading {
  const { questions } = loadEdition(scope, form.edition);
  return {
    slug: form.slug,
    title: form.title,
    question_count: questions.length,
    is_quiz: questions.some(isMarked),
    respondents: placesTaken(scope, form),
    max_respondents: form.max_respondents,
    editable: !hasRealResponse(scope, form),
    created_at: form.created_at,
    state: stateOf(form.rules, scope.now),
    published: Boolean(form.is_published),
    public_slug: form.is_published ? form.public_slug : null,
  };
}

function hideKey(keyed: FormQuestion): FormQuestion {
  const { expected_answer, absolute_tolerance, accepted_answers, key_check, ...question } = keyed;
  return expected_answer === undefined ? question : { ...question, has_key: true };
}
