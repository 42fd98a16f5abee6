import type { Variables } from './environment.js';

export function parseForms(variables: Variables) {
  return { attachmentMaxKb: variables.integer('ATTACHMENT_MAX_KB', 1) ?? 2048 };
}
