/** Puts the characters of a page together as words and lines. */
import type { Pdfium } from "./pdfium.ts";
import type { PdfFont, PdfLine, PdfWord } from "./types.ts";

/** PDFium gives this for a hyphen at the end of a line. */
const LAST_HYPHEN = 2;
const SOFT_HYPHEN = 0xad;
/** A superscript is less far from its line than this share of the size. */
const SAME_LINE = 0.6;
/** Widths, as shares of the size. */
const MIN_SPACE = 0.15;
const UNDERSCORE_WIDTH = 0.45;

/** How a run of text is set. */
interface TextStyle {
  font: PdfFont;
  size: number;
  /** The direction in which it runs, so that a page that lies on its side reads like any other. */
  cos: number;
  sin: number;
}

/** A page that PDFium has open. */
export interface OpenPdfPage {
  page: number;
  /** PDFium's handle for its text. */
  text: number;
  /** The middles of its short rules, by their rounded heights. TeX draws an underscore as such a rule. */
  rules: Map<number, number[]>;
}

/** The `fonts` of all pages are gathered by name. */
export function linesOf(
  pdfium: Pdfium,
  { page, text, rules }: OpenPdfPage,
  fonts: Map<string, PdfFont>,
): PdfLine[] {
  const { api, scratch } = pdfium;
  const lines: PdfLine[] = [];
  const styles = new Map<number, TextStyle>();
  let word: PdfWord | undefined;
  let followsSpace = false;
  for (let index = 0, count = api.FPDFText_CountChars(text); index < count; index++) {
    const character = characterOf(api.FPDFText_GetUnicode(text, index));
    if (!character.trim()) {
      followsSpace ||= character !== "";
      continue;
    }
    const run = api.FPDFText_GetTextObject(text, index);
    const style = styles.get(run) ?? styleAt(pdfium, text, index, fonts);
    styles.set(run, style);
    const { font, size, cos, sin } = style;
    api.FPDFText_GetCharOrigin(text, index, scratch, scratch + 8);
    const x = pdfium.double(0) * cos + pdfium.double(1) * sin;
    const y = pdfium.double(1) * cos - pdfium.double(0) * sin;
    api.FPDFText_GetLooseCharBox(text, index, scratch);
    const width = Math.abs(
      (pdfium.float(2) - pdfium.float(0)) * cos + (pdfium.float(1) - pdfium.float(3)) * sin,
    );
    if (character >= "a" && character <= "z") font.widths.set(character, width / size);

    let line = lines.at(-1);
    if (!line || Math.abs(y - line.y) > SAME_LINE * Math.max(size, line.size)) {
      line = { page, x, right: x, y, size, words: [] };
      lines.push(line);
      word = undefined;
    } else if (size > line.size) Object.assign(line, { size, y });
    if (word && followsSpace) {
      const underscores = rulesBetween(rules, y, word.right, x);
      const gap = x - word.right - underscores * UNDERSCORE_WIDTH * size;
      word.text += "_".repeat(underscores);
      // PDFium also takes the little room after a change of font for a space.
      if (gap > -size && gap < MIN_SPACE * size && (underscores > 0 || word.font !== font))
        followsSpace = false;
    }
    if (word?.font !== font || followsSpace) {
      word = { text: "", x, right: x, font, followsSpace: followsSpace && word !== undefined };
      line.words.push(word);
    }
    word.text += character;
    word.right = x + width;
    line.x = Math.min(line.x, x);
    line.right = Math.max(line.right, word.right);
    followsSpace = false;
  }
  return lines;
}

export function lineText({ words }: PdfLine): string {
  return words.map(({ text, followsSpace }) => (followsSpace ? ` ${text}` : text)).join("");
}

function rulesBetween(rules: OpenPdfPage["rules"], y: number, from: number, to: number): number {
  if (rules.size === 0) return 0;
  const near = [-1, 0, 1].flatMap((off) => rules.get(Math.round(y) + off) ?? []);
  return near.filter((middle) => middle > from && middle < to).length;
}

function characterOf(code: number): string {
  if (code === LAST_HYPHEN || code === SOFT_HYPHEN) return "-";
  if (code < 0x20 || code > 0x10ffff) return code >= 9 && code <= 13 ? " " : "";
  const character = String.fromCodePoint(code);
  // Ligatures, and the radicals that fonts give for the Chinese characters that look the same.
  const isStandIn = (code >= 0xfb00 && code <= 0xfb06) || (code >= 0x2f00 && code <= 0x2fd5);
  return isStandIn ? character.normalize("NFKC") : character;
}

function styleAt(pdfium: Pdfium, text: number, index: number, fonts: Map<string, PdfFont>): TextStyle {
  const { api } = pdfium;
  const name = pdfium.text((...buffer) => api.FPDFText_GetFontInfo(text, index, ...buffer, 0), "latin1");
  const font = fonts.get(name) ?? { name, widths: new Map() };
  fonts.set(name, font);
  api.FPDFText_GetMatrix(text, index, pdfium.scratch);
  const [a, b] = [pdfium.float(0), pdfium.float(1)];
  const scale = Math.hypot(a, b) || 1;
  const size = Math.abs(api.FPDFText_GetFontSize(text, index)) * scale || 1;
  return { font, size, cos: a / scale, sin: b / scale };
}
