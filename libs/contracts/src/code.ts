import * as v from 'valibot';
import { Count, Lines } from './fields.js';

export const CodeIssueSchema = v.object({
  code: v.string(),
  severity: v.picklist(['error', 'warning', 'info']),
  message: v.string(),
  line: v.nullable(Count),
});
export type CodeIssue = v.InferOutput<typeof CodeIssueSchema>;

export const CodeAnalysisSchema = v.object({
  language: v.string(),
  syntax_valid: v.nullable(v.boolean()),
  lines: Count,
  issues: v.array(CodeIssueSchema),
  signals: Lines,
});
export type CodeAnalysis = v.InferOutput<typeof CodeAnalysisSchema>;

export const SyntaxCheckSchema = v.object({
  language: v.string(),
  supported: v.boolean(),
  success: v.boolean(),
  diagnostics: v.array(CodeIssueSchema),
  policy: v.string(),
});
export type SyntaxCheck = v.InferOutput<typeof SyntaxCheckSchema>;

export const CodeRunSchema = v.object({
  language: v.string(),
  status: v.picklist(['completed', 'error', 'timeout', 'unavailable', 'unsupported', 'invalid']),
  exit_code: v.nullable(v.number()),
  stdout: v.string(),
  stderr: v.string(),
  duration_ms: v.number(),
  policy: v.string(),
  warnings: Lines,
});
export type CodeRun = v.InferOutput<typeof CodeRunSchema>;
