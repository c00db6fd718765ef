import { HAS_CODE_BLOCK, HAS_ENTRY, HAS_HEADING, HAS_TABLE } from "../html/marks.ts";
import type { Node } from "../html/node.ts";
import { BLOCK } from "../html/tags.ts";
import { childElements } from "../html/walk.ts";
import { isGutter } from "./code.ts";
import type { Lines } from "./paragraph.ts";
import type { MarkdownWriter } from "./writer.ts";

/** Merged cells may add this many empty ones for each real cell; past that, spans are ignored. */
const PADDING_PER_CELL = 16;

interface Row {
  node: Node;
  cells: Node[];
}

export function table(node: Node, writer: MarkdownWriter): void {
  writer.endBlock();
  const parts = childElements(node);
  const rows = parts
    .flatMap((part) => (part.name === "caption" || part.name === "colgroup" ? [] : childElements(part)))
    .map((row) => ({ node: row, cells: childElements(row) }))
    .filter((row) => row.cells.length > 0);
  const gutter = rows.length === 1 && node.marks & HAS_CODE_BLOCK ? rows[0]?.cells : undefined;
  if (gutter?.length === 2 && gutter[0] && (gutter[1]?.marks ?? 0) & HAS_CODE_BLOCK && isGutter(gutter[0]))
    writer.log.drop(gutter.shift() as Node, "code-extra");

  for (const part of parts) {
    if (part.name === "caption") writer.write(part);
    else writer.noteTargets(part);
  }
  if (!writer.inFlow || isLayout(node, rows)) {
    writeLayout(rows, writer);
    return;
  }
  const { lines, texts } = writeRows(rows, writer);
  if (lines.length === 0) return;
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  const plainRow = (cells: string[]): string =>
    cells.join(" | ") + " | ".repeat(Math.min(width - cells.length, PADDING_PER_CELL));
  writer.outline.addTable(texts.map(plainRow), hasHeader(rows));
  const header = hasHeader(rows) ? (lines.shift() ?? []) : [];
  const top = [
    Array.from({ length: width }, (_, at) => header[at] ?? ""),
    new Array<string>(width).fill("---"),
  ];
  writer.block([...top, ...lines].map((line) => `| ${line.join(" | ")} |`).join("\n"));
}

/** A table that only places blocks on the page. Its cells are written one after another. */
function isLayout(node: Node, rows: Row[]): boolean {
  const role = node.attribute("role");
  if (role === "presentation" || role === "none" || node.marks & HAS_ENTRY) return true;
  if (hasHeader(rows) && rows.length > 1) return false;
  const holdsBlocks = (row: Row): boolean =>
    (row.node.marks & (HAS_HEADING | HAS_TABLE | HAS_CODE_BLOCK)) !== 0;
  const isColumn = (cell: Node): boolean => childElements(cell).some((child) => child.is(BLOCK));
  if (rows.length === 1 && rows[0]?.cells.some(isColumn)) return true;
  return rows.some(holdsBlocks) || rows.every((row) => row.cells.length < 2);
}

/** A row's cells are parted by spaces alone, so that it stays one line unless they hold blocks. */
function writeLayout(rows: Row[], writer: MarkdownWriter): void {
  for (const row of rows) {
    writer.noteTargets(row.node);
    for (const cell of row.cells) {
      writer.noteTargets(cell);
      writer.paragraph.addSpace();
      writer.children(cell);
    }
    writer.endBlock();
  }
}

function hasHeader([first]: Row[]): boolean {
  if (!first) return false;
  const [corner, ...others] = first.cells;
  const cornerFits = corner?.name === "th" || (others.length > 0 && !corner?.first);
  return first.node.parent?.name === "thead" || (cornerFits && others.every((cell) => cell.name === "th"));
}

/** Each row's cells as Markdown and as plain text. Both have empty cells where a merged cell covers the grid. */
function writeRows(rows: Row[], writer: MarkdownWriter): { lines: string[][]; texts: string[][] } {
  const lines: string[][] = [];
  const texts: string[][] = [];
  /** For each column, the first row that no cell from above covers. */
  let freeFrom: number[] = [];
  let padding = 1000 + PADDING_PER_CELL * rows.reduce((sum, row) => sum + row.cells.length, 0);
  for (const [index, row] of rows.entries()) {
    if (row.node.parent !== rows[index - 1]?.node.parent) freeFrom = [];
    writer.noteTargets(row.node);
    const line: string[] = [];
    const plainCells: string[] = [];
    for (const cell of row.cells) {
      while ((freeFrom[line.length] ?? 0) > index && padding-- > 0) line.push("");
      const { markdown, plain } = writeCell(cell, writer);
      const columns = Math.max(1, Math.min(span(cell, "colspan"), 1000, padding));
      const below = index + (span(cell, "rowspan") || rows.length);
      padding -= columns - 1;
      plainCells[line.length] = plain.replaceAll("\n", " ");
      for (let column = 0; column < columns; column++) {
        freeFrom[line.length] = below;
        line.push(column === 0 ? markdown.join("<br>").replaceAll("|", "\\|") : "");
      }
    }
    while (line.length > row.cells.length && line.at(-1) === "") line.pop();
    if (!line.some(Boolean) && !(index === 0 && rows.length > 1 && hasHeader(rows))) continue;
    lines.push(line);
    texts.push(line.map((_, column) => plainCells[column] ?? ""));
  }
  return { lines, texts };
}

function span(cell: Node, name: string): number {
  const value = Number.parseInt(cell.attribute(name) ?? "", 10);
  return value >= 0 ? value : 1;
}

function writeCell(cell: Node, writer: MarkdownWriter): Lines {
  const lines: Lines = { markdown: [], plain: "" };
  writer.cell = lines;
  writer.write(cell);
  writer.cell = undefined;
  return lines;
}
