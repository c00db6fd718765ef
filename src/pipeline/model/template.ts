/** What repeats on most of a site's pages. It is learnt from a sample, and is an input for reading every page. */
export interface Template {
  /** Where the menus, banners and footers stand, each as a short CSS selector. */
  places: string[];
  /** Those of `places` that hold nothing else on any page, so that even a list of other links there is template. */
  wholePlaces: string[];
  /** Where most pages end with a link or two, and nothing else. */
  pagerPlace?: string;
  /** The words and link texts that repeat in those places. */
  texts: string[];
  /** A heading that most pages open with while their `<title>`s differ, and so is no page's title. */
  falseTitle?: string;
  /** What most `<title>`s carry beside their page's own title. */
  siteName?: string;
}

/** What the sample showed. There is no template if the owner turned that off. */
export interface SampleFindings {
  template?: Template;
  repeated?: RepeatedText;
}

/** Text that most of the sample's pages keep in their content, as it could not be told from their own. */
export interface RepeatedText {
  /** Its start. */
  text: string;
  place: string;
  files: string[];
}
