/** A quote or list item. Its marker is written with its first block, so an empty one leaves no trace. */
interface Container {
  marker: string;
  indent: string;
  label?: string;
  started: boolean;
  /** Its first line may follow the line before with no blank line between. */
  tight: boolean;
}

/** Writes blocks of Markdown in order, inside quotes and list items, and knows the offset of each. */
export class Blocks {
  markdown = "";
  /** A rule is to part the next block from the last. It is written only if a block does follow. */
  ruleDue = false;
  private readonly containers: Container[] = [];

  get depth(): number {
    return this.containers.length;
  }

  /** Whether the innermost container is a list item. */
  get inItem(): boolean {
    return this.containers.at(-1)?.indent.trim() === "";
  }

  openQuote(): void {
    this.containers.push({ marker: "> ", indent: "> ", started: false, tight: false });
  }

  /** `label` is text that the item starts with, such as "b. ". */
  openItem(marker: string, tight: boolean, label = ""): void {
    this.containers.push({ marker, indent: " ".repeat(marker.length), started: false, tight, label });
  }

  /** Closes the innermost container, and tells whether anything was written in it. */
  close(): boolean {
    return this.containers.pop()?.started ?? false;
  }

  /** Writes a block and returns the offset of its first line. */
  write(block: string): number {
    let firstPrefix = "";
    let prefix = "";
    let gap: string | undefined;
    for (const container of this.containers) {
      if (!container.started) gap ??= container.tight ? "\n" : `\n${prefix.trimEnd()}\n`;
      firstPrefix += container.started ? container.indent : container.marker;
      prefix += container.indent;
      if (container.label && !container.started) {
        // Only a paragraph can go on after the label.
        const goesOn = container === this.containers.at(-1) && !/^(?:```|[#|])/.test(block);
        firstPrefix += goesOn
          ? container.label
          : `${container.label.trimEnd()}\n${prefix.trimEnd()}\n${prefix}`;
      }
      container.started = true;
    }
    if (this.ruleDue) this.markdown += "\n\n---";
    this.ruleDue = false;
    if (this.markdown) this.markdown += gap ?? `\n${prefix.trimEnd()}\n`;
    const start = this.markdown.length;
    this.markdown += firstPrefix + (prefix ? indent(block, prefix) : block);
    return start;
  }
}

function indent(block: string, prefix: string): string {
  if (!block.includes("\n")) return block;
  const blank = prefix.trimEnd();
  return block
    .split("\n")
    .map((line, at) => (at === 0 ? line : line ? prefix + line : blank))
    .join("\n");
}
