export interface Interpreter {
  command: string;
  flags: string[];
  file: string;
  /** What goes before the output of `--version`. */
  versionPrefix: string;
}

export const INTERPRETERS = {
  // Unbuffered, so that what was printed before a kill is kept.
  python: { command: 'python3', flags: ['-u', '-X', 'utf8'], file: 'main.py', versionPrefix: '' },
  javascript: {
    command: 'node',
    // Above the container's memory, so that the kernel's limit is the one that is met and reported.
    flags: ['--max-old-space-size=2048'],
    file: 'main.js',
    versionPrefix: 'Node.js ',
  },
} satisfies Record<string, Interpreter>;

export type RunLanguage = keyof typeof INTERPRETERS;

export function isRunLanguage(name: string): name is RunLanguage {
  return Object.hasOwn(INTERPRETERS, name);
}

export interface Program {
  interpreter: Interpreter;
  image: string;
  code: Buffer;
  stdin: Buffer;
  seconds: number;
}
