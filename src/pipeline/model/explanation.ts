/** How a page was read, for its owner. An ordinary build records none of this. */
import type { LeftOutReason, UnlistedPage } from "./report.ts";

/** Each step that removes or rewrites text, and what it takes the element for. */
export const RULES = {
  "outside-content": "It is outside the main content.",
  ignored: "The ignore option or a mark names it.",
  "long-menu": "It is a long menu.",
  "no-text": "It is a script, a style, a field or a drawing, and shows no text.",
  hidden: "It is hidden, and nothing on the page shows it.",
  "screen-reader-text": "It is only for screen readers.",
  "theme-name": "Its class is one that themes give to their own parts.",
  "theme-role": "Its role is that of a menu, a banner or a footer.",
  "theme-phrase": "It says only what themes say of any page.",
  control: "It is a button or another control.",
  permalink: "It is a link to the place where it stands.",
  menu: "It is marked or named as a menu, and is mostly links.",
  "menu-label": "It is the label of a menu that was dropped.",
  contents: "It lists the page's own headings.",
  pager: "It links to the page's neighbours.",
  breadcrumb: "It links to the page's ancestors.",
  "language-bar": "It links to the page's translations.",
  frame: "It is the site's header, sidebar or footer.",
  masthead: "It is a few words around a link to the home page, above the title.",
  template: "It stands around the text of most pages of the site.",
  "source-link": "It is a link to the source code in the heading of an entry.",
  "code-extra": "It is a line number, a label or a hover text of a code block.",
  placeholder: "It stands in for text that comes later in the file.",
  title: "It is the page's title, which is written first.",
  "streamed-text": "It was sent after the rest of the page, and was moved to its place.",
  "protected-address": "It was hidden from harvesters of email addresses, and was decoded.",
  "stand-in": "It shows words that are not its text, and those were written.",
  ruby: "It is a reading, and was put in brackets after its word.",
  tab: "It is the label of a tab, and was put before its panel.",
  table: "It is a table or a list that is built of boxes.",
  note: "It is a note, and was written as a quote.",
  entry: "It has an anchor and heads its own text, so it starts a section.",
  formula: "It is a formula, and was written once.",
  "word-gap": "It touches its neighbour, and a space was put between them.",
} as const;

export type RuleName = keyof typeof RULES;

/** What one rule did to one element. */
export interface RuleEffect {
  rule: RuleName;
  action: "dropped" | "rewritten";
  /** The element, as a short CSS selector. */
  element: string;
  /** Its text before the rule, on one line. */
  text: string;
}

/** What singled the content out. With `body`, the page's frame is still around it. */
export type ContentSource = "option" | "mark" | "markup" | "guess" | "body" | "drawn";

/** Where the title is from: the content, an element outside it, or `<title>`. */
export type TitleSource = "content" | "outside" | "head";

export interface Reading {
  content: { by: ContentSource; element: string };
  title: { text: string; by: TitleSource; element?: string };
  /** In the order in which the rules ran. */
  effects: RuleEffect[];
}

export interface Publication {
  status: "published" | "unlisted" | "left-out";
  /** Below the site's root, percent-encoded. Absent if the page is left out. */
  path?: string;
  /** As in a build's report. Absent if the page is published. */
  reason?: LeftOutReason | UnlistedPage["reason"];
  /** The same, in whole sentences. */
  why: string;
}

/** What `sitehand explain --json` prints. The fields of `Reading` are absent for a page that is not read as HTML. */
export interface PageExplanation extends Publication, Partial<Reading> {
  file: string;
  /** How many places in the content wait for a script to fill them. */
  unfilled?: { panels: number; loadingMarks: number };
}
