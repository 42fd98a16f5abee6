import type { SyntaxNode } from '../parsing/syntax-node.js';
import { type Call, unquoted } from './profile.js';

/** Longer than any name that a rule knows. It keeps the cost of a chain of calls linear. */
const MAX_PARTS = 8;

/** The fields of the object and of its member, for every grammar's kind of access. */
const ACCESSES: Record<string, [object: string, member: string]> = {
  attribute: ['object', 'attribute'],
  member_expression: ['object', 'property'],
  field_access: ['object', 'field'],
  field_expression: ['argument', 'field'],
  qualified_identifier: ['scope', 'name'],
  member_access_expression: ['expression', 'name'],
  qualified_name: ['qualifier', 'name'],
  selector_expression: ['operand', 'field'],
};

const NAMES = /^(?:\w+_)?identifier$|^(?:this|import|destructor_name|operator_name)$/;
const WRAPPERS =
  /^(?:parenthesized_expression|await_expression|non_null_expression|generic_name|generic_type|template_(?:function|method|type))$/;

/** An expression as a name such as `os.system`. A part that is no name shows as `?`. */
export function dottedName(node: SyntaxNode | undefined, room = MAX_PARTS): string {
  if (!node || room === 0) return '?';
  const inner = (part: SyntaxNode | undefined) => dottedName(part, room - 1);
  const access = ACCESSES[node.type];
  if (access) {
    const [object, member] = access.map((field) => node.child(field));
    return object ? `${inner(object)}.${inner(member)}` : inner(member);
  }
  if (NAMES.test(node.type)) return node.text;
  if (WRAPPERS.test(node.type)) return inner(node.parts[0]);
  if (node.type === 'method_invocation') return `${invokedName(node, room - 1)}()`;
  return loadedModule(node)?.replace(/^node:/, '') ?? '?';
}

/** Java's grammar has no node for the callee. */
export function invokedName(invocation: SyntaxNode, room = MAX_PARTS): string {
  const object = invocation.child('object');
  const name = invocation.child('name')?.text ?? '?';
  return object ? `${dottedName(object, room)}.${name}` : name;
}

/** The module of `require('fs')`, `import('fs')` or `__import__('os')`. */
export function loadedModule(node: SyntaxNode): string | undefined {
  const loader = node.child('function');
  const isLoader =
    loader !== undefined &&
    NAMES.test(loader.type) &&
    ['require', 'import', '__import__'].includes(loader.text);
  const module = isLoader ? node.child('arguments')?.parts[0] : undefined;
  return module?.type === 'string' ? unquoted(module) : undefined;
}

/** Reads a call whose callee is in the given field. */
export function callBy(field: string): (node: SyntaxNode) => Call {
  return (node) => ({ callee: dottedName(node.child(field)), arguments: argumentsOf(node) });
}

export function argumentsOf(call: SyntaxNode): SyntaxNode[] {
  return call.child('arguments')?.parts ?? [];
}
