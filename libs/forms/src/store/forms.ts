import { type FormQuestion, InputError, type Language } from '@quaestio/contracts';
import type { Scope } from './scope.js';

export interface FormSettings {
  title: string;
  description: string | null;
  max_respondents: number | null;
  max_follow_ups: number;
}

export interface FormRow extends FormSettings {
  id: number;
  slug: string;
  created_at: string;
  /** The latest. */
  edition: number;
}

export interface Content {
  language: Language | null;
  questions: FormQuestion[];
}

export interface Edition extends Content {
  id: number;
  saved_at: string;
}

const FORMS = `SELECT id, slug, title, description, max_respondents, max_follow_ups, created_at,
  (SELECT max(id) FROM editions WHERE form = forms.id) AS edition FROM forms WHERE owner = ?`;

export function allForms({ database, owner }: Scope): FormRow[] {
  return database.all<FormRow>(`${FORMS} ORDER BY id DESC`, owner);
}

export function findForm({ database, owner }: Scope, slug: string): FormRow | undefined {
  return database.get<FormRow>(`${FORMS} AND slug = ?`, owner, slug);
}

export function requireForm(scope: Scope, slug: string): FormRow {
  const form = findForm(scope, slug);
  if (!form) throw new InputError('slug', `there is no form "${slug}"`);
  return form;
}

export function insertForm({ database, owner, now }: Scope, slug: string, form: FormSettings) {
  return database.run(
    `INSERT INTO forms (owner, slug, title, description, max_respondents, max_follow_ups, created_at)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
    ...[owner, slug, form.title, form.description, form.max_respondents, form.max_follow_ups, now],
  ).id;
}

export function updateForm({ database }: Scope, id: number, form: FormSettings): void {
  database.run(
    'UPDATE forms SET title = ?, description = ?, max_respondents = ?, max_follow_ups = ? WHERE id = ?',
    ...[form.title, form.description, form.max_respondents, form.max_follow_ups, id],
  );
}

export function addEdition({ database, now }: Scope, form: number, content: Content): void {
  database.run(
    'INSERT INTO editions (form, language, questions_json, saved_at) VALUES (?, ?, ?, ?)',
    ...[form, content.language, JSON.stringify(content.questions), now],
  );
}

export function loadEdition({ database }: Scope, id: number): Edition {
  const row = database.get<Omit<Edition, 'questions'> & { questions_json: string }>(
    'SELECT id, language, questions_json, saved_at FROM editions WHERE id = ?',
    id,
  );
  if (!row) throw new Error(`The store ${database.path} has lost edition ${id} of a form.`);
  const { questions_json, ...edition } = row;
  return { ...edition, questions: JSON.parse(questions_json) as FormQuestion[] };
}
