/**
 * What class names and ids say about an element. A rule is a pattern for one whole class name or id. The
 * general ones come first; a generator gets a row only where its markup says nothing in a general way.
 */

/** Never content. */
export const CHROME = 1;
/** Navigation if it is mostly links; else content. */
export const MENU = 1 << 1;
/** A table of contents: dropped if it only leads into its own page. */
export const CONTENTS = 1 << 2;
/** The frame around the content, where a page does not mark its main content. */
export const FRAME = 1 << 3;
/** The main content, if it holds most of the page's prose. */
export const LIKELY_MAIN = 1 << 4;
export const BOX = 1 << 5;
/** The title of a box or of a code block. */
export const TITLE = 1 << 6;
export const FORMULA = 1 << 7;
/** An API entry's declaration. */
export const DECLARATION = 1 << 8;
/** A code block, if it holds lines and no prose. */
export const LISTING = 1 << 9;
/** Content that is hidden only until the reader asks for it. */
export const PANEL = 1 << 10;
/** Where a script puts search results. */
export const SEARCH_RESULTS = 1 << 11;
/** Chrome if it stands beside a code block. */
export const CODE_LABEL = 1 << 12;
/** Text for screen readers alone. */
export const UNSEEN = 1 << 13;
/** The heading of an API entry, or the element around it. */
export const MEMBER = 1 << 14;
/** Part of a generated index of words. */
export const WORD_INDEX = 1 << 15;
/** Holds a table or a picture together with its caption. */
export const CAPTIONED = 1 << 16;
/** A definition list of labels, such as "Parameters" and "Returns". */
export const FIELD_LIST = 1 << 17;
/** A word that is shown apart from the text around it. */
export const BADGE = 1 << 18;
/** The source of a diagram that a script draws. */
export const DIAGRAM = 1 << 19;
/** Holds the title of the page, and nothing else. */
export const TITLE_BOX = 1 << 20;
/** A line that declares a member, and heads its description if it can be linked to. */
export const MEMBER_LINE = 1 << 21;

