import type { Command } from '../command.js';

export const WEB_COMMAND: Command = {
  usage: 'web [ACTION]',
  summary: 'Serve the web app beside /mcp, and print a link that signs you in.',
  flags: {
    '--host ADDRESS, --port N': 'As for serve. With --host 0.0.0.0, your network can reach it.',
    '--demo': 'Use a throwaway store, with a sample quiz and the answers of a class.',
    'invite [USER]': 'Print a sign-in link for an owner: by default, yourself.',
    'sign-out USER': "End an owner's sign-ins and unused links.",
  },
  load: () => import('./web.js'),
};
