import {
  type CallOptions,
  type CodeAnalysis,
  type CodeRunner,
  InputError,
  parseInput,
  type SourceCode,
  SourceCodeSchema,
  type SyntaxCheck,
} from '@quaestio/contracts';
import { isLanguage, languageName, LANGUAGES } from './languages.js';
import { PARSE_LIMITS } from './limits.js';
import type { Examination } from './parsing/examine.js';
import { parseApart } from './parsing/parse-apart.js';
import { cleanSource, countLines } from './parsing/source-text.js';
import { compilePython } from './syntax/python-compiler.js';
import { unchecked, type Verdict } from './syntax/verdict.js';

export interface CompileOptions extends CallOptions {
  /** Where Python's own compiler runs. Without it, the grammar checks Python. */
  sandbox?: CodeRunner | undefined;
}

interface Source {
  language: string;
  source: string;
}

/** Syntax errors, structure and risky constructs. It runs nothing, and needs no Docker. */
export async function analyzeCode(
  request: SourceCode,
  { signal }: CallOptions = {},
): Promise<CodeAnalysis> {
  const code = readRequest(request);
  const { isValid, diagnostics, issues, signals, policy } = await examine(code, true, signal);
  return {
    language: code.language,
    syntax_valid: isValid,
    lines: countLines(code.source),
    issues: [...diagnostics, ...issues],
    signals,
    policy,
  };
}

/** Checks syntax with the best parser at hand, and says in `policy` how good that is. */
export async function compileCode(
  request: SourceCode,
  options: CompileOptions = {},
): Promise<SyntaxCheck> {
  const code = readRequest(request);
  const { isValid, diagnostics, policy } = await bestVerdict(code, options);
  const { language } = code;
  return {
    language,
    supported: isLanguage(language),
    success: isValid === true,
    diagnostics,
    policy,
  };
}

async function bestVerdict(code: Source, { sandbox, signal }: CompileOptions): Promise<Verdict> {
  if (code.language !== 'python' || !sandbox) return examine(code, false, signal);
  const compiled = await compilePython(code.source, sandbox, { signal });
  if (!('failure' in compiled)) return compiled;
  const verdict = await examine(code, false, signal);
  const policy = `${verdict.policy} Python's own compiler was not used. ${compiled.failure}`;
  return { ...verdict, policy };
}

function readRequest(request: SourceCode): Source {
  const { language, code } = parseInput(SourceCodeSchema, request);
  if (Buffer.byteLength(code) > PARSE_LIMITS.sourceBytes) {
    throw new InputError('code', `must have at most ${PARSE_LIMITS.sourceBytes} bytes`);
  }
  return { language: languageName(language), source: cleanSource(code) };
}

async function examine(
  { language, source }: Source,
  analyzes: boolean,
  signal: AbortSignal | undefined,
): Promise<Examination> {
  const unread = (code: string, why: string) => ({
    ...unchecked(code, why),
    signals: [],
    issues: [],
  });
  if (!isLanguage(language)) {
    const known = LANGUAGES.join(', ');
    return unread(
      'COMPILER-NOT-CONFIGURED',
      `"${language}" is not supported. These are: ${known}.`,
    );
  }
  const reply = await parseApart({ language, source, analyzes }, signal);
  if (!('failure' in reply)) return reply;
  return unread('GEN-NOT-PARSED', `The code could not be parsed: ${reply.failure}.`);
}
