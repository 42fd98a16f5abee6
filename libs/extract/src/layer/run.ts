/** A stretch of a line that was read in one way. */
export interface Run {
  kind: 'text' | 'formula';
  /** As a question shows it. A formula is LaTeX between its delimiters. */
  text: string;
  /** Why it may be misread. A run with no doubt was read for certain. */
  doubt?: string;
}

export function textRun(text: string, doubt?: string): Run {
  return { kind: 'text', text, ...(doubt && { doubt }) };
}

export function formulaRun(latex: string, doubt?: string): Run {
  return { kind: 'formula', text: `$${latex.trim()}$`, ...(doubt && { doubt }) };
}

export function textOfRuns(runs: readonly Run[]): string {
  return runs.map(({ text }) => text).join('');
}
