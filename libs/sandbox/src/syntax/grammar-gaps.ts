import type { SyntaxNode } from '../parsing/syntax-node.js';

export type GrammarLanguage = 'python' | 'java' | 'c' | 'cpp' | 'csharp' | 'go';

export function reasonForDoubt(language: GrammarLanguage, root: SyntaxNode): string | undefined {
  return language && root && undefined;
}
