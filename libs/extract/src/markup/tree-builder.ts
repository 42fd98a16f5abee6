import { InputError } from '@quaestio/contracts';
import { type Attributes, type Element, localName } from './element.js';

/** Sees each element as it closes. One that it takes is left out of the tree, to save memory. */
export type Taker = (element: Element, parent: Element) => boolean;

const DEEPEST = 200;
const MOST_ELEMENTS = 2_000_000;

/** Builds a tree from a parser's events. */
export class TreeBuilder {
  readonly root: Element = { name: '', attributes: {}, children: [] };
  /** Each open element, with the number of elements that were held before it. */
  private readonly path: { element: Element; heldBefore: number }[] = [];
  private held = 0;
  private levelsTooDeep = 0;

  constructor(private readonly take?: Taker) {}

  open(name: string, written: Attributes, line?: number): void {
    if (this.held >= MOST_ELEMENTS) {
      throw new InputError('file', `has a part of over ${MOST_ELEMENTS} elements, the limit`);
    }
    const attributes = withoutPrefixes(written);
    // Readers recurse, so what lies deeper is flattened, under a name that none of them knows.
    const isTooDeep = this.path.length >= DEEPEST;
    const known = isTooDeep ? 'nesting too deep' : localName(name);
    const element: Element = { name: known, attributes, children: [], line };
    this.current.children.push(element);
    if (isTooDeep) this.levelsTooDeep++;
    else this.path.push({ element, heldBefore: this.held });
    this.held++;
  }

  write(text: string): void {
    const { children } = this.current;
    const last = children.at(-1);
    if (typeof last === 'string') children[children.length - 1] = last + text;
    else children.push(text);
  }

  close(isUnclosed = false): void {
    if (this.levelsTooDeep > 0) {
      this.levelsTooDeep--;
      return;
    }
    const closed = this.path.pop();
    if (!closed) return;
    if (isUnclosed) closed.element.isUnclosed = true;
    if (!this.take?.(closed.element, this.current)) return;
    this.current.children.pop();
    this.held = closed.heldBefore;
  }

  private get current(): Element {
    return this.path.at(-1)?.element ?? this.root;
  }
}

function withoutPrefixes(written: Attributes): Attributes {
  const names = Object.keys(written);
  if (!names.some((name) => name.includes(':') || name === 'xmlns')) return written;
  const attributes: Attributes = {};
  for (const name of names) {
    if (!name.startsWith('xmlns')) attributes[localName(name)] = written[name];
  }
  return attributes;
}
