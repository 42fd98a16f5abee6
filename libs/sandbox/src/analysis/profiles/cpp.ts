import type { SyntaxNode } from '../../parsing/syntax-node.js';
import { callBy, dottedName } from '../dotted-name.js';
import { emptyCatch, shellCall, warning } from '../issue-kinds.js';
import { type Definition, each, nameOf, type Profile, unquoted } from '../profile.js';

const SHELL_CALLS = /^(?:_?w?system|_?popen|exec[lv]p?e?|posix_spawnp?)$/;
const UNBOUNDED_WRITES = /^(?:gets|strcpy|strcat|v?sprintf)$/;

/** It serves C too. */
export const CPP: Profile = {
  loops: each('for_statement for_range_loop while_statement do_statement', () => 1),
  classes: each('class_specifier struct_specifier union_specifier', (node) => {
    if (!node.child('body')) return undefined;
    const typedef = node.parent?.type === 'type_definition' ? node.parent : undefined;
    const name = dottedName(node.child('name') ?? typedef?.child('declarator'));
    return name === '?' ? '' : name;
  }),
  functions: { function_definition: definition },
  calls: { call_expression: callBy('function') },
  imports: {
    preproc_include(node) {
      const path = node.child('path');
      return [{ module: path?.type === 'identifier' ? path.text : unquoted(path) }];
    },
    import_declaration: (node) => [{ module: nameOf(node) ?? unquoted(node.child('header')) }],
  },
  hasImplicitThis: true,
  riskOf(fullName) {
    const callee = fullName.replace(/^std\./, '');
    if (SHELL_CALLS.test(callee)) return shellCall(callee);
    return UNBOUNDED_WRITES.test(callee)
      ? warning(
          'C-UNBOUNDED-WRITE',
          `${callee} does not know its buffer's size, and can overrun it.`,
        )
      : undefined;
  },
  rules: { catch_clause: emptyCatch },
};

function definition(node: SyntaxNode): Definition | undefined {
  // The name lies under any pointers and references of the return type.
  let declarator = node.child('declarator');
  let signature: SyntaxNode | undefined;
  while (declarator?.type.endsWith('_declarator')) {
    if (declarator.type === 'function_declarator') signature = declarator;
    declarator = declarator.child('declarator') ?? declarator.parts[0];
  }
  if (!signature) return undefined;

  const [name, owner] = dottedName(declarator).split('.').reverse();
  const list = signature.child('parameters');
  const parameters = list?.parts.filter(({ text }) => text !== 'void') ?? [];
  const least = parameters.filter(({ type }) => type === 'parameter_declaration').length;
  const isVariadic =
    list?.childOfType('...') ?? list?.childOfType('variadic_parameter_declaration');
  return { name, owner, arity: { least, most: isVariadic ? Infinity : parameters.length } };
}
