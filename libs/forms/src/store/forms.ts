import { type FormQuestion, type FormRules, InputError, type Language } from '@quaestio/contracts';
import { FORM_DEFAULTS } from '@quaestio/contracts/internal';
import type { Database } from '@quaestio/storage';
import type { Scope } from './scope.js';

export const DEFAULT_RULES: FormRules = {
  opens_at: null,
  closes_at: null,
  time_limit_minutes: null,
  shuffle_options: false,
  ask_name: null,
  show_after: null,
  show_when: 'finished',
  marking: {},
  anonymous_tokens: FORM_DEFAULTS.anonymousTokens,
};

export interface FormSettings {
  title: string;
  description: string | null;
  max_respondents: number | null;
  max_follow_ups: number;
  rules: FormRules;
}

export interface FormRow extends FormSettings {
  id: number;
  slug: string;
  /** No two forms share it, whoever owns them. */
  public_slug: string;
  is_published: number;
  /** The model tokens that its anonymous respondents have spent, or are spending. */
  anonymous_spent: number;
  created_at: string;
  /** The latest. */
  edition: number;
}

type Row = Omit<FormRow, 'rules'> & { rules_json: string };

export interface Content {
  language: Language | null;
  questions: FormQuestion[];
}

export interface Edition extends Content {
  id: number;
  saved_at: string;
}

const FORMS = `SELECT id, slug, public_slug, is_published, anonymous_spent, title, description,
  max_respondents, max_follow_ups, rules_json, created_at,
  (SELECT max(id) FROM editions WHERE form = forms.id) AS edition FROM forms`;

export function allForms({ database, owner }: Scope): FormRow[] {
  return database.all<Row>(`${FORMS} WHERE owner = ? ORDER BY id DESC`, owner).map(fromRow);
}

export function findForm({ database, owner }: Scope, slug: string): FormRow | undefined {
  const row = database.get<Row>(`${FORMS} WHERE owner = ? AND slug = ?`, owner, slug);
  return row && fromRow(row);
}

/** The one look-up that crosses owners. */
export function ownerOfPublicSlug(database: Database, publicSlug: string): string | undefined {
  const sql = 'SELECT owner FROM forms WHERE public_slug = ?';
  return database.get<{ owner: string }>(sql, publicSlug)?.owner;
}

export function findByPublicSlug({ database, owner }: Scope, publicSlug: string) {
  const row = database.get<Row>(`${FORMS} WHERE owner = ? AND public_slug = ?`, owner, publicSlug);
  return row && fromRow(row);
}

function fromRow({ rules_json, ...form }: Row): FormRow {
  return { ...form, rules: { ...DEFAULT_RULES, ...(JSON.parse(rules_json) as object) } };
}

export function requireForm(scope: Scope, slug: string): FormRow {
  const form = findForm(scope, slug);
  if (!form) throw new InputError('slug', `there is no form "${slug}"`);
  return form;
}

export function insertForm({ database, owner, now }: Scope, slug: string, form: FormSettings) {
  return database.run(
    `INSERT INTO forms (owner, slug, public_slug, created_at,
       title, description, max_respondents, max_follow_ups, rules_json)
     VALUES (?, ?, ? || '-' || lower(hex(randomblob(5))), ?, ?, ?, ?, ?, ?)`,
    ...[owner, slug, slug, now, ...columnsOf(form)],
  ).id;
}

export function updateForm({ database }: Scope, id: number, form: FormSettings): void {
  database.run(
    `UPDATE forms SET title = ?, description = ?, max_respondents = ?, max_follow_ups = ?, rules_json = ?
     WHERE id = ?`,
    ...[...columnsOf(form), id],
  );
}

function columnsOf({ title, description, max_respondents, max_follow_ups, rules }: FormSettings) {
  return [title, description, max_respondents, max_follow_ups, JSON.stringify(rules)];
}

export function setPublished({ database }: Scope, id: number, isPublished: boolean): void {
  database.run('UPDATE forms SET is_published = ? WHERE id = ?', isPublished, id);
}

export function addAnonymousSpending({ database }: Scope, id: number, tokens: number): void {
  database.run('UPDATE forms SET anonymous_spent = anonymous_spent + ? WHERE id = ?', tokens, id);
}

/** With its sessions, editions, variants and corrections. */
export function removeForm({ database }: Scope, id: number): void {
  database.run('DELETE FROM sessions WHERE form = ?', id);
  database.run('DELETE FROM forms WHERE id = ?', id);
}

export function addEdition({ database, now }: Scope, form: number, content: Content): number {
  return database.run(
    'INSERT INTO editions (form, language, questions_json, saved_at) VALUES (?, ?, ?, ?)',
    ...[form, content.language, JSON.stringify(content.questions), now],
  ).id;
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
