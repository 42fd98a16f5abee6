import type { IssueKind } from '../parsing/remark.js';
import type { SyntaxNode } from '../parsing/syntax-node.js';

export function warning(code: string, message: string): IssueKind {
  return { code, severity: 'warning', message };
}

export function dynamicEval(callee: string, code = 'GEN-DYNAMIC-EVAL'): IssueKind {
  return warning(code, `${callee} runs text as code. Never give it untrusted input.`);
}

export function shellCall(callee: string): IssueKind {
  return warning(
    'GEN-SHELL',
    `${callee} starts a shell or a program. Never give it untrusted input.`,
  );
}

/** A comment in the block, or an error named `ignored`, shows that the silence is meant. */
export function emptyCatch(clause: SyntaxNode): IssueKind | undefined {
  if (clause.child('body')?.children.some(({ isNamed }) => isNamed)) return undefined;
  const caught = clause.parts.find(({ field }) => field !== 'body')?.text ?? '';
  if (/\b(?:_|ignored?|expected)\)?$/.test(caught)) return undefined;
  return warning('GEN-EMPTY-CATCH', 'An empty catch hides the error.');
}
