import type { Command } from './command.js';
import { FORMS_COMMAND } from './forms/usage.js';
import { GATE_COMMAND } from './gate/usage.js';
import { WEB_COMMAND } from './web/usage.js';

export const COMMANDS: Record<string, Command> = {
  serve: {
    usage: '[serve]',
    summary: 'Serve MCP on stdio. This is what a host runs.',
    flags: {
      '--http': 'Serve Streamable HTTP at /mcp instead, to those who hold a key.',
      '--web': 'With --http: serve the web app too.',
      '--host ADDRESS, --port N':
        'Where to listen: by default 127.0.0.1 and 8000. Port 0 is any free one.',
    },
    load: () => import('./serve.js'),
  },
  web: WEB_COMMAND,
  keys: {
    usage: 'keys ACTION',
    summary: 'Say who may use serve --http.',
    flags: {
      'create USER': 'Make a key that acts as that user, and show it this once.',
      list: 'Show each key by its id.',
      'revoke ID|KEY…': 'End keys at once.',
      '--type agent|export': 'For create: agent (the default) uses /mcp; export only downloads.',
      '--label TEXT': 'For create: a note of what the key is for.',
      '--json': 'Print the result as JSON.',
    },
    load: () => import('./keys.js'),
  },
  connect: {
    usage: 'connect URL',
    summary: 'Bridge a stdio host to a remote server, with the key in QUAESTIO_AUTHORIZATION.',
    load: () => import('./connect.js'),
  },
  solve: {
    usage: 'solve TEXT|FILE',
    summary:
      'Answer a question, or an exam. FILE is a PDF, image, DOCX, .tex, bank, text, .json Question, or - for stdin.',
    flags: {
      '--option TEXT': 'One option of a multiple-choice question; repeat it for each.',
      '--context TEXT': 'A passage that the question depends on.',
      '--setup TEXT': 'A story in mathematics, to be proved: "a + b = 36; a = 2b; find b".',
      '--language CODES': 'For OCR: por, spa or eng, joined by +.',
      '--json': 'Print the Answer, or the Batch of an exam, as JSON.',
    },
    load: () => import('./solve/solve.js'),
  },
  grade: {
    usage: 'grade [KEY ANSWER]',
    summary:
      'Say whether an answer is the key. It exits with 1 if they differ, and 3 if undecided. With no key, it grades JSON Lines from stdin, and writes a verdict a line.',
    flags: {
      '--question TEXT': 'The question, whose form, unit and rounding then count.',
      '--strict': 'Allow no rounding, missing unit or prose around the answer.',
      '--form FORM':
        'simplest, factored, expanded, decimal, fraction, mixed, percent, scientific, worked or any.',
      '--places N': 'The decimal places that the answer must be rounded to.',
      '--json': 'Print the result as JSON.',
    },
    load: () => import('./grade.js'),
  },
  check: {
    usage: 'check LINE…|FILE',
    summary:
      "Check a pupil's working line by line. FILE is a text, or - for stdin. It exits with 1 if a line is wrong, and 3 if undecided.",
    flags: {
      '--question TEXT': 'What the working answers.',
      '--json': 'Print the result as JSON.',
    },
    load: () => import('./check/check.js'),
  },
  practice: {
    usage: 'practice TEXT',
    summary: 'Make variants of a proved question, each with a proved answer.',
    flags: {
      '--count N': 'How many: 10 by default.',
      '--seed N': 'Another seed gives other variants.',
      '--options N': 'Make each multiple choice, with wrong options from usual mistakes.',
      '--format text|html|moodle|gift|json':
        'A sheet with its key, a page to print, or a bank. By default the ending of --output decides.',
      '--output FILE': 'Write to a file: .txt, .html, .xml, .gift or .json.',
      '--json': 'The same as --format json.',
    },
    load: () => import('./practice/practice.js'),
  },
  materials: {
    usage: 'materials ACTION',
    summary: 'Keep and search study materials.',
    flags: {
      'add FILE|FOLDER…': 'Add PDF, DOCX, Markdown, text and image files.',
      'search WORDS': 'Show the best passages.',
      list: 'Show each document and its id.',
      'remove ID|FILE…': 'Delete documents from the store.',
      reindex: 'Rebuild the index, and embed what is not yet embedded.',
      '--id, --title, --source TEXT': "For add: in place of the file's path and name.",
      '--top N': 'For search: how many passages, from 1 to 20.',
      '--json': 'Print the result as JSON.',
    },
    load: () => import('./materials/materials.js'),
  },
  forms: FORMS_COMMAND,
  gate: GATE_COMMAND,
  doctor: {
    usage: 'doctor',
    summary: 'Show what is configured and available, and how to mend the rest.',
    flags: {
      '--live': 'Also send each provider one small request.',
      '--json': 'Print the findings as JSON.',
    },
    load: () => import('./doctor.js'),
  },
  smoke: {
    usage: 'smoke',
    summary: 'Probe the configured providers. It also runs as quaestio-smoke.',
    flags: {
      '--require-all': 'Fail unless all five providers are on.',
      '--json': 'Print the probes as JSON.',
    },
    load: () => import('./smoke.js'),
  },
};
