import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeError } from "../folder/writer.ts";

/** Where a value lies in the spool. */
export interface Spooled<T> {
  offset: number;
  length: number;
  /** Never set: it only carries the type. */
  value?: T;
}

/** What a thread needs in order to use a spool. */
export interface SpoolHandle {
  fd: number;
  end: BigInt64Array;
}

/**
 * A scratch file that all threads append to, so that memory does not grow with the site's text. It has no name
 * once it is open, so nothing is left of it however the build ends.
 */
export class Spool {
  readonly handle: SpoolHandle;

  constructor(handle: SpoolHandle) {
    this.handle = handle;
  }

  static create(): Spool {
    const path = join(tmpdir(), `sitehand-${randomUUID()}`);
    const fd = withScratchErrors(() => openSync(path, "wx+", 0o600));
    unlinkSync(path);
    return new Spool({ fd, end: new BigInt64Array(new SharedArrayBuffer(8)) });
  }

  /** Stores a value as JSON. */
  put<T>(value: T): Spooled<T> {
    return this.putBytes(Buffer.from(JSON.stringify(value))) as Spooled<never>;
  }

  get<T>(place: Spooled<T>): T {
    return JSON.parse(this.getBytes(place).toString());
  }

  putBytes(bytes: Uint8Array): Spooled<Uint8Array> {
    const { length } = bytes;
    const offset = Number(Atomics.add(this.handle.end, 0, BigInt(length)));
    withScratchErrors(() => {
      for (let done = 0; done < length; )
        done += writeSync(this.handle.fd, bytes, done, length - done, offset + done);
    });
    return { offset, length };
  }

  getBytes(place: Spooled<unknown>): Buffer {
    const bytes = Buffer.allocUnsafe(place.length);
    this.readInto(bytes, place);
    return bytes;
  }

  readInto(bytes: Uint8Array, { offset, length }: Spooled<unknown>): void {
    readSync(this.handle.fd, bytes, 0, length, offset);
  }

  close(): void {
    closeSync(this.handle.fd);
  }
}

function withScratchErrors<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw writeError(`a scratch file in ${tmpdir()}`, error);
  }
}
