import type { Variables } from './environment.js';
import { FORM_DEFAULTS } from './forms/limits.js';

export function parseForms(variables: Variables) {
  return {
    /** The folder of the store and its attachments. Unset means the user's data folder. */
    path: variables.text('FORMS_PATH'),
    attachmentMaxKb: variables.integer('ATTACHMENT_MAX_KB', 1) ?? FORM_DEFAULTS.attachmentMaxKb,
    idleMinutes: variables.positive('FORMS_IDLE_MINUTES') ?? FORM_DEFAULTS.idleMinutes,
  };
}
