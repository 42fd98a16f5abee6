import type { SyntaxFault } from '../parsing/remark.js';
import type { SyntaxNode } from '../parsing/syntax-node.js';

/** The grammar takes statements anywhere, for the sake of excerpts. A whole file may not have them. */
export function goFaults(root: SyntaxNode): SyntaxFault[] {
  if (!root.childOfType('package_clause')) return [];
  return root.parts
    .filter(({ type }) => /_statement$|^(?:block|short_var_declaration)$/.test(type))
    .filter(({ type }) => type !== 'empty_statement')
    .map(({ type, start }) => ({
      message:
        type === 'block'
          ? 'The "{" must be on the line of its function.'
          : 'A statement must be inside a function.',
      offset: start,
    }));
}
