export interface Interpreter {
  command: string;
  flags: string[];
  file: string;
  /** A file that `flags` load before the program. Its text has no single quote. */
  preload?: { file: string; text: string };
  /** What goes before the output of `--version`. */
  versionPrefix: string;
}

/** Once a pipe is full, Node holds output back in memory, and loses it on `process.exit`. */
const BLOCKING_OUTPUT = {
  file: '/tmp/.blocking.cjs',
  text: 'for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);',
};

export const INTERPRETERS = {
  // Unbuffered, so that what was printed before a kill is kept.
  python: { command: 'python3', flags: ['-u', '-X', 'utf8'], file: 'main.py', versionPrefix: '' },
  javascript: {
    command: 'node',
    // Above the container's memory, so that the kernel's limit is the one that is met and reported.
    flags: ['--max-old-space-size=2048', `--require=${BLOCKING_OUTPUT.file}`],
    file: 'main.js',
    preload: BLOCKING_OUTPUT,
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
