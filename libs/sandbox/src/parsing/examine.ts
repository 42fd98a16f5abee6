import type { CodeIssue } from '@quaestio/contracts';
import { analyzeTree } from '../analysis/analyze-tree.js';
import type { Language } from '../languages.js';
import { PARSE_LIMITS } from '../limits.js';
import { checkWithGrammar } from '../syntax/grammar-check.js';
import type { Verdict } from '../syntax/verdict.js';
import { parseTree } from './parse-tree.js';
import { toIssues } from './remark.js';

export interface ParseJob {
  language: Language;
  source: string;
  /** Whether signals and issues are wanted beside the verdict. */
  analyzes: boolean;
}

export interface Examination extends Verdict {
  signals: string[];
  issues: CodeIssue[];
}

/** The work of the parser process. */
export async function examine({ language, source, analyzes }: ParseJob): Promise<Examination> {
  const { verdict, root } = await checkSyntax(language, source);
  if (!analyzes) return { ...verdict, signals: [], issues: [] };
  const tree = root ?? (await parseTree(language, source)).root;
  const { signals, remarks } = analyzeTree(language, tree);
  return { ...verdict, signals, issues: toIssues(remarks, source, PARSE_LIMITS.issues) };
}

async function checkSyntax(language: Language, source: string) {
  switch (language) {
    case 'javascript':
    case 'jsx':
    case 'typescript':
    case 'tsx': {
      const { checkScript } = await import('../syntax/script-check.js');
      return { verdict: checkScript(language, source), root: undefined };
    }
    default:
      return checkWithGrammar(language, source);
  }
}
