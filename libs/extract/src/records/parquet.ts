import { LIMITS } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import { parquetMetadata, parquetReadObjects } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import type { OpenFile } from '../files/source-file.js';
import type { PlacedValue } from '../json/json-values.js';

/** A Parquet file's rows as JSON would give them, a row group at a time. */
export async function* parquetRecords(file: OpenFile): AsyncGenerator<Iterable<PlacedValue>> {
  const { buffer, byteOffset, byteLength } = file.bytes;
  const content = buffer.slice(byteOffset, byteOffset + byteLength) as ArrayBuffer;
  const metadata = await guarded(file, () => parquetMetadata(content));
  let rowStart = 0;
  for (const { num_rows, total_byte_size } of metadata.row_groups) {
    if (total_byte_size > LIMITS.unzippedBytes)
      throw file.fault(`has a row group over the limit of ${LIMITS.unzippedBytes / 2 ** 20} MiB`);
    const range = { rowStart, rowEnd: rowStart + Number(num_rows) };
    const rows = await guarded(file, () =>
      parquetReadObjects({ file: content, metadata, compressors, ...range }),
    );
    yield placed(rows, rowStart);
    rowStart = range.rowEnd;
  }
}

function* placed(rows: readonly unknown[], before: number): Generator<PlacedValue> {
  for (const [index, row] of rows.entries())
    yield { value: asJson(row), place: `row ${before + index + 1}` };
}

function asJson(value: unknown): unknown {
  if (typeof value === 'bigint')
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === 'number') return Number.isFinite(value) ? value : null;
  if (value instanceof Date) return value.toJSON();
  if (Array.isArray(value)) return value.map(asJson);
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, asJson(member)]));
}

async function guarded<Result>(file: OpenFile, read: () => Result): Promise<Awaited<Result>> {
  try {
    return await read();
  } catch (error) {
    throw file.fault(
      `is damaged or cut short, or is Parquet of a kind that is not read (${errorMessage(error)})`,
    );
  }
}
