import {
  type ConfigureFormRequest,
  type CopyFormRequest,
  type FormHeading,
  parseInput,
} from '@quaestio/contracts';
import {
  ConfigureFormRequestSchema,
  CopyFormRequestSchema,
  FormName,
} from '@quaestio/contracts/internal';
import type { Desk } from '../desk.js';
import {
  addEdition,
  type FormRow,
  insertForm,
  loadEdition,
  removeForm,
  requireForm,
  setPublished,
} from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { allSessions } from '../store/sessions.js';
import { putVariants, variantsOf } from '../store/variants.js';
import { configureForm } from './configure-form.js';
import { freeSlug } from './save-form.js';
import { stateOf } from './timetable.js';
import { formHeading } from './view-form.js';

/** What can be done to a form at any time, whether or not it has been answered. */
export interface Lifecycle {
  configure(request: ConfigureFormRequest): Promise<FormHeading>;
  /** The copy is private, and has no sessions, opening or closing time, or annulled question. */
  copy(request: CopyFormRequest): Promise<FormHeading>;
  /** Lets anyone who knows its `public_slug` answer it. */
  publish(slug: string): Promise<FormHeading>;
  unpublish(slug: string): Promise<FormHeading>;
  /** Ends its active real sessions, which keep their answers. */
  close(slug: string): Promise<FormHeading>;
  /** Opens it now, and keeps a closing time that is still to come. */
  reopen(slug: string): Promise<FormHeading>;
  /** With its sessions and their files. The ledger keeps what they cost. */
  deleteForm(slug: string): Promise<void>;
}

export function lifecycleAt(desk: Desk): Lifecycle {
  const named = (scope: Scope, slug: string) =>
    requireForm(scope, parseInput(FormName, slug, 'slug'));
  const change = (slug: string, work: (scope: Scope, form: FormRow) => void) =>
    desk.write((scope) => {
      work(scope, named(scope, slug));
      return formHeading(scope, requireForm(scope, slug));
    });
  return {
    async configure(input) {
      const request = parseInput(ConfigureFormRequestSchema, input);
      return change(request.slug, (scope, form) => configureForm(scope, desk, form, request));
    },
    copy: (request) =>
      desk.write((scope) => copyForm(scope, parseInput(CopyFormRequestSchema, request))),
    publish: (slug) => change(slug, (scope, { id }) => setPublished(scope, id, true)),
    unpublish: (slug) => change(slug, (scope, { id }) => setPublished(scope, id, false)),
    close: (slug) =>
      change(slug, (scope, form) => {
        if (stateOf(form.rules, scope.now) === 'closed') return;
        configureForm(scope, desk, form, { opens_at: '', closes_at: scope.now });
      }),
    reopen: (slug) =>
      change(slug, (scope, form) => {
        const isClosed = stateOf(form.rules, scope.now) === 'closed';
        configureForm(scope, desk, form, { opens_at: '', closes_at: isClosed ? '' : null });
      }),
    deleteForm: (slug) =>
      desk.write((scope) => {
        const form = named(scope, slug);
        const sessions = allSessions(scope, form);
        removeForm(scope, form.id);
        // Before the commit: after a crash, the form is still there to be deleted again.
        for (const { folder } of sessions) desk.files.remove(folder);
      }),
  };
}

function copyForm(scope: Scope, request: CopyFormRequest): FormHeading {
  const source = requireForm(scope, request.slug);
  const { language, questions } = loadEdition(scope, source.edition);
  const title = request.title?.trim() ?? source.title;
  const slug = freeSlug(scope, title);
  const rules = { ...source.rules, opens_at: null, closes_at: null };
  const id = insertForm(scope, slug, { ...source, title, rules });
  addEdition(scope, id, { language, questions: questions.map(({ annulled, ...kept }) => kept) });
  putVariants(scope, id, variantsOf(scope, source.id));
  return formHeading(scope, requireForm(scope, slug));
}
