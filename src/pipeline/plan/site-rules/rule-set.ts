/** Where a host serves a page. All are percent-encoded paths that start with a slash. */
export interface PageUrls {
  /** The address that the site itself uses. */
  main: string;
  /** The others that most hosts answer too: `/a` for `/a.html`, and `/a/index.html` for `/a/`. */
  others: string[];
  /** Set for a page that a script draws from a file of its own, such as a Markdown file: that file's address. */
  source?: string;
  isHome: boolean;
}

/** Rules of one kind, which keep some pages from agents. */
export interface RuleSet {
  blocks(page: PageUrls): boolean;
  /** The same rules without the ones that block the site's root, and those as they are written. */
  withoutRoot(root: PageUrls): { rest: RuleSet; dropped: string[] };
}
