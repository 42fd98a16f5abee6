import type { IssueKind } from '../parsing/remark.js';
import type { SyntaxNode } from '../parsing/syntax-node.js';
import { dottedName } from './dotted-name.js';
import { warning } from './issue-kinds.js';
import { nameOf } from './profile.js';

const MEMBERS = ['method_declaration', 'property_declaration'];
const LOCKS = ['synchronized_statement', 'lock_statement'];

/** In Java or C#: a static member that makes its own class's instance on first use, with no lock. */
export function lazySingleton(assignment: SyntaxNode): IssueKind | undefined {
  const value = assignment.child('right');
  if (!value?.type.endsWith('object_creation_expression')) return undefined;
  const around = [...assignment.ancestors()];
  const member = around.find(({ type }) => MEMBERS.includes(type));
  const owner = member?.parent?.parent;
  if (!member || !owner || around.some(({ type }) => LOCKS.includes(type))) return undefined;

  const modifiers = modifiersOf(member);
  const made = value.child('type');
  const target = dottedName(assignment.child('left'));
  const isRace =
    modifiers.includes('static') &&
    !modifiers.includes('synchronized') &&
    (!made || dottedName(made) === nameOf(owner)) &&
    hasStaticField(owner, target.slice(target.lastIndexOf('.') + 1)) &&
    (assignment.childOfType('??=') !== undefined ||
      around.some((node) => testsForNull(node, target)));
  if (!isRace) return undefined;
  return warning(
    'CONCURRENCY-SINGLETON',
    `Two threads can both find ${target} null, and make two instances.`,
  );
}

function modifiersOf(member: SyntaxNode): string[] {
  const inCsharp = member.children.filter(({ type }) => type === 'modifier');
  return (member.childOfType('modifiers')?.children ?? inCsharp).map(({ text }) => text);
}

function hasStaticField(owner: SyntaxNode, name: string): boolean {
  return (owner.child('body')?.parts ?? [])
    .filter(
      (member) => member.type === 'field_declaration' && modifiersOf(member).includes('static'),
    )
    .flatMap((field) => (field.childOfType('variable_declaration') ?? field).parts)
    .some((declarator) => nameOf(declarator) === name);
}

function testsForNull(node: SyntaxNode, variable: string): boolean {
  if (node.type !== 'if_statement') return false;
  const condition = node.child('condition')?.text.replace(/[\s()]/g, '') ?? '';
  return [`${variable}==null`, `null==${variable}`, `${variable}isnull`].includes(condition);
}
