/** Places are in points, with `x` along the line and `y` up the page. */

export interface PdfFont {
  name: string;
  /** How wide each ASCII letter that was seen is, as a share of the font's size. */
  widths: Map<string, number>;
}

/** Characters in one font with no space between them. */
export interface PdfWord {
  text: string;
  x: number;
  right: number;
  font: PdfFont;
  followsSpace: boolean;
}

export interface PdfLine {
  /** The number of its page, from 1. */
  page: number;
  x: number;
  right: number;
  y: number;
  /** The size of its largest letters. */
  size: number;
  words: PdfWord[];
}

export interface PdfBookmark {
  title: string;
  /** 0 at the top of the outline. */
  depth: number;
  page: number;
  y?: number;
}

export interface PdfContent {
  title: string;
  subject: string;
  lang: string;
  /** The lines of each page, in the order in which they are drawn. */
  pages: PdfLine[][];
  /** The numbers of the pages that have pictures and no text. */
  picturePages: Set<number>;
  outline: PdfBookmark[];
}
