/** A number that JavaScript would write differently, such as `1790123456789012345`, `1.10` or `01234`. */
export class WrittenNumber {
  readonly #source: string;

  private constructor(source: string) {
    this.#source = source;
  }

  static of(source: string): number | WrittenNumber {
    return String(Number(source)) === source ? Number(source) : new WrittenNumber(source);
  }

  toString(): string {
    return this.#source;
  }

  /** With this, the YAML parser takes it for a key by its text. */
  get [Symbol.toStringTag](): string {
    return "WrittenNumber";
  }
}

const MAY_CHANGE_A_NUMBER = /[:,[]\s*-?(?:[\d.]{16}|\d+\.\d*0(?!\d)|[\d.]+[eE])/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** `JSON.parse`, with each number as it is written. Node 20 does not tell a reviver that, so a marked string carries it. */
export function parseJsonExactly(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (!MAY_CHANGE_A_NUMBER.test(text)) return value;
  const marked = text.replace(STRING_OR_NUMBER, (token) =>
    token.startsWith('"') || String(Number(token)) === token ? token : `"\\u0000${token}"`,
  );
  return JSON.parse(marked, (_, inner) =>
    typeof inner === "string" && inner.startsWith("\0") ? WrittenNumber.of(inner.slice(1)) : inner,
  );
}
