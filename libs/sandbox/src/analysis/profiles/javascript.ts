import type { SyntaxNode } from '../../parsing/syntax-node.js';
import { callBy, dottedName, loadedModule } from '../dotted-name.js';
import { dynamicEval, emptyCatch, shellCall } from '../issue-kinds.js';
import { each, type Import, nameOf, type Profile, unquoted } from '../profile.js';

const EVALUATORS = /^(?:eval|Function|vm\.(?:runIn(?:This|New)?Context|Script|compileFunction))$/;
const TIMERS = /^set(?:Timeout|Interval)$/;
const SHELL_CALLS = /^child_process\.(?:exec|execFile|spawn|fork)(?:Sync)?$/;

/** The field that names a value, in each kind of node that can hold one. */
const HOLDERS: Record<string, string> = {
  variable_declarator: 'name',
  assignment_expression: 'left',
  pair: 'key',
  field_definition: 'property',
  public_field_definition: 'name',
};

/** TypeScript's grammar extends JavaScript's, so this serves both. */
export const JAVASCRIPT: Profile = {
  loops: each('for_statement for_in_statement while_statement do_statement', () => 1),
  classes: {
    ...each(
      'class_declaration abstract_class_declaration interface_declaration enum_declaration',
      nameOf,
    ),
    class: (node) => nameOf(node) ?? holderOf(node) ?? '',
    object: () => '',
  },
  functions: each(
    `function_declaration generator_function_declaration method_definition function_expression
      generator_function arrow_function`,
    (node) => ({ name: nameOf(node) ?? holderOf(node), alias: holderOf(node) }),
  ),
  calls: { call_expression: callBy('function'), new_expression: callBy('constructor') },
  imports: {
    ...each('import_statement export_statement import_require_clause', staticImport),
    call_expression(node) {
      const module = loadedModule(node);
      return module === undefined ? [] : [{ module }];
    },
  },
  aliases: { variable_declarator: declaredNames },
  hasImplicitThis: false,
  riskOf(fullName, call) {
    const callee = fullName.replace(/^(?:globalThis|window|global)\./, '');
    const isTimedText = TIMERS.test(callee) && call.arguments[0]?.type.endsWith('string');
    if (EVALUATORS.test(callee) || isTimedText) return dynamicEval(callee);
    return SHELL_CALLS.test(callee) ? shellCall(callee) : undefined;
  },
  rules: { catch_clause: emptyCatch },
};

function holderOf({ parent }: SyntaxNode): string | undefined {
  const field = HOLDERS[parent?.type ?? ''];
  const name = field && dottedName(parent?.child(field));
  return name?.includes('?') ? undefined : name;
}

function staticImport(statement: SyntaxNode): Import[] {
  const source = statement.child('source');
  if (!source) return [];
  const module = unquoted(source);
  const full = module.replace(/^node:/, '');
  const clause = statement.childOfType('import_clause') ?? statement;
  const names = clause.parts.flatMap((part): [string, string][] => {
    if (part.type === 'identifier') return [[part.text, full]];
    if (part.type === 'namespace_import') return [[dottedName(part.parts[0]), full]];
    if (part.type !== 'named_imports') return [];
    return part.parts.map((specifier) => [
      dottedName(specifier.child('alias') ?? specifier.child('name')),
      `${full}.${nameOf(specifier)}`,
    ]);
  });
  return [{ module, names }];
}

/** `const cp = require('child_process')`, and `const { exec: run } = cp`. */
function declaredNames(declarator: SyntaxNode): [string, string][] {
  const target = declarator.child('name');
  const full = dottedName(declarator.child('value'));
  if (!target || full.includes('?')) return [];
  if (target.type === 'identifier') return [[target.text, full]];
  if (target.type !== 'object_pattern') return [];
  return target.parts.map((part) => [
    (part.child('value') ?? part).text,
    `${full}.${(part.child('key') ?? part).text}`,
  ]);
}
