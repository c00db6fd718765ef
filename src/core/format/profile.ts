/** All it takes to describe a site's tools. Each page carries it, so that registering needs no request. */
export interface ToolProfile {
  /** The site's name. */
  title: string;
  /** The tools on offer, without the prefix. */
  tools: string[];
  prefix?: string;
  /** The visible versions of a versioned site. */
  versions?: string[];
  /** Those of them that are not released yet. */
  unreleased?: string[];
  /** The languages of a multilingual site. */
  languages?: string[];
  /** Set if any page has a filter. The filters themselves are data, so a new one changes no page. */
  filters?: true;
}
