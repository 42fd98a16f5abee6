import type { CodeIssue } from '@quaestio/contracts';
import type { Language } from '../languages.js';
import { PARSE_LIMITS } from '../limits.js';
import { type SyntaxFault, toIssues, unplaced } from '../parsing/remark.js';

export interface Verdict {
  /** Null when the parser cannot tell. */
  isValid: boolean | null;
  diagnostics: CodeIssue[];
  policy: string;
}

export function syntaxIssues(
  language: Language,
  source: string,
  faults: readonly SyntaxFault[],
  severity: CodeIssue['severity'] = 'error',
): CodeIssue[] {
  const code = language === 'python' ? 'PY-SYNTAX' : 'GEN-SYNTAX';
  const remarks = faults.map(({ message, offset }) => ({ code, severity, message, offset }));
  return toIssues(remarks, source, PARSE_LIMITS.syntaxErrors);
}

export function unchecked(code: string, message: string): Verdict {
  return {
    isValid: null,
    diagnostics: [unplaced({ code, severity: 'warning', message })],
    policy: 'unchecked: no parser read this code.',
  };
}
