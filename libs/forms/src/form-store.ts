import { join, resolve } from 'node:path';
import { InputError } from '@quaestio/contracts';
import { FORM_DEFAULTS, LOCAL_OWNER } from '@quaestio/contracts/internal';
import type { Database } from '@quaestio/storage';
import type { FormPorts } from './desk.js';
import { type Forms, formsAt } from './forms.js';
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
  close(): Promise<void>;
}

/** Touches no file until it is used. */
export function createFormStore(options: FormStoreOptions): FormStore {
  const folder = resolve(options.folder);
  const store = new Store(join(folder, 'forms.db'));
  const shared = {
    files: new SessionFiles(join(folder, 'attachments')),
    attachmentMaxKb: options.attachmentMaxKb ?? FORM_DEFAULTS.attachmentMaxKb,
    idleMinutes: options.idleMinutes ?? FORM_DEFAULTS.idleMinutes,
  };
  return {
    formsOf({ owner = LOCAL_OWNER, ...ports } = {}) {
      // SQLite would store either as U+FFFD, making two owners one.
      if (/[\0\p{Cs}]/u.test(owner))
        throw new InputError('owner', 'must be valid text, with no NUL');
      const scopeOf = (database: Database) => ({ database, owner, now: new Date().toISOString() });
      return formsAt({
        ...ports,
        ...shared,
        read: (work, signal) => store.read((database) => work(scopeOf(database)), signal),
        write: (work, signal) => store.write((database) => work(scopeOf(database)), signal),
      });
    },
    close: () => store.close(),
  };
}
