/** Unsigned integers below 2³¹, seven bits a byte, low bits first. */

export class ByteWriter {
  bytes = new Uint8Array(1024);
  length = 0;

  varint(value: number): void {
    this.#reserve(5);
    let rest = value;
    for (; rest > 0x7f; rest >>>= 7) this.bytes[this.length++] = rest | 0x80;
    this.bytes[this.length++] = rest;
  }

  /** Writes `bytes` behind their length. */
  block(bytes: Uint8Array): void {
    this.varint(bytes.length);
    this.#reserve(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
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

  block(): Uint8Array {
    const length = this.varint();
    this.offset += length;
    if (this.offset > this.#bytes.length) throw new RangeError("The data ends inside a block.");
    return this.#bytes.subarray(this.offset - length, this.offset);
  }
}
