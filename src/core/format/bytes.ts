/** Numbers as bytes. A varint is an unsigned integer below 2³¹, with seven bits in each byte, low bits first. */

export class ByteWriter {
  bytes = new Uint8Array(1024);
  length = 0;

  varint(value: number): void {
    this.#reserve(5);
    let rest = value;
    for (; rest > 0x7f; rest >>>= 7) this.bytes[this.length++] = rest | 0x80;
    this.bytes[this.length++] = rest;
  }

  byte(value: number): void {
    this.#reserve(1);
    this.bytes[this.length++] = value;
  }

  /** A hash, in four bytes. */
  int32(value: number): void {
    this.#reserve(4);
    for (let shift = 0; shift < 32; shift += 8) this.bytes[this.length++] = value >> shift;
  }

  /** Copies a range of `bytes`. Most ranges are a few bytes long, and a loop is faster for those than a view. */
  append(bytes: Uint8Array, start: number, end: number): void {
    this.#reserve(end - start);
    for (let at = start; at < end; at++) this.bytes[this.length++] = bytes[at] ?? 0;
  }

  /** Writes what another writer holds, behind its length. */
  block({ bytes, length }: ByteWriter): void {
    this.varint(length);
    this.append(bytes, 0, length);
  }

  /** What was written so far. The view is good until the next write. */
  view(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  #reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const grown = new Uint8Array(2 * (this.length + count));
    grown.set(this.view());
    this.bytes = grown;
  }
}

export class ByteReader {
  readonly #bytes: Uint8Array;
  offset = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get done(): boolean {
    return this.offset >= this.#bytes.length;
  }

  varint(): number {
    let value = 0;
    for (let shift = 0; shift < 32; shift += 7) {
      const byte = this.#bytes[this.offset++];
      if (byte === undefined) break;
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value >>> 0;
    }
    throw new RangeError("The data ends inside a number.");
  }

  byte(): number {
    const byte = this.#bytes[this.offset++];
    if (byte === undefined) throw new RangeError("The data ends inside a number.");
    return byte;
  }

  int32(): number {
    return this.byte() | (this.byte() << 8) | (this.byte() << 16) | (this.byte() << 24);
  }

  block(): Uint8Array {
    const length = this.varint();
    this.offset += length;
    if (this.offset > this.#bytes.length) throw new RangeError("The data ends inside a block.");
    return this.#bytes.subarray(this.offset - length, this.offset);
  }
}
