import type { IssueKind } from '../parsing/remark.js';
import type { SyntaxNode } from '../parsing/syntax-node.js';

export interface Definition {
  /** Undefined for a function with no name. */
  name: string | undefined;
  /** The variable that holds a function which has a name of its own too. */
  alias?: string | undefined;
  /** The class of a method that is defined outside it. */
  owner?: string | undefined;
  /** What a method calls its object, where the language has no keyword for it. */
  receiver?: string | undefined;
  /** How many arguments it takes, in a language with overloads. */
  arity?: { least: number; most: number };
}

export interface Call {
  /** Such as `os.system`, or `a.b().c`. */
  callee: string;
  arguments: SyntaxNode[];
}

export interface Import {
  module: string;
  /** The full name behind each name that it brings in. */
  names?: [local: string, full: string][];
  /** Whether it brings in every name of the module. */
  isWildcard?: boolean;
}

type ByNodeType<Result> = Record<string, (node: SyntaxNode) => Result>;

/** What the nodes of one language's grammar mean. */
export interface Profile {
  /** Each gives how many loops the node is. */
  loops: ByNodeType<number>;
  /** Each gives the name, `''` for a class with none, or undefined for a mere mention. */
  classes: ByNodeType<string | undefined>;
  functions: ByNodeType<Definition | undefined>;
  calls: ByNodeType<Call>;
  imports: ByNodeType<Import[]>;
  /** Each gives the variable that is set and the name of its value. */
  aliases?: ByNodeType<[local: string, full: string][]>;
  /** Whether `run()` within a class can mean its method. */
  hasImplicitThis: boolean;
  /** The issue in calling something, by its full name. */
  riskOf(callee: string, call: Call): IssueKind | undefined;
  rules: ByNodeType<IssueKind | undefined>;
}

/** The same reader for several types of node, which are parted by spaces. */
export function each<Result>(
  types: string,
  read: (node: SyntaxNode) => Result,
): ByNodeType<Result> {
  return Object.fromEntries(types.split(/\s+/).map((type) => [type, read]));
}

export function nameOf(node: SyntaxNode): string | undefined {
  return node.child('name')?.text;
}

export function unquoted(node: SyntaxNode | undefined): string {
  return node?.text.slice(1, -1) ?? '';
}
