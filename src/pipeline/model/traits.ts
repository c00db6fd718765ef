/** What a class name or an id can say about an element. Each is a hint that a rule weighs, and seldom a verdict. */
export class Traits {
  // Where the content is
  /** The main content, if it holds most of the page's prose. */
  likelyMain = false;
  /** The frame around the content, where a page does not mark its main content. */
  frame = false;
  /** The footer of a page or an article. */
  footer = false;
  /** Styled as the title of whatever holds it. */
  title = false;
  /** Holds the title of the page, and nothing else. */
  titleBox = false;
  /** A part of the text under one heading, whose id tells its subject. */
  section = false;
  /** A paragraph that is no `<p>`. */
  paragraph = false;

  // What a theme adds
  /** Never content. */
  chrome = false;
  /** Never content, and neither is the heading right before it. */
  headedChrome = false;
  /** Navigation if it is mostly links; else content. */
  menu = false;
  breadcrumb = false;
  pager = false;
  /** Leads to the following page, or points that way. */
  next = false;
  /** Leads to the page before, or points that way. */
  previous = false;
  /** A table of contents: dropped if it only leads into its own page. */
  contents = false;
  /** A link to the heading or the entry that it stands in. */
  permalink = false;
  /** Text for screen readers alone. */
  unseen = false;
  /** Shows that a script is still to bring something. */
  loading = false;
  /** Where a script puts search results. */
  searchResults = false;
  /** Part of a generated index of words. */
  wordIndex = false;

  // Notes, tabs and other blocks
  note = false;
  /** A note that tells of a risk. */
  warning = false;
  /** The title of a note. */
  noteTitle = false;
  /** A title that starts no section. */
  rubric = false;
  /** Drawn with a line around it or beside it. */
  bordered = false;
  /** Drawn with room between its edge and its text. */
  padded = false;
  /** A picture that stands for a kind of note. */
  noteIcon = false;
  /** A set of tabs, its labels, or one of them. */
  tabs = false;
  /** Content that is hidden only until the reader asks for it. */
  panel = false;
  /** A click on it shows the block that follows. */
  opener = false;
  formula = false;
  footnote = false;
  /** Holds a table or a picture together with its caption. */
  captioned = false;
  caption = false;
  /** A header cell of a grid that stands for a table. */
  gridHeader = false;
  /** A flex or grid box, in which each child is a box of its own. */
  laysOut = false;
  /** Says only how the element looks, so that unrelated elements share it. */
  utility = false;
  /** A word that is shown apart from the text around it. */
  badge = false;
  /** Its name means something. Highlighters and word processors give short names to spans that end anywhere. */
  telling = false;

  // Entries of a reference
  /** An entry's declaration. */
  declaration = false;
  /** The heading of an entry, or the element around it. */
  member = false;
  /** A line that declares a member, and heads its description if it can be linked to. */
  memberLine = false;
  /** Goes on describing the entry before it. */
  continuation = false;
  /** A definition list of labels, such as "Parameters" and "Returns". */
  fieldList = false;
  /** The target of a word index, which marks a place and does not name what stands there. */
  indexTarget = false;

  // Code
  /** A code block, if it holds lines and no prose. */
  listing = false;
  /** Highlighted code, or a sentence that stands out. */
  highlight = false;
  /** The source of a diagram that a script draws. */
  diagram = false;
  /** Chrome if it stands beside a code block. */
  codeLabel = false;
  line = false;
  lineNumber = false;
  /** Shows when the pointer is over a word of code. */
  hover = false;
  /** A word of code that has a hover text. */
  hasHover = false;
  /** An error, a type or a callout number that a highlighter always shows. */
  codeNote = false;
  /** A callout number, which may stand again in bold after it. */
  calloutNumber = false;
  /** An error, if it follows a line of code. */
  error = false;
  /** Keeps the hover text inside it in view. */
  pinsHover = false;
  /** Keeps spaces and line breaks. `wrapsLines` also breaks long lines. */
  keepsLines = false;
  wrapsLines = false;
  monospaced = false;

  // Posts
  /** A line with the author, the date or the tags. */
  byline = false;
  /** A box of facts about the post. */
  postFacts = false;
  /** A line of tags or categories. */
  labels = false;
  /** A sidebar, a list of other posts and the like. */
  surroundings = false;
  published = false;
  updated = false;
}

/** A trait, and a regular expression for one whole class name or id that has it. */
export type NameRow = [trait: keyof Traits, pattern: string];

/** What one generator needs beyond the general rules. */
export interface GeneratorTheme {
  name: string;
  /** Matched against names exactly as they are written. */
  names?: NameRow[];
  /** The attribute that names the site, on pages whose `generator` tag is `name`. */
  siteNameIn?: string;
  /** Its indexes of members, uses or class trees: a sign in the generator's tag or the title, and the file. */
  indexes?: [sign: RegExp, file: RegExp][];
}
