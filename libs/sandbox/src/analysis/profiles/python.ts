import type { SyntaxNode } from '../../parsing/syntax-node.js';
import { callBy, dottedName } from '../dotted-name.js';
import { dynamicEval, shellCall, warning } from '../issue-kinds.js';
import { each, type Import, nameOf, type Profile } from '../profile.js';

const SHELL_FUNCTIONS = [
  /os\.(?:system|popen|(?:exec|spawn)[lv]p?e?|posix_spawnp?)/,
  /subprocess\.(?:run|call|check_call|check_output|Popen|getoutput|getstatusoutput)/,
  /asyncio\.create_subprocess_(?:shell|exec)/,
  /pty\.spawn/,
];
const SHELL_CALLS = new RegExp(`^(?:${SHELL_FUNCTIONS.map(({ source }) => source).join('|')})$`);
const MUTABLE_LITERALS = /^(?:list|dictionary|set)(?:_comprehension)?$/;
const MUTABLE_TYPES =
  /^(?:collections\.)?(?:list|dict|set|bytearray|deque|defaultdict|Counter|OrderedDict)$/;
const COMPREHENSIONS =
  'list_comprehension set_comprehension dictionary_comprehension generator_expression';

export const PYTHON: Profile = {
  loops: {
    ...each('for_statement while_statement', () => 1),
    ...each(
      COMPREHENSIONS,
      ({ parts }) => parts.filter(({ type }) => type === 'for_in_clause').length,
    ),
  },
  classes: { class_definition: nameOf },
  functions: {
    function_definition: (node) => ({ name: nameOf(node), receiver: receiverOf(node) }),
    lambda: ({ parent }) => {
      const target = parent?.type === 'assignment' ? parent.child('left') : undefined;
      return { name: target?.type === 'identifier' ? target.text : undefined };
    },
  },
  calls: { call: callBy('function') },
  imports: {
    import_statement: (node) =>
      importedNames(node).map(([local, module]) => ({ module, names: [[local, module]] })),
    import_from_statement: fromImport,
    future_import_statement: () => [{ module: '__future__' }],
  },
  hasImplicitThis: false,
  riskOf(callee) {
    const builtin = callee.replace(/^(?:builtins|__builtins__)\./, '');
    if (builtin === 'eval') return dynamicEval('eval', 'PY-EVAL');
    if (builtin === 'exec') return dynamicEval('exec', 'PY-EXEC');
    return SHELL_CALLS.test(callee) ? shellCall(callee) : undefined;
  },
  rules: {
    except_clause: ({ parts }) =>
      parts[0]?.type === 'block'
        ? warning(
            'PY-BARE-EXCEPT',
            'A bare except also catches Ctrl+C and exit. Name the exception.',
          )
        : undefined,
    ...each('default_parameter typed_default_parameter', (parameter) =>
      isMutable(parameter.child('value'))
        ? warning(
            'PY-MUTABLE-DEFAULT',
            `Every call shares the default of ${nameOf(parameter)}. Use None.`,
          )
        : undefined,
    ),
  },
};

function receiverOf(definition: SyntaxNode): string | undefined {
  const first = definition.child('parameters')?.parts[0];
  const name = (first?.type === 'typed_parameter' ? first.parts[0] : first)?.text;
  return name === 'self' || name === 'cls' ? name : undefined;
}

function importedNames(statement: SyntaxNode): [local: string, name: string][] {
  return statement.children
    .filter(({ field }) => field === 'name')
    .map((imported) => [
      (imported.child('alias') ?? imported).text,
      nameOf(imported) ?? imported.text,
    ]);
}

function fromImport(statement: SyntaxNode): Import[] {
  const module = statement.child('module_name')?.text ?? '';
  return [
    {
      module,
      names: importedNames(statement).map(([local, name]) => [local, `${module}.${name}`]),
      isWildcard: statement.childOfType('wildcard_import') !== undefined,
    },
  ];
}

function isMutable(value: SyntaxNode | undefined): boolean {
  if (value?.type === 'call') return MUTABLE_TYPES.test(dottedName(value.child('function')));
  return MUTABLE_LITERALS.test(value?.type ?? '');
}
