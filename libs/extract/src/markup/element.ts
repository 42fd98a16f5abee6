export type Attributes = Record<string, string | undefined>;

/** An element of XML or HTML. Its name and those of its attributes have no prefixes. */
export interface Element {
  name: string;
  attributes: Attributes;
  children: Node[];
  /** From 1, where its parser counts lines. */
  line?: number;
  /** Its end tag was missing. */
  isUnclosed?: boolean;
}

export type Node = Element | string;

export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

export function elementsIn(parent: Element | undefined, name?: string): Element[] {
  return (parent?.children ?? []).filter(
    (node): node is Element =>
      typeof node !== 'string' && (name === undefined || node.name === name),
  );
}

/** The first element down a path of names. */
export function childAt(parent: Element | undefined, ...path: string[]): Element | undefined {
  const childNamed = (owner: Element | undefined, name: string) =>
    owner?.children.find((node): node is Element => typeof node !== 'string' && node.name === name);
  return path.reduce(childNamed, parent);
}

/** The outermost elements with one of these names, at any depth. */
export function descendantsOf(parent: Element | undefined, ...names: string[]): Element[] {
  return elementsIn(parent).flatMap((element) =>
    names.includes(element.name) ? [element] : descendantsOf(element, ...names),
  );
}

export function textIn(node: Node | undefined): string {
  return typeof node === 'string' ? node : (node?.children.map(textIn).join('') ?? '');
}

/** The trimmed text of the first element down a path of names. */
export function fieldOf(parent: Element | undefined, ...path: string[]): string {
  return textIn(childAt(parent, ...path)).trim();
}

/** The HTML that an element of XML holds, whether it was escaped or written straight in. */
export function markupIn({ children }: Element): string {
  const written = children.map((node) => {
    if (typeof node === 'string') return node;
    const attributes = Object.entries(node.attributes).map(
      ([name, value = '']) => ` ${name}="${value.replaceAll('"', '&quot;')}"`,
    );
    return `<${node.name}${attributes.join('')}>${markupIn(node)}</${node.name}>`;
  });
  return written.join('');
}
