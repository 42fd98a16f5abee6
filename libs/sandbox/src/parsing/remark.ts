import type { CodeIssue } from '@quaestio/contracts';
import { positionAt } from './source-text.js';

export type IssueKind = Pick<CodeIssue, 'code' | 'severity' | 'message'>;

/** An issue that has an offset for a place. */
export interface Remark extends IssueKind {
  offset: number;
}

export interface SyntaxFault {
  message: string;
  offset: number;
  /** Where the parser found its way again. */
  end?: number;
}

/** The first `limit` of them in source order, and a note of how many more there are. */
export function toIssues(remarks: readonly Remark[], source: string, limit: number): CodeIssue[] {
  const issues: CodeIssue[] = remarks
    .toSorted((first, second) => first.offset - second.offset)
    .slice(0, limit)
    .map(({ offset, ...kind }) => ({ ...kind, ...positionAt(source, offset) }));
  if (remarks.length <= limit) return issues;
  const message = `${remarks.length - limit} more are not listed.`;
  return [...issues, unplaced({ code: 'GEN-MORE-ISSUES', severity: 'info', message })];
}

export function unplaced(kind: IssueKind): CodeIssue {
  return { ...kind, line: null, column: null };
}
