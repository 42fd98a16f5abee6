import { isInputError, LIMITS } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import AdmZip from 'adm-zip';
import { decompress } from 'fzstd';
import type { OpenFile } from './source-file.js';

/** The method that Inspect writes with, which adm-zip lacks. */
const ZSTANDARD = 93;

/** A ZIP archive whose entries are inflated when they are asked for, up to a limit on them all. */
export class Archive {
  private readonly entries = new Map<string, AdmZip.IZipEntry>();
  private unzipped = 0;

  /** A reader that lets each entry go before the next may have the limit on `each`. */
  constructor(
    readonly file: OpenFile,
    private readonly limitOn: 'all' | 'each' = 'all',
  ) {
    const { buffer, byteOffset, length } = file.bytes;
    this.guarded(() => {
      const zip = new AdmZip(Buffer.from(buffer, byteOffset, length), { noSort: true });
      for (const entry of zip.getEntries()) this.entries.set(comparable(entry.entryName), entry);
    });
  }

  /** In lower case, and in the archive's order. */
  get paths(): string[] {
    return [...this.entries.keys()];
  }

  has(path: string): boolean {
    return this.entries.has(comparable(path));
  }

  /** The library stops at an entry's declared size, so a false one cannot pass the limit. */
  read(path: string): Uint8Array | undefined {
    const entry = this.entries.get(comparable(path));
    if (!entry) return undefined;
    const { size, method } = entry.header;
    this.unzipped = size + (this.limitOn === 'all' ? this.unzipped : 0);
    if (this.unzipped > LIMITS.unzippedBytes) {
      throw this.file.fault(`unzips to over the limit of ${LIMITS.unzippedBytes / 2 ** 20} MiB`);
    }
    return this.guarded(() =>
      method === ZSTANDARD
        ? decompress(entry.getCompressedData(), new Uint8Array(size))
        : entry.getData(),
    );
  }

  guarded<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      if (isInputError(error)) throw error;
      const isTooLarge = (error as { code?: string }).code === 'ERR_BUFFER_TOO_LARGE';
      const cause = isTooLarge ? 'it unzips to more than it declares' : errorMessage(error);
      throw this.file.fault(`is damaged or cut short (${cause}); save it again`);
    }
  }
}

function comparable(path: string): string {
  return path.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();
}
