import { randomUUID } from 'node:crypto';
import { openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileError } from '../input/read-file.js';

/** A run that stays under this never touches the disk. */
const HELD_BYTES = 2 ** 23;
const BLOCK_BYTES = 2 ** 13;
const LENGTH_BYTES = 4;

/** Texts that are kept out of the heap: the newest in one buffer, and the rest in a temporary file. */
class Spill {
  private newest = Buffer.alloc(0);
  private used = 0;
  private written = 0;
  private file: number | undefined;
  /** What was last read from the file. */
  private block = Buffer.alloc(0);
  private blockStart = 0;
  private blockEnd = 0;

  /** Gives the address of the text. */
  put(text: string): number {
    const bytes = LENGTH_BYTES + Buffer.byteLength(text);
    if (this.used + bytes > this.newest.length) this.makeRoom(bytes);
    const start = this.used;
    this.newest.writeUInt32LE(bytes - LENGTH_BYTES, start);
    this.newest.write(text, start + LENGTH_BYTES);
    this.used += bytes;
    return this.written + start;
  }

  get(address: number): string {
    if (address >= this.written) return textAt(this.newest, address - this.written);
    // Texts are mostly read in the order in which they were written.
    if (!this.isInBlock(address, LENGTH_BYTES)) this.readBlock(address, BLOCK_BYTES);
    const bytes = LENGTH_BYTES + this.block.readUInt32LE(address - this.blockStart);
    if (!this.isInBlock(address, bytes)) this.readBlock(address, Math.max(bytes, BLOCK_BYTES));
    return textAt(this.block, address - this.blockStart);
  }

  private isInBlock(address: number, bytes: number): boolean {
    return address >= this.blockStart && address + bytes <= this.blockEnd;
  }

  private readBlock(address: number, bytes: number): void {
    if (bytes > this.block.length) this.block = Buffer.allocUnsafe(bytes);
    this.blockStart = address;
    this.blockEnd = address + readSync(this.file as number, this.block, 0, bytes, address);
  }

  private makeRoom(bytes: number): void {
    try {
      if (this.used > 0)
        writeFileSync((this.file ??= namelessFile()), this.newest.subarray(0, this.used));
    } catch (error) {
      throw fileError(`the temporary folder ${tmpdir()}`, error);
    }
    this.written += this.used;
    this.used = 0;
    if (bytes > this.newest.length) this.newest = Buffer.allocUnsafe(Math.max(bytes, HELD_BYTES));
  }
}

function textAt(buffer: Buffer, start: number): string {
  const from = start + LENGTH_BYTES;
  return buffer.toString('utf8', from, from + buffer.readUInt32LE(start));
}

/** It goes when the process does, however that ends. */
function namelessFile(): number {
  const path = join(tmpdir(), `quaestio-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}

export const spill = new Spill();
