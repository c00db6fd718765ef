import type { RowPlace } from "../../core/format/page-config.ts";
import type { Reading } from "./explanation.ts";
import type { PageMarks } from "./page-marks.ts";
import type { PostSigns } from "./post.ts";
import type { Template } from "./template.ts";

/** A page as the build holds it in memory. Its text is in the `PageStore`. */
export interface Page {
  /** Its path in the source's folder, with forward slashes. A page that has no file goes by the name that `fileFor` gives. */
  file: string;
  /** Its site path, if that does not follow from `file`. */
  address?: string;
  facts: PageFacts;
  /** The Markdown file that the site itself has for it, and whether the page's text was read from there. */
  ownTwin?: { file: string; isRead: boolean };
}

/** What a reader gives. */
export interface ReadPage extends Page, ExtractedPage {}

/** A file that is not read and never edited. Without a `problem` it holds no markup, like a verification token. */
export interface SkippedPage {
  file: string;
  problem?: string;
}

/** What one parse of a page yields. Everything here is plain data, so that it can cross threads. */
export interface ExtractedPage {
  facts: PageFacts;
  body: PageBody;
  /** Present if `explains` was set. */
  reading?: Reading;
}

export interface ExtractOptions {
  /** CSS selector of the main content. */
  content?: string;
  /** CSS selector of what to drop from the main content. */
  ignore?: string;
  template?: Template;
  /** Where the site is published, for a document that names its pages' URLs. */
  root?: string;
  /** Also collect `facts.navigation`. The build asks this of a few pages only, as navigation is most of the markup. */
  withNavigation?: boolean;
  /** Also record how the page was read. */
  explains?: boolean;
}

/** Why a page exists. Only `content` can be published; `generated` is a search form or a word index. */
export type PageRole = "content" | "redirect" | "not-found" | "generated";

/** The small part of a page, which the build keeps in memory to plan the site. All text is plain, on one line. */
export interface PageFacts {
  role: PageRole;
  /** The content's own title, without the site's name. Empty if the page has none. */
  title: string;
  /** Where the controls of the `ui` option go. Absent if a script draws the page. */
  rowPlace?: RowPlace;
  /** The `<title>` element. */
  documentTitle: string;
  /** The site's name, where the page states it (`og:site_name`, `application-name`). */
  siteName?: string;
  /** The description that the page declares in a meta tag. */
  description?: string;
  /** The first paragraph of prose, cut to 300 characters. */
  summary?: string;
  /** The declared language, as written. */
  lang?: string;
  /** The canonical link, else `og:url`, as written. */
  canonical?: string;
  /** Whether `canonical` is from a canonical link, and so says which of several copies counts. */
  hasCanonicalLink?: boolean;
  /** Set if some of the site's template was dropped from the content. `heading` is the `<h1>` in that. */
  droppedTemplate?: { heading?: string };
  /** Set if a generator made the page from what other pages document. */
  byProduct?: "source-listing" | "member-index";
  /** The page shows nothing but an empty element for a script to fill. */
  isMountPoint?: boolean;
  /** How many places in the content wait for a script to fill them: empty panels, and spinners or "Loading…". */
  unfilled?: { panels: number; loadingMarks: number };
  /** Where a redirect stub leads, as written. */
  redirect?: string;
  /** The `href` of the page's own link to its Markdown. */
  markdownLink?: string;
  /** The name or the path that a Markdown file's front matter gives it, as written. */
  slug?: string;
  /** `<base href>`, as written. */
  baseHref?: string;
  /** Robots `noindex` or `none`. */
  noindex: boolean;
  /** `<meta name="sitehand:searchable" content="true">`. */
  searchable: boolean;
  /** `<meta name="sitehand:draft" content="true">`. */
  draft: boolean;
  /** It has a word or a heading besides its title. */
  hasText: boolean;
  /** The `content` option was given and matched nothing here. */
  contentMissed: boolean;
  /** The docs version that the generator marks this page with. */
  version?: string;
  /** The policies of the page's Content-Security-Policy meta tags. */
  policies: string[];
  /** The `href` of the following page in reading order. */
  next?: string;
  /** Every `href` in the page's menus and sidebars, in order. Empty without `withNavigation`. */
  navigation: string[];
  /** For each of `navigation`, the name of the menu's group that it is in, or "". Absent if there are no groups. */
  menuGroups?: string[];
  /** The format that the page's scripts may draw, by its name in the table of formats. */
  format?: string;
  /** Absent if nothing suggests a post. */
  post?: PostSigns;
  /** Absent unless the owner gives the page filters or metadata, or a mark that is not followed. */
  marks?: PageMarks;
}

/** Stands in `PageBody.markdown` for the destination of a link or image. No text of a page can hold it. */
export const DESTINATION = "\0";

/** The large part of a page, which the build keeps on disk. */
export interface PageBody {
  /** The main content as GFM, without the title, with "\n" line ends and no blank line at either end. */
  markdown: string;
  /** One for each `DESTINATION` in `markdown`, in order. */
  links: Link[];
  /** In page order. The first is always there: the text above the first heading, under the page's title. */
  sections: Section[];
  /** The ids that lead to a table or figure, each with the offset in `markdown` at which that starts. */
  figures: { id: string; start: number }[];
}

export interface Link {
  /** As written in the page, entities decoded. */
  href: string;
  /** The link's plain text. Empty for an image. */
  text: string;
  /** The index of the section that holds the link. */
  section: number;
}

/** A heading, or an entry such as a function or a command's option, with what belongs to it. */
export interface Section {
  /** Plain text: the heading, or the entry's signature. Terms that share a description are joined by ", ". */
  heading: string;
  kind: "lead" | "heading" | "entry";
  /** The index of the enclosing section; -1 for the lead. */
  parent: number;
  /** The section's own id in the page, not percent-encoded. Absent for the lead, and if it has none. */
  anchor?: string;
  /** Every other id or `<a name>` that leads into this section's own text. */
  ids: string[];
  /** Where it lies in `markdown`, its heading and subsections included. The lead spans everything. */
  start: number;
  end: number;
  /**
   * Its own plain text, code included, without its heading or subsections. Blocks (a paragraph, list item,
   * table row or code block) are parted by a blank line; code keeps its line breaks.
   */
  text: string;
  /** Where in `text` the terms of definition lists stand, apart from those that are entries. */
  terms: [start: number, end: number][];
  /** Where in `text` each list item outside tables starts, whether it opens with code, and how deep it is nested. */
  items: [start: number, isCode: boolean, depth: number][];
  /** Where in `text` the code blocks stand. */
  code: [start: number, end: number][];
  /**
   * Where in `text` the tables stand. Each row is one line, with all its cells joined by " | ", empty ones too.
   * `headerEnd` equals `start` if the table has no header row.
   */
  tables: [start: number, headerEnd: number, end: number][];
  /** The pieces of `heading` and `text` that the owner gives a weight other than 1, in order. */
  weights?: [text: string, weight: number][];
}
