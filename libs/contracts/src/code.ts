import * as v from 'valibot';
import { Count, described, Lines } from './fields.js';
import { LIMITS } from './limits.js';
import type { CallOptions } from './ports.js';

const Language = v.pipe(v.string(), v.maxLength(100, 'must be the name of a language'));

export const SourceCodeSchema = v.object({
  language: described(
    Language,
    'python, javascript, typescript, jsx, tsx, java, c, c++, c# or go.',
  ),
  code: v.string(),
});
export type SourceCode = v.InferInput<typeof SourceCodeSchema>;

const TIMEOUT_REMEDY = `must be from 1 to ${LIMITS.codeTimeoutSeconds}`;

export const RunRequestSchema = v.object({
  language: described(Language, 'python or javascript.'),
  code: described(v.string(), `The whole program, at most ${LIMITS.codeBytes} bytes.`),
  stdin: v.nullish(v.string(), ''),
  timeout_seconds: v.nullish(
    v.pipe(
      v.number(),
      v.minValue(1, TIMEOUT_REMEDY),
      v.maxValue(LIMITS.codeTimeoutSeconds, TIMEOUT_REMEDY),
    ),
    5,
  ),
});
export type RunRequest = v.InferInput<typeof RunRequestSchema>;

/** Lines and columns count from 1. */
export const CodeIssueSchema = v.object({
  code: v.string(),
  severity: v.picklist(['error', 'warning', 'info']),
  message: v.string(),
  line: v.nullable(Count),
  column: v.nullable(Count),
});
export type CodeIssue = v.InferOutput<typeof CodeIssueSchema>;

export const CodeAnalysisSchema = v.object({
  language: v.string(),
  /** Null when the parser cannot tell. */
  syntax_valid: v.nullable(v.boolean()),
  lines: Count,
  issues: v.array(CodeIssueSchema),
  signals: Lines,
  /** How far `syntax_valid` can be trusted, as in a syntax check. */
  policy: v.string(),
});
export type CodeAnalysis = v.InferOutput<typeof CodeAnalysisSchema>;

export const SyntaxCheckSchema = v.object({
  language: v.string(),
  supported: v.boolean(),
  success: v.boolean(),
  diagnostics: v.array(CodeIssueSchema),
  /** Starts with `authoritative:`, `advisory:` or `unchecked:`. */
  policy: v.string(),
});
export type SyntaxCheck = v.InferOutput<typeof SyntaxCheckSchema>;

export const CodeRunSchema = v.object({
  language: v.string(),
  status: v.picklist(['completed', 'error', 'timeout', 'unavailable', 'unsupported', 'invalid']),
  /** Null when there was no run to its end. */
  ended_by: v.nullable(
    v.picklist(['exit', 'signal', 'time_limit', 'memory_limit', 'output_limit']),
  ),
  exit_code: v.nullable(v.number()),
  stdout: v.string(),
  stderr: v.string(),
  /** Whether stdout or stderr was cut. */
  truncated: v.boolean(),
  duration_ms: v.number(),
  /** Such as `Python 3.12.8`. */
  runtime: v.nullable(v.string()),
  policy: v.string(),
  warnings: Lines,
});
export type CodeRun = v.InferOutput<typeof CodeRunSchema>;

/** The port through which a solver runs a program. A missing sandbox is a status. */
export interface CodeRunner {
  run(request: RunRequest, options?: CallOptions): Promise<CodeRun>;
}
