import type { SyntaxFault } from '../parsing/remark.js';
import { descendants, type SyntaxNode } from '../parsing/syntax-node.js';

/** Keywords of C++ that are plain names in C. */
const CPP_WORDS =
  `catch class co_await co_return co_yield concept consteval constinit decltype delete
  explicit export final friend import module mutable namespace new noexcept operator override private
  protected public requires template this throw try typename using virtual`.split(/\s+/);
const CPP_WORD = new RegExp(`\\b(?:${CPP_WORDS.join('|')})\\b`, 'g');

const CPP_ONLY: Record<string, string> = {
  qualified_identifier: '"::"',
  reference_declarator: 'A reference',
  lambda_expression: 'A lambda',
  for_range_loop: 'A loop over a range',
  optional_parameter_declaration: 'A default argument',
};

/** Lets the grammar of C++ read C, in which `class` or `new` may name a variable. */
export function respellCppWords(source: string): string {
  return source.replace(CPP_WORD, (word) => `_${word.slice(1)}`);
}

export function cppOnlyFaults(root: SyntaxNode): SyntaxFault[] {
  return descendants(root).flatMap(({ type, start }) =>
    CPP_ONLY[type] ? [{ message: `${CPP_ONLY[type]} is C++, not C.`, offset: start }] : [],
  );
}
