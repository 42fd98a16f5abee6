import { join, resolve } from 'node:path';
import { InputError } from '@quaestio/contracts';
import { FORM_DEFAULTS, LOCAL_OWNER } from '@quaestio/contracts/internal';
import type { Database } from '@quaestio/storage';
import type { Desk, FormPorts } from './desk.js';
import { type Forms, formsAt } from './forms.js';
import { noSuchForm, type Respondents, respondentsAt } from './respondent/respondents.js';
import { ownerOfPublicSlug } from './store/forms.js';
import { SessionFiles } from './store/session-files.js';
import { Store } from './store/store.js';

export interface FormStoreOptions {
  /** Holds forms.db and the attachments. Several processes may share it. */
  folder: string;
  attachmentMaxKb?: number;
  /** How long a session waits for an answer before it expires. */
  idleMinutes?: number;
}

export interface FormStore {
  /** One owner's forms: by default the local user's. */
  formsOf(options?: FormPorts & { owner?: string | undefined }): Forms;
  /** Every owner's published forms, for people with no account. */
  respondents(ports?: FormPorts): Respondents;
  close(): Promise<void>;
}

const KEPT_DESKS = 200;

/** Touches no file until it is used. */
export function createFormStore(options: FormStoreOptions): FormStore {
  const folder = resolve(options.folder);
  const store = new Store(join(folder, 'forms.db'));
  const shared = {
    files: new SessionFiles(join(folder, 'attachments')),
    attachmentMaxKb: options.attachmentMaxKb ?? FORM_DEFAULTS.attachmentMaxKb,
    idleMinutes: options.idleMinutes ?? FORM_DEFAULTS.idleMinutes,
  };

  function deskOf(owner: string, ports: FormPorts): Desk {
    const scopeOf = (database: Database) => ({ database, owner, now: new Date().toISOString() });
    return {
      ...ports,
      ...shared,
      read: (work, signal) => store.read((database) => work(scopeOf(database)), signal),
      write: (work, signal) => store.write((database) => work(scopeOf(database)), signal),
    };
  }

  return {
    formsOf({ owner = LOCAL_OWNER, ...ports } = {}) {
      // SQLite would store either as U+FFFD, making two owners one.
      if (/[\0\p{Cs}]/u.test(owner))
        throw new InputError('owner', 'must be valid text, with no NUL');
      return formsAt(deskOf(owner, ports));
    },
    respondents(ports = {}) {
      // A public slug never passes to another form, so its owner is looked up once.
      const desks = new Map<string, Desk>();
      return respondentsAt(async (publicSlug) => {
        const known = desks.get(publicSlug);
        if (known) return known;
        const owner = await store.read((database) => ownerOfPublicSlug(database, publicSlug));
        if (owner === undefined) throw noSuchForm();
        const desk = deskOf(owner, ports);
        if (desks.size >= KEPT_DESKS) desks.clear();
        desks.set(publicSlug, desk);
        return desk;
      });
    },
    close: () => store.close(),
  };
}
