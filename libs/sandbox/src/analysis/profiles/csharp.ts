import type { SyntaxNode } from '../../parsing/syntax-node.js';
import { argumentsOf, callBy, dottedName } from '../dotted-name.js';
import { dynamicEval, emptyCatch, shellCall } from '../issue-kinds.js';
import { lazySingleton } from '../lazy-singleton.js';
import { type Definition, each, type Import, nameOf, type Profile } from '../profile.js';

const SHELL_CALLS = /^(?:new )?(?:System\.Diagnostics\.)?Process(?:\.Start|StartInfo)$/;
const EVALUATORS = /(?:^|\.)CSharpScript\.(?:EvaluateAsync|RunAsync)$/;

export const CSHARP: Profile = {
  loops: each('for_statement foreach_statement while_statement do_statement', () => 1),
  classes: each(
    'class_declaration struct_declaration interface_declaration enum_declaration record_declaration',
    nameOf,
  ),
  functions: each('method_declaration constructor_declaration local_function_statement', method),
  calls: {
    invocation_expression: callBy('function'),
    object_creation_expression: (node) => ({
      callee: `new ${dottedName(node.child('type'))}`,
      arguments: argumentsOf(node),
    }),
  },
  imports: { using_directive: usingDirective },
  hasImplicitThis: true,
  riskOf(callee) {
    if (EVALUATORS.test(callee)) return dynamicEval(callee);
    return SHELL_CALLS.test(callee) ? shellCall(callee) : undefined;
  },
  rules: { catch_clause: emptyCatch, assignment_expression: lazySingleton },
};

function method(node: SyntaxNode): Definition {
  const list = node.child('parameters');
  const parameters = list?.parts.filter(({ type }) => type === 'parameter') ?? [];
  const least = parameters.filter((parameter) => !parameter.childOfType('=')).length;
  const most = list?.childOfType('params') ? Infinity : parameters.length;
  return { name: nameOf(node), arity: { least, most } };
}

function usingDirective(directive: SyntaxNode): Import[] {
  const module = directive.parts.at(-1)?.text ?? '';
  const alias = nameOf(directive);
  const isWildcard = directive.childOfType('static') !== undefined;
  return [{ module, names: alias ? [[alias, module]] : [], isWildcard }];
}
