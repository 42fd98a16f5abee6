import { posix } from 'node:path';
import { SaxesParser } from 'saxes';
import { type Attributes, type Element, elementsIn, localName } from '../markup/element.js';
import { type Taker, TreeBuilder } from '../markup/tree-builder.js';
import { Archive } from './archive.js';

export interface PartVisitor {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what the element held since its last child. */
  close?(name: string, text: string): void;
}

const CHUNK_BYTES = 1 << 20;

/** The XML parts of a zipped Office file. */
export class OfficePackage extends Archive {
  /** Walks one part, if it is there. Element names come without their prefixes. */
  walk(path: string, visitor: PartVisitor): void {
    const parser = new SaxesParser();
    let text = '';
    parser.on('opentag', ({ name, attributes }) => {
      text = '';
      visitor.open?.(localName(name), attributes);
    });
    parser.on('text', (chunk) => (text += chunk));
    parser.on('cdata', (chunk) => (text += chunk));
    parser.on('closetag', ({ name }) => visitor.close?.(localName(name), text));
    this.parse(path, parser);
  }

  /** A part's outermost element, if the part is there. */
  tree(path: string, take?: Taker): Element | undefined {
    const parser = new SaxesParser();
    const builder = new TreeBuilder(take);
    parser.on('opentag', ({ name, attributes }) => builder.open(name, attributes));
    parser.on('text', (chunk) => builder.write(chunk));
    parser.on('cdata', (chunk) => builder.write(chunk));
    parser.on('closetag', () => builder.close());
    this.parse(path, parser);
    return elementsIn(builder.root)[0];
  }

  /** The paths of the parts that one refers to, by id and by kind, such as "styles". */
  relations(path: string): Map<string | undefined, string> {
    const { dir, base } = posix.parse(path);
    const listed = elementsIn(this.tree(posix.join(dir, '_rels', `${base}.rels`)));
    return new Map(
      listed.flatMap(({ attributes: { Id, Type = '', Target = '' } }) => {
        const target = posix.resolve('/', dir, Target).slice(1);
        return [Id, posix.basename(Type)].map((key) => [key, target] as const);
      }),
    );
  }

  private parse(path: string, parser: SaxesParser): void {
    const bytes = this.read(path);
    if (!bytes) return;
    this.guarded(() => {
      const decoder = new TextDecoder();
      for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
        parser.write(decoder.decode(bytes.subarray(start, start + CHUNK_BYTES), { stream: true }));
      }
      parser.close();
    });
  }
}
