/** A node of a syntax tree, copied out of WebAssembly's memory. */
export class SyntaxNode {
  readonly children: SyntaxNode[] = [];
  type = '';
  /** Its role in its parent, such as `name` or `body`. */
  field: string | null = null;
  /** False for punctuation and keywords. */
  isNamed = true;
  /** The parser supplied it, to get past an error. */
  isMissing = false;
  start = 0;
  end = 0;

  constructor(
    readonly source: string,
    readonly parent: SyntaxNode | undefined,
  ) {}

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  /** Its children, less punctuation and comments. */
  get parts(): SyntaxNode[] {
    return this.children.filter(({ isNamed, type }) => isNamed && !type.endsWith('comment'));
  }

  child(field: string): SyntaxNode | undefined {
    return this.children.find((child) => child.field === field);
  }

  childOfType(type: string): SyntaxNode | undefined {
    return this.children.find((child) => child.type === type);
  }

  *ancestors(): Generator<SyntaxNode> {
    for (let node = this.parent; node; node = node.parent) yield node;
  }
}

/**
 * Visits nodes in source order, with no recursion, so that no depth overflows the stack. What
 * `visit` returns is the state for that node's children; undefined skips them.
 */
export function walk<State>(
  root: SyntaxNode,
  initial: State,
  visit: (node: SyntaxNode, state: State) => State | undefined,
): void {
  const pending: [SyntaxNode, State][] = [[root, initial]];
  for (let next; (next = pending.pop());) {
    const [node, state] = next;
    const inner = visit(node, state);
    if (inner === undefined) continue;
    for (const child of node.children.toReversed()) pending.push([child, inner]);
  }
}

export function descendants(root: SyntaxNode): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  walk(root, nodes, (node) => (nodes.push(node) ? nodes : undefined));
  return nodes;
}
