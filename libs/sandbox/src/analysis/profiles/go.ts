import type { SyntaxNode } from '../../parsing/syntax-node.js';
import { callBy, dottedName } from '../dotted-name.js';
import { shellCall } from '../issue-kinds.js';
import { type Definition, type Import, nameOf, type Profile, unquoted } from '../profile.js';

const SHELL_CALLS = /^(?:os\/exec\.Command(?:Context)?|os\.StartProcess|syscall\.(?:Fork)?Exec)$/;

export const GO: Profile = {
  loops: { for_statement: () => 1 },
  classes: {
    type_spec: (node) =>
      /^(?:struct|interface)_type$/.test(node.child('type')?.type ?? '') ? nameOf(node) : undefined,
  },
  functions: {
    function_declaration: (node) => ({ name: nameOf(node) }),
    method_declaration: method,
    func_literal({ parent: values }) {
      const target = values?.parent?.child('left')?.parts[0];
      const isAssigned = values?.field === 'right' && values.parts.length === 1;
      return { name: isAssigned && target?.type === 'identifier' ? target.text : undefined };
    },
  },
  calls: { call_expression: callBy('function') },
  imports: { import_spec: importSpec },
  hasImplicitThis: false,
  riskOf: (callee) => (SHELL_CALLS.test(callee) ? shellCall(callee) : undefined),
  rules: {},
};

function method(node: SyntaxNode): Definition {
  const receiver = node.child('receiver')?.parts[0];
  const type = receiver?.child('type');
  const owner = dottedName(type?.type === 'pointer_type' ? type.parts[0] : type);
  return { name: nameOf(node), owner, receiver: receiver && nameOf(receiver) };
}

function importSpec(spec: SyntaxNode): Import[] {
  const module = unquoted(spec.child('path'));
  const local = nameOf(spec) ?? module.slice(module.lastIndexOf('/') + 1);
  return [{ module, names: [[local, module]], isWildcard: local === '.' }];
}
