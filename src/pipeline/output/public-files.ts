import { isFreePath, type Ledger } from "../folder/ledger.ts";
import type { Writer, Written } from "../folder/writer.ts";

/** Writes site-wide files such as `llms.txt`, and never over one of the owner's. */
export class PublicFiles {
  readonly written: Written[] = [];
  /** The paths that were wanted, and are the owner's. */
  readonly kept: string[] = [];
  readonly #writer: Writer;
  readonly #ledger: Ledger;

  constructor(writer: Writer, ledger: Ledger) {
    this.#writer = writer;
    this.#ledger = ledger;
  }

  /** Whether `write` would write. A file that holds just this `content` is taken as ours. */
  isFree(path: string, content: Uint8Array | string): boolean {
    return isFreePath(this.#writer.dir, path, this.#ledger, () => content);
  }

  write(path: string, content: Uint8Array | string): void {
    if (this.isFree(path, content)) this.written.push(this.#writer.public(path, content));
    else this.kept.push(path);
  }

  /** `${stem}${extension}` or, if the owner has a file of that name, the first numbered one that is free. */
  freeName(stem: string, extension: string, content: () => Uint8Array | string): string {
    const isFree = (path: string): boolean => isFreePath(this.#writer.dir, path, this.#ledger, content);
    let name = stem + extension;
    for (let number = 2; !isFree(name); number++) name = `${stem}_${number}${extension}`;
    return name;
  }
}
