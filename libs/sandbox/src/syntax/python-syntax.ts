import type { SyntaxFault } from '../parsing/remark.js';
import { type SyntaxNode, walk } from '../parsing/syntax-node.js';

interface Place {
  isInFunction: boolean;
  isInLoop: boolean;
}

const CLAUSES = ['elif_clause', 'else_clause', 'except_clause', 'finally_clause'];

/** The common errors that the grammar lets through: indentation, Python 2, misplaced statements. */
export function pythonFaults(root: SyntaxNode): SyntaxFault[] {
  const faults: SyntaxFault[] = [];
  walk<Place>(root, { isInFunction: false, isInLoop: false }, (node, place) => {
    const message = faultOf(node, place);
    if (message) faults.push({ message, offset: node.start });
    for (const { start } of misaligned(node)) {
      faults.push({ message: 'The indentation does not match its block.', offset: start });
    }
    return placeWithin(node, place);
  });
  return faults;
}

function faultOf(node: SyntaxNode, { isInFunction, isInLoop }: Place): string | undefined {
  switch (node.type) {
    case 'block':
      return node.parts.length === 0 ? 'Expected an indented block.' : undefined;
    case 'print_statement':
      // `print >> file, text` is an expression in Python 3, if a useless one.
      return node.childOfType('chevron') ? undefined : 'Missing parentheses in call to print.';
    case 'exec_statement':
      return 'Missing parentheses in call to exec.';
    case '<>':
      return 'Use != in place of <>.';
    case 'return':
    case 'yield':
      return isInFunction || node.isNamed ? undefined : `"${node.type}" outside a function.`;
    case 'integer':
      return /^0[\d_]*[1-9][\d_]*$/.test(node.text) ? 'An octal number starts with 0o.' : undefined;
    case 'argument_list':
      return hasLatePositional(node.parts)
        ? 'A positional argument follows a keyword argument.'
        : undefined;
    case 'break_statement':
    case 'continue_statement':
      return isInLoop ? undefined : `"${node.text}" outside a loop.`;
    case 'try_statement':
      return node.parts.length < 2 ? 'Expected "except" or "finally".' : undefined;
    case 'parameters':
    case 'lambda_parameters':
      return lacksDefault(node.parts)
        ? 'A parameter with no default follows one with a default.'
        : undefined;
    default:
      return undefined;
  }
}

function lacksDefault(parameters: SyntaxNode[]): boolean {
  const star = parameters.findIndex(({ source, start }) => source[start] === '*');
  const positional = parameters
    .slice(0, star < 0 ? undefined : star)
    .filter(({ type }) => /identifier|parameter/.test(type))
    .map(({ type }) => type.endsWith('default_parameter'));
  return positional.some((hasDefault, index) => !hasDefault && positional[index - 1]);
}

function hasLatePositional(parts: SyntaxNode[]): boolean {
  const first = parts.findIndex(({ type }) => type === 'keyword_argument');
  const mayFollow = /^(?:keyword_argument|line_continuation)$/;
  const isStarred = ({ source, start }: SyntaxNode) => source[start] === '*';
  return (
    first >= 0 && parts.slice(first).some((part) => !mayFollow.test(part.type) && !isStarred(part))
  );
}

function placeWithin({ type, field, parent }: SyntaxNode, place: Place): Place {
  if (type === 'function_definition' || type === 'lambda')
    return { isInFunction: true, isInLoop: false };
  if (type === 'class_definition') return { isInFunction: false, isInLoop: false };
  const isLoop = parent?.type === 'for_statement' || parent?.type === 'while_statement';
  return isLoop && field === 'body' ? { ...place, isInLoop: true } : place;
}

/** The statements of a block, or the clauses of a statement, that do not line up with the first. */
function misaligned(node: SyntaxNode): SyntaxNode[] {
  const isBlock = node.type === 'block' || node.type === 'module';
  if (!isBlock && !node.type.endsWith('_statement')) return [];
  const lines = isBlock
    ? node.parts.filter(({ type }) => type !== 'line_continuation')
    : [node, ...node.parts.filter(({ type }) => CLAUSES.includes(type))];
  const expected = node.type === 'module' ? '' : lines[0] && indentationOf(lines[0]);
  return lines.filter((line) => {
    const indentation = indentationOf(line);
    return expected !== undefined && indentation !== undefined && indentation !== expected;
  });
}

/** Undefined for a statement that does not begin its line. */
function indentationOf({ source, start }: SyntaxNode): string | undefined {
  let from = start;
  while (source[from - 1] === ' ' || source[from - 1] === '\t') from--;
  const beginsLine = from === 0 || (source[from - 1] === '\n' && source[from - 2] !== '\\');
  return beginsLine ? source.slice(from, start) : undefined;
}
