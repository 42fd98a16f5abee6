import { posix } from 'node:path';
import { SaxesParser } from 'saxes';
import { type Element, elementsIn } from '../markup/element.js';
import { type Taker, TreeBuilder } from '../markup/tree-builder.js';
import { Archive } from './archive.js';

const CHUNK_BYTES = 1 << 20;

/** The XML parts of a zipped Office file. */
export class OfficePackage extends Archive {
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
