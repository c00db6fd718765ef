import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeError } from "../files/write-error.ts";

/** Where some bytes lie in a file. */
export interface Extent {
  offset: number;
  length: number;
}

/** Named parts that lie one after another, and can each be read alone. */
export interface StoredRecord extends Extent {
  /** The length of each part, in order. */
  parts: Record<string, number>;
}

/** A kind of value that a record can hold, and how it becomes bytes. Each stage defines the parts that it needs. */
export interface RecordPart<T> {
  name: string;
  encode(value: T): Uint8Array;
  decode(bytes: Buffer): T;
}

/** A part's name and its bytes, ready to be stored. */
export type EncodedPart = [name: string, bytes: Uint8Array];

export function bytesPart(name: string): RecordPart<Buffer> {
  return { name, encode: (bytes) => bytes, decode: (bytes) => bytes };
}

export function textPart(name: string): RecordPart<string> {
  return { name, encode: (text) => Buffer.from(text), decode: String };
}

export function jsonPart<T>(name: string): RecordPart<T> {
  return {
    name,
    encode: (value) => Buffer.from(JSON.stringify(value)),
    decode: (bytes) => JSON.parse(String(bytes)),
  };
}

export function encodePart<T>(part: RecordPart<T>, value: T): EncodedPart {
  return [part.name, part.encode(value)];
}

/** What another thread needs in order to use the same store. */
export interface StoreHandle {
  fd: number;
  /** One number in shared memory: how many bytes have been given out. */
  size: BigInt64Array;
}

/**
 * A temporary file that all threads append to, so that memory does not grow with the site's text. The file is
 * deleted as soon as it is open, so nothing is left of it however the build ends.
 */
export class Store {
  readonly handle: StoreHandle;

  constructor(handle: StoreHandle) {
    this.handle = handle;
  }

  static create(): Store {
    const path = join(tmpdir(), `sitehand-${randomUUID()}`);
    const fd = explainingErrors(() => openSync(path, "wx+", 0o600));
    unlinkSync(path);
    return new Store({ fd, size: new BigInt64Array(new SharedArrayBuffer(8)) });
  }

  putBytes(bytes: Uint8Array): Extent {
    const { length } = bytes;
    const offset = Number(Atomics.add(this.handle.size, 0, BigInt(length)));
    explainingErrors(() => {
      for (let done = 0; done < length; )
        done += writeSync(this.handle.fd, bytes, done, length - done, offset + done);
    });
    return { offset, length };
  }

  getBytes(extent: Extent): Buffer {
    return readExtent(this.handle.fd, extent);
  }

  /** Reads one part of a record. */
  get<T>(record: StoredRecord, part: RecordPart<T>): T {
    let { offset } = record;
    for (const [name, length] of Object.entries(record.parts)) {
      if (name === part.name) return part.decode(this.getBytes({ offset, length }));
      offset += length;
    }
    throw new Error(`The record has no part named ${part.name}.`);
  }

  close(): void {
    closeSync(this.handle.fd);
  }
}

/** Reads bytes into memory of their own, so that a typed array can view them. A short file gives fewer. */
export function readExtent(fd: number, { offset, length }: Extent): Buffer {
  const bytes = Buffer.allocUnsafeSlow(length);
  return bytes.subarray(0, readSync(fd, bytes, 0, length, offset));
}

function explainingErrors<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw writeError(`a temporary file in ${tmpdir()}`, error);
  }
}
