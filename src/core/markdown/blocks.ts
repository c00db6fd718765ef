/** Cuts a twin into blocks. It reads only the Markdown that sitehand writes, so it needs no full parser. */

export interface Block {
  kind: "heading" | "text" | "code" | "row";
  /** Where its lines start and end in the twin, with their indents and their marks of quotes and lists. */
  start: number;
  end: number;
  /** Its lines without those marks. Of code, the lines between the fences. */
  lines: string[];
  /** The first block of the list item that it is in, which may be this block itself. */
  item?: Block;
  /** For a table's row, the header. The header's own block takes in the line of dashes below it. */
  header?: Block;
}

const CONTAINER_MARKS = /^(?:[ >]|(?:-|\d+\.) )*/;
const ITEM_MARK = /(?:-|\d+\.) [ >]*$/;
const TABLE_DASHES = /^\|(?: ?:?-+:? ?\|)+$/;

export function blocksOf(markdown: string): Block[] {
  const blocks: Block[] = [];
  /** The list items that are open, and the column at which the text of each starts. */
  let items: { first: Block; column: number }[] = [];
  let open: Block | undefined;
  let fence: { mark: string; column: number } | undefined;
  let end = -1;
  for (const whole of markdown.split("\n")) {
    const start = end + 1;
    end = start + whole.length;
    if (open && fence) {
      const line = whole.slice(fence.column);
      open.end = end;
      if (line === fence.mark) open = fence = undefined;
      else open.lines.push(line);
      continue;
    }
    const marks = CONTAINER_MARKS.exec(whole)?.[0] ?? "";
    const line = whole.slice(marks.length);
    const itemAt = marks.search(ITEM_MARK);
    if (!line) open = undefined;
    else if (open && TABLE_DASHES.test(line)) Object.assign(open, { kind: "row", header: open, end });
    else if (open?.kind === "text" && itemAt < 0) {
      open.lines.push(line);
      open.end = end;
    } else {
      const mark = /^`{3,}(?=[^`]*$)/.exec(line)?.[0];
      const header = itemAt < 0 ? open?.header : undefined;
      const kind = mark ? "code" : header ? "row" : /^#{1,6}(?: |$)/.test(line) ? "heading" : "text";
      open = { kind, start, end, lines: mark ? [] : [line], header };
      fence = mark ? { mark, column: marks.length } : undefined;
      items = items.filter(({ column }) => column <= (itemAt < 0 ? marks.length : itemAt));
      if (itemAt >= 0) items.push({ first: open, column: marks.indexOf(" ", itemAt) + 1 });
      open.item = items.at(-1)?.first;
      blocks.push(open);
    }
  }
  return blocks;
}
