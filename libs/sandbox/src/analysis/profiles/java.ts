import type { SyntaxNode } from '../../parsing/syntax-node.js';
import { argumentsOf, dottedName, invokedName } from '../dotted-name.js';
import { dynamicEval, emptyCatch, shellCall } from '../issue-kinds.js';
import { lazySingleton } from '../lazy-singleton.js';
import { type Definition, each, nameOf, type Profile } from '../profile.js';

const SHELL_CALLS = /^(?:new ProcessBuilder|(?:java\.lang\.)?Runtime(?:\.getRuntime\(\))?\.exec)$/;
const EVALUATORS = /(?:^ScriptEngine|\.getEngineBy\w+\(\))\.eval$/;
/** A variable of these types stands for its type, so that `engine.eval` is known for what it is. */
const RISKY_TYPES = ['Runtime', 'ScriptEngine'];

export const JAVA: Profile = {
  loops: each('for_statement enhanced_for_statement while_statement do_statement', () => 1),
  classes: {
    ...each('class_declaration interface_declaration enum_declaration record_declaration', nameOf),
    class_body: ({ parent }) => (parent?.type.endsWith('_declaration') ? undefined : ''),
  },
  functions: each('method_declaration constructor_declaration', method),
  calls: {
    method_invocation: (node) => ({ callee: invokedName(node), arguments: argumentsOf(node) }),
    object_creation_expression: (node) => ({
      callee: `new ${dottedName(node.child('type')).replace(/^java\.lang\./, '')}`,
      arguments: argumentsOf(node),
    }),
  },
  imports: {
    import_declaration: ({ parts }) => [{ module: parts.map(({ text }) => text).join('.') }],
  },
  aliases: each('local_variable_declaration field_declaration formal_parameter', (node) => {
    const declarator = node.child('declarator') ?? node;
    const declared = dottedName(node.child('type'));
    const value = dottedName(declarator.child('value'));
    const type = value === 'Runtime.getRuntime()' ? 'Runtime' : declared;
    return RISKY_TYPES.includes(type) ? [[nameOf(declarator) ?? '', type]] : [];
  }),
  hasImplicitThis: true,
  riskOf(callee) {
    if (EVALUATORS.test(callee)) return dynamicEval('ScriptEngine.eval');
    return SHELL_CALLS.test(callee) ? shellCall(callee) : undefined;
  },
  rules: { catch_clause: emptyCatch, assignment_expression: lazySingleton },
};

function method(node: SyntaxNode): Definition {
  const parameters = node.child('parameters');
  const least = parameters?.parts.filter(({ type }) => type === 'formal_parameter').length ?? 0;
  const most = parameters?.childOfType('spread_parameter') ? Infinity : least;
  return { name: nameOf(node), arity: { least, most } };
}
