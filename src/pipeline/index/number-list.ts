/** A growing list of 32-bit integers, outside the garbage collector's heap. */
export class NumberList {
  /** Good until the list next grows. Past `length` it holds zeros, or what `length` was set back over. */
  items = new Int32Array(256);
  length = 0;

  push(value: number): void {
    if (this.length === this.items.length) this.reserve(this.length + 1);
    this.items[this.length++] = value;
  }

  /** Makes room in `items` for at least `count` numbers. */
  reserve(count: number): void {
    if (count <= this.items.length) return;
    const grown = new Int32Array(2 * count);
    grown.set(this.items);
    this.items = grown;
  }

  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}
