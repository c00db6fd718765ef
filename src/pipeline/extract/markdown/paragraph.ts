import { collapseSpace } from "../../plumbing/text.ts";
import { delimitersIn, type OnDestination, type OpenLink, type Run, renderRuns } from "./inline.ts";

/** The lines of a finished paragraph. */
export interface Lines {
  markdown: string[];
  plain: string;
}

/** Gathers inline content under the current style, collapsing white space as a browser does. */
export class Paragraph {
  emphasis = "";
  link: OpenLink | undefined = undefined;
  /** Stands for the open code element: a space stays in a code span only if both its sides are in the same. */
  code: object | undefined = undefined;
  private lines: Run[][] = [];
  private last: Run | undefined = undefined;
  private lastCode: object | undefined = undefined;
  private spaceDue = false;

  get isEmpty(): boolean {
    return this.lines.length === 0;
  }

  get opensWithCode(): boolean {
    return this.lines[0]?.[0]?.kind === "code";
  }

  get atLineStart(): boolean {
    return this.last === undefined;
  }

  /** Adds text from the page. False if it was only white space. */
  addText(raw: string): boolean {
    if (isLayout(raw)) {
      this.spaceDue ||= raw !== "";
      return false;
    }
    const text = collapseSpace(raw);
    const start = text.charCodeAt(0) === 32 ? 1 : 0;
    if (start) this.spaceDue = true;
    if (text.length === start) return false;
    const endsInSpace = text.charCodeAt(text.length - 1) === 32;
    this.add(this.code ? "code" : "text", text.slice(start, endsInSpace ? -1 : text.length));
    this.spaceDue = endsInSpace;
    return true;
  }

  addSpace(): void {
    this.spaceDue = true;
  }

  add(kind: Run["kind"], text: string, source = ""): void {
    const { emphasis, last } = this;
    const link = this.link?.written ? undefined : this.link;
    if (last && this.spaceDue) {
      const inCode = kind === "code" && this.code && this.code === this.lastCode && last.link === link;
      this.append(
        inCode ? "code" : "text",
        " ",
        last.emphasis === emphasis ? emphasis : "",
        last.link === link ? link : undefined,
        "",
      );
    }
    this.spaceDue = false;
    this.lastCode = this.code;
    this.append(kind, text, emphasis, link, source);
  }

  breakLine(): void {
    this.last = undefined;
  }

  /** Renders what was gathered and starts afresh, in the same style. */
  take(inCell: boolean, onDestination: OnDestination): Lines {
    const { lines } = this;
    this.lines = [];
    this.last = undefined;
    let plain = "";
    for (const line of lines) {
      if (plain) plain += "\n";
      for (const run of line) {
        plain += run.text;
        if ((inCell || run.link) && run.kind !== "image" && needsEscapes(run, inCell)) run.kind = "text";
      }
    }
    // The blocks of a cell share one line, so a delimiter here may pair with one in another block.
    const delimiters = inCell ? "*_~|" : /[*_~]/.test(plain) ? delimitersIn(lines) : "";
    return { markdown: lines.map((line) => renderRuns(line, delimiters, onDestination)), plain };
  }

  private append(
    kind: Run["kind"],
    text: string,
    emphasis: string,
    link: OpenLink | undefined,
    source: string,
  ): void {
    const { last } = this;
    if (last?.kind === kind && kind !== "image" && last.emphasis === emphasis && last.link === link) {
      last.text += text;
      return;
    }
    const run = { kind, text, emphasis, link, source };
    if (last) this.lines[this.lines.length - 1]?.push(run);
    else this.lines.push([run]);
    this.last = run;
  }
}

/** Whether text is only the line breaks and indentation between two tags. */
function isLayout(text: string): boolean {
  let at = 0;
  while (at < text.length && text.charCodeAt(at) <= 32) at++;
  return at === text.length;
}

/**
 * Code that only escapes can keep safe, and so is written as text. GFM parsers disagree on a backslash before
 * a pipe in a cell, and they read a line that starts with a link around `]:` as a definition.
 */
function needsEscapes({ text, link }: Run, inCell: boolean): boolean {
  return (inCell && text.includes("\\|")) || (link !== undefined && text.includes("]:"));
}
