import type { Command } from '../command.js';

export const FORMS_COMMAND: Command = {
  usage: 'forms ACTION',
  summary: 'List forms, and export what respondents gave.',
  flags: {
    list: 'Show every form.',
    'sessions [SLUG]': 'Show the sessions, with their tokens.',
    'export SLUG': 'Write a row for each session, as CSV.',
    'attachments SLUG [TOKEN…]': "Save the files of a form's sessions, or of some.",
    'delete TOKEN…': 'Delete sessions, with their answers and files.',
    ledger: 'Show the tokens that models used.',
    'balance [TOKENS|unlimited]': 'Show or set the tokens that may still be used.',
    '--output PATH': 'The file to export to, or the folder for attachments.',
    '--user NAME': "Act on an HTTP user's forms, not your own.",
    '--json': 'Print the result as JSON.',
  },
  load: () => import('./forms.js'),
};
