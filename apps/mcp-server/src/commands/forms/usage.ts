import type { Command } from '../command.js';

export const FORMS_COMMAND: Command = {
  usage: 'forms ACTION',
  summary: 'List forms, and export what respondents gave.',
  load: () => Promise.reject(new Error('No action exists yet.')),
};
