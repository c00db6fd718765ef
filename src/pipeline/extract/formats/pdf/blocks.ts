/** Restores paragraphs, lists and code from lines. A PDF marks none of them, so their places and fonts have to tell. */
import { escapeHtml } from "../viewer/markup.ts";
import { lineText } from "./lines.ts";
import type { PdfLine, PdfWord } from "./types.ts";
import type { Typesetting } from "./typesetting.ts";

const BULLET = /^[•◦▪■●‣∙\uf0a7\uf0b7]$/;
const STARTS_ITEM = /^(?:[•◦▪■●‣∙\uf0a7\uf0b7]|(?:\d{1,2}[.)]|\(\w\)) )/;
const ENDS_SENTENCE = /[.!?:。！？：]["'”’)]?$/;
/** The dots that lead to a page's number in a table of contents. */
const LEADER = /(?: ?\.){5,}/g;
/** Chinese and Japanese break their lines anywhere. */
const UNSPACED = /[\u3001-\u30ff\u3400-\u9fff\uff01-\uff60]/;
/** Shorter lines than this, in sizes of their text, were not broken for want of room. */
const MIN_MEASURE = 12;

type PdfBlockKind = "paragraph" | "item" | "code";

export class BlockWriter {
  readonly #typesetting: Typesetting;
  readonly #pages: PdfLine[][];
  #html = "";
  #kind: PdfBlockKind = "paragraph";
  #lines: PdfLine[] = [];
  /** The ids that lead to a line. */
  readonly #ids = new Map<PdfLine, string>();

  constructor(typesetting: Typesetting, pages: PdfLine[][]) {
    this.#typesetting = typesetting;
    this.#pages = pages;
  }

  addLine(line: PdfLine, id?: string): void {
    if (id) this.#ids.set(line, id);
    const last = this.#lines.at(-1);
    if (
      !last ||
      !(this.#kind === "code" ? this.#continuesCode(last, line) : this.#continuesText(last, line))
    ) {
      this.#endBlock();
      this.#kind = this.#isCode(line)
        ? "code"
        : BULLET.test(line.words[0]?.text ?? "")
          ? "item"
          : "paragraph";
    }
    this.#lines.push(line);
  }

  addHtml(html: string): void {
    this.#endBlock();
    this.#html += html;
  }

  finish(): string {
    this.#endBlock();
    return this.#html.replaceAll("</ul>\n<ul>", "");
  }

  #isFixed = (word: PdfWord | undefined): boolean =>
    word !== undefined && this.#typesetting.isFixedWidth(word.font);

  /** A comment at the end of a line of code may be set like text. */
  #isCode({ words }: PdfLine): boolean {
    const other = words.findIndex((word) => !this.#isFixed(word) && /[\p{L}\p{N}•]/u.test(word.text));
    if (other < 0) return words.some(this.#isFixed);
    return words.slice(1, other).some(({ text }) => /^(?:#+|\/\/)$/.test(text));
  }

  /** How many lines of the usual spacing lie between two lines. It is negative where a page or a column turns. */
  #linesBetween(last: PdfLine, line: PdfLine): number {
    const distance = (last.y - line.y) / (Math.max(last.size, line.size) * this.#typesetting.leading);
    return last.page === line.page && distance > 0 ? Math.max(distance - 1, 0) : -1;
  }

  #continuesCode(last: PdfLine, line: PdfLine): boolean {
    return this.#isCode(line) && this.#linesBetween(last, line) < 2.5;
  }

  #continuesText(last: PdfLine, line: PdfLine): boolean {
    const between = this.#linesBetween(last, line);
    const [before, text] = [lineText(last), lineText(line)];
    if (between > 0.2 || Math.abs(last.size - line.size) > 0.12 * last.size) return false;
    const isWrapped = this.#isWrapped(last, line);
    const isMidSentence = isWrapped && !ENDS_SENTENCE.test(before);
    if (BULLET.test(text.charAt(0)) || (STARTS_ITEM.test(text) && !isMidSentence)) return false;
    if (between < 0 || this.#isCode(line)) return isMidSentence;
    const isIndented = line.x > last.x + line.size / 2 && this.#lines.length > 1;
    return isMidSentence || !(ENDS_SENTENCE.test(before) && (isIndented || !isWrapped));
  }

  /** Whether a line ends only because the next word had no room on it. The lines in its column show the margin. */
  #isWrapped(last: PdfLine, line: PdfLine): boolean {
    const { size, words, page } = last;
    const [before, text] = [lineText(last), lineText(line)];
    const isRow = words.some((word, at) => at > 1 && word.x - (words[at - 1]?.right ?? 0) > 2 * size);
    if (isRow || before.search(LEADER) >= 0 || last.right - last.x < MIN_MEASURE * size) return false;
    if (/[\p{L},-]$/u.test(before) && /^\p{Ll}/u.test(text) && !this.#isCode(line)) return true;
    const column = (this.#pages[page - 1] ?? []).filter(({ x }) => Math.abs(x - last.x) < 4 * size);
    const margin = column.reduce((most, { right }) => Math.max(most, right), 0);
    const next = line.words[0];
    const needed = !next || UNSPACED.test(text.charAt(0)) ? size : next.right - next.x;
    return last.right + needed + size > margin;
  }

  #endBlock(): void {
    if (this.#lines.length === 0) return;
    if (this.#kind === "code") this.#html += `<pre><code>${this.#code()}</code></pre>\n`;
    else
      this.#html +=
        this.#kind === "item" ? `<ul><li>${this.#text()}</li></ul>\n` : `<p>${this.#text()}</p>\n`;
    this.#lines = [];
  }

  #anchorOf(line: PdfLine): string {
    const id = this.#ids.get(line);
    return id ? `<a id="${id}"></a>` : "";
  }

  #text(): string {
    const html = this.#lines.map((line, index) => {
      const words = line.words.slice(index === 0 && this.#kind === "item" ? 1 : 0).map((word) => {
        const text = (word.followsSpace ? " " : "") + escapeHtml(word.text);
        return this.#isFixed(word) ? text.replace(/\S+/, "<code>$&</code>") : text;
      });
      return this.#anchorOf(line) + this.#withEnding(words.join(""), line, this.#lines[index + 1]);
    });
    return html
      .join("")
      .replace(/<\/code>( ?)<code>/g, "$1")
      .replace(LEADER, " …");
  }

  /** A line's HTML, with what joins it to the next. */
  #withEnding(html: string, line: PdfLine, next: PdfLine | undefined): string {
    if (!next) return html;
    const [before, after] = [lineText(line), lineText(next)];
    if (/\p{L}-$/u.test(before))
      return html.endsWith("-") && this.#typesetting.onlyBreaksWord(before, after) ? html.slice(0, -1) : html;
    if (!this.#isWrapped(line, next)) return `${html}<br>`;
    const isInName = /\w_$/.test(before) || (/:\/\/\S*[/_=-]$/.test(before) && /^\S*\w[/.-]\w/.test(after));
    return isInName || (UNSPACED.test(before.slice(-1)) && UNSPACED.test(after.charAt(0)))
      ? html
      : `${html} `;
  }

  /** Spaces are often not in a PDF at all. In code, the width of each gap tells how many there were. */
  #code(): string {
    const fixed = this.#lines.flatMap(({ words }) => words.filter(this.#isFixed));
    const steps = fixed.map(({ x, right, text }) => (right - x) / text.length).sort((a, b) => a - b);
    const step = Math.max(steps[steps.length >> 1] ?? 0, 1);
    const spaces = (gap: number, least: number): string =>
      " ".repeat(Math.min(200, Math.max(least, Math.round(gap / step))));
    // Facing pages have different margins.
    const margins = new Map<number, number>();
    for (const { page, x } of this.#lines) margins.set(page, Math.min(x, margins.get(page) ?? x));
    return this.#lines
      .map((line, index) => {
        const last = this.#lines[index - 1];
        const words = line.words.map(({ x, text, followsSpace }, at) => {
          const gap = x - (line.words[at - 1]?.right ?? margins.get(line.page) ?? x);
          return (at === 0 || followsSpace ? spaces(gap, Number(followsSpace)) : "") + escapeHtml(text);
        });
        return (
          (last && this.#linesBetween(last, line) > 0.4 ? "\n" : "") + this.#anchorOf(line) + words.join("")
        );
      })
      .join("\n");
  }
}