const RULES: [source: string, trait: number, pattern: string][] = [
  ["any", CHROME, "skip|skip-(?:link|nav|to).*|material-(?:icons|symbols.*)"],
  [
    "any",
    CHROME,
    "(?:.*-)?edit-(?:this-)?(?:page|link)|(?:.*-)?back-to-top|cookie-(?:banner|consent|notice)",
  ],
  ["any", CHROME, "line-numbers-wrapper|headerlink|hash-link|footnote-back(?:ref)?|reversefootnote"],
  [
    "any",
    MENU,
    "(?:.*[-_])?(?:nav|navbar|navigation|menu|breadcrumbs?|pager|pagination|paginav|sidebar)(?:[-_].*)?",
  ],
  ["any", MENU, "(?:.*[-_])?(?:share|sharing|social|prev-next|related)(?:[-_].*)?|(?:top|sub|side|doc)nav"],
  ["any", MENU, "(?:top|bottom)lang|lang(?:uage)?s?[-_]?(?:bar|picker|selector|switch(?:er)?)"],
  ["any", CONTENTS, "(?:.*[-_])?toc(?:[-_].*)?|table-?of-?contents.*|contents|on-this-page"],
  ["any", FRAME, "(?:site-|page-)?(?:header|footer)|banner|masthead|sidebar|comments"],
  [
    "any",
    LIKELY_MAIN,
    "(?:main|page|site|post|entry|article)[-_]?(?:content|body)|main|contents?|markdown-body",
  ],
  [
    "any",
    BOX,
    "(?:theme-)?admonition(?:block)?|callout|alert|markdown-alert|notice|note|tip|warning|caution|important|danger",
  ],
  ["any", TITLE, "(?:admonition|callout|markdown-alert|alert|topic|sidebar)[-_]?(?:title|heading).*|rubric"],
  ["any", UNSEEN, "sr-only|visually-?hidden|screen-reader-text"],
  ["any", FORMULA, "math|katex|katex-display|MathJax|arithmatex|mwe-math-element"],
  ["any", PANEL, ".*(?:tabs?[-_]?(?:pane|content|item|block|body)|panel|collaps|accordion|spoiler|answer).*"],
  ["any", SEARCH_RESULTS, "(?:.*-)?search-?results?(?:-.*)?|search|pagefind-ui"],
  ["any", CODE_LABEL, "lang|language|copy|copy-?(?:button|btn|code)|clipboard"],
  ["any", CHROME, "related[-_]?(?:posts|articles)|post[-_]?(?:copyright|prevnext)"],
  [
    "any",
    CAPTIONED,
    "(?:informal)?(?:figure|table)|(?:image|table)block|table-(?:wrap|container|responsive).*",
  ],
  [
    "any",
    FIELD_LIST,
    "field-list|docinfo|notes|details|section|params|tparams|retval|exception|footnotes?|citation",
  ],
  [
    "any",
    BADGE,
    "(?:.*[-_]|VP)?(?:badge|tag|chip|pill|keycap)(?:_.*)?|label|key|kbd|stab|optional|required|.*-attributes",
  ],
  ["any", DIAGRAM, "(?:language-)?(?:mermaid|plantuml|graphviz)"],
  [
    "any",
    LISTING,
    "(?:source-?)?code|code-?(?:block|sample|example|snippet|listing)|programlisting|terminal|console",
  ],
  ["any", LISTING, "highlight|syntaxhighlighter|cm-content"],
  ["Hexo themes", CHROME, "aside-content|license-box|site-brand-container"],
  ["DocBook", CHROME, "navheader|navfooter"],
  ["DocBook", BOX, "sidebar"],
  ["Docusaurus", CHROME, "theme-doc-version-(?:badge|banner)|theme-doc-toc-.*"],
  ["Sphinx", CHROME, "viewcode-link"],
  ["Sphinx", DECLARATION, "sig|sig-object|descname|sig-name"],
  ["Sphinx", WORD_INDEX, "genindex-jumpbox|modindex-jumpbox|genindextable|modindextable|indextable"],
  ["Material for MkDocs", CHROME, "md-content__button|md-source-file|md-feedback"],
  ["Doxygen", LISTING, "fragment"],
  ["Doxygen", TITLE_BOX, "headertitle"],
  ["Doxygen", MEMBER, "memtitle"],
  ["Doxygen", DECLARATION, "memproto"],
  ["Doxygen", CHROME, "icona|levels|ingroups|mlabels-right"],
  ["Doxygen", SEARCH_RESULTS, "SRResults"],
  ["Javadoc", MEMBER, "detail"],
  ["Javadoc", DECLARATION, "member-signature|type-signature"],
  ["rustdoc", DECLARATION, "code-header"],
  ["rustdoc", MEMBER_LINE, "structfield"],
  ["TypeDoc", CONTENTS, "tsd-index-group"],
  ["TypeDoc", DECLARATION, "tsd-signature"],
  ["rustdoc", CHROME, "srclink|out-of-band|hideme|notable-traits"],
  ["Haddock", MEMBER_LINE, "src"],
  ["pydoctor", MEMBER_LINE, "functionHeader"],
  ["Texinfo", DECLARATION, "def|def-line"],
  ["Starlight", BOX, "starlight-aside"],
  ["Starlight", TITLE, "starlight-aside__title"],
  ["VitePress", BOX, "custom-block"],
  ["VitePress", TITLE, "custom-block-title"],
];

const PATTERNS = RULES.map(([, trait, pattern]) => ({ trait, pattern: new RegExp(`^(?:${pattern})$`, "i") }));

/** Longer names are hashes or utility classes, and would only slow the patterns down. */
const MAX_NAME = 60;
const MAX_REMEMBERED = 20_000;
const remembered = new Map<string, number>();

/** The traits of a `class` attribute or an id. A site repeats few of them, so each is worked out once. */
export function traitsOf(names: string): number {
  if (names.length < 3) return 0;
  let traits = remembered.get(names);
  if (traits === undefined) {
    traits = 0;
    for (const name of names.split(/\s+/)) {
      if (name.length > MAX_NAME) continue;
      for (const { trait, pattern } of PATTERNS) if (pattern.test(name)) traits |= trait;
    }
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    // A copy, as a slice of the page would keep the whole page in memory.
    remembered.set(structuredClone(names), traits);
  }
  return traits;
}
