/** What the reader of a text format gives: plain HTML for the HTML reader, and what the text says about itself. */
export interface DrawnText {
  /** A fragment of a body, with ids on its headings. */
  html: string;
  title?: string;
  description?: string;
  lang?: string;
  draft?: boolean;
  noindex?: boolean;
  /** The name or the path under which a generator would publish it. */
  slug?: string;
}
