import { isInputError, LIMITS } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import { unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import type { OpenFile } from './source-file.js';

export type Attributes = Record<string, string | undefined>;

export interface PartVisitor {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what the element held since its last child. */
  close?(name: string, text: string): void;
}

const CHUNK_BYTES = 1 << 20;

/** The XML parts of a zipped Office file. */
export class OfficePackage {
  private readonly parts: Record<string, Uint8Array | undefined>;

  constructor(readonly file: OpenFile) {
    let unzipped = 0;
    const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      unzipped += originalSize;
      if (unzipped <= LIMITS.unzippedBytes) return true;
      throw file.fault(`unzips to over the limit of ${LIMITS.unzippedBytes / 2 ** 20} MiB`);
    };
    this.parts = this.guarded(() => unzipSync(file.bytes, { filter }));
  }

  has(path: string): boolean {
    return this.parts[path] !== undefined;
  }

  /** Walks one part, if it is there. Element names come without their prefixes. */
  walk(path: string, visitor: PartVisitor): void {
    const bytes = this.parts[path];
    if (!bytes) return;
    const parser = new SaxesParser();
    let text = '';
    parser.on('opentag', ({ name, attributes }) => {
      text = '';
      visitor.open?.(localName(name), attributes);
    });
    parser.on('text', (chunk) => (text += chunk));
    parser.on('cdata', (chunk) => (text += chunk));
    parser.on('closetag', ({ name }) => visitor.close?.(localName(name), text));
    this.guarded(() => {
      const decoder = new TextDecoder();
      for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
        parser.write(decoder.decode(bytes.subarray(start, start + CHUNK_BYTES), { stream: true }));
      }
      parser.close();
    });
  }

  private guarded<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      if (isInputError(error)) throw error;
      throw this.file.fault(`is damaged or cut short (${errorMessage(error)}); save it again`);
    }
  }
}

export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
