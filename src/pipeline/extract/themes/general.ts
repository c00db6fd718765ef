/**
 * What names mean on any site. They are matched as lower-case words joined by hyphens, without a build's hash or
 * prefix, so `callout-title` is also `calloutTitle_x3Fq`, `callout__title` and `tw:callout-title`.
 */
import type { NameRow } from "../../model/traits.ts";

const ANY = "(?:.*-)?";
const MORE = "(?:-.*)?";
const NOTE = "(?:admonition|admon|callout|alert|notice|notification|hint|aside|(?:info|note|message)-?box)";
const RISK = "(?:warning|warn|caution|danger|important|attention)";
const KIND = `(?:${RISK}|note|tip|info|hint|success|seealso)`;

export const GENERAL_NAMES: NameRow[] = [
  ["likelyMain", "(?:main|page|site|post|entry|article)-?(?:content|body)|main|contents?|markdown-body"],
  ["frame", "(?:site-|page-)?(?:header|footer)|banner|masthead|sidebar|comments"],
  ["footer", `${ANY}(?:page|layout|docs?|content|article|post)-foot(?:er)?(?:-(?:meta|info))?`],
  ["title", `${ANY}title|titlepage`],
  ["section", `${ANY}(?:sect|chapter).*`],
  ["paragraph", "para"],

  ["chrome", "skip|skip-(?:link|nav|to).*|material-(?:icons|symbols.*)|cookie-(?:banner|consent|notice)"],
  ["chrome", `${ANY}(?:edit-(?:this-)?(?:page|link)|back-to-top)`],
  ["chrome", "line-numbers-wrapper|footnote-back(?:ref)?|reversefootnote"],
  ["chrome", "related-?(?:posts|articles)|post-?(?:copyright|prevnext)|(?:post-|page-)?reading-?time"],
  ["chrome", `${ANY}(?:copy|copied|clipboard)-(?:popup|tooltip|toast|feedback|message)${MORE}`],
  ["menu", `${ANY}(?:nav|navbar|navigation|menu|breadcrumbs?|pager|pagination|paginav|sidebar)${MORE}`],
  ["menu", `${ANY}(?:share|sharing|social|prev-next|related)${MORE}|(?:top|sub|side|doc)nav`],
  ["menu", "(?:top|bottom)lang|lang(?:uage)?s?-?(?:bar|picker|selector|switch(?:er)?)"],
  ["breadcrumb", `${ANY}(?:bread-?)?crumbs?${MORE}`],
  ["pager", ".*(?:pagina|pager|prev-next).*"],
  ["next", `${ANY}next(?:-(?:page|link).*|-(?:post|button|btn))?`],
  ["previous", `${ANY}prev(?:ious)?(?:-(?:page|link).*|-(?:post|button|btn))?`],
  ["contents", `${ANY}(?<!no-)toc${MORE}|table-?of-?contents.*|contents|on-this-page`],
  ["permalink", "headerlink|hash-link"],
  ["unseen", `${ANY}(?<!not-)(?:sr-only|visually-?hidden|screen-?reader(?:-(?:text|only))?)`],
  ["loading", `${ANY}(?:spinner|skeleton|loader|loading|animate-spin)(?:-(?:circle|border|icon|\\d))?`],
  ["searchResults", `${ANY}search-?results?${MORE}|search|pagefind-ui`],

  ["note", `${ANY}(?<!(?:has|no|with)-)${NOTE}(?<!aside)(?:-?block)?|${ANY}${NOTE}-${KIND}`],
  [
    "note",
    `(?!info$|success$)${KIND}|${KIND}-?(?:box|block|panel)|${ANY}(?:note|box|block|panel|message)-(?!info$)${KIND}|${ANY}note-info`,
  ],
  ["warning", `(?:${ANY}(?:${NOTE}|note|box|block|panel|message|is)-)?${RISK}(?:-?(?:box|block|panel))?`],
  ["noteTitle", `${ANY}(?:${NOTE}|note|topic|sidebar)-?(?:title|heading)(?:-(?:container|text))?`],
  ["rubric", "rubric"],
  ["bordered", "border(?:-[ls](?:-\\d)?)?"],
  ["padded", "p[xl]?-[2-8](?:\\.5)?"],
  ["noteIcon", `(?:.*-)(?:${KIND}|alert|exclamation|lightbulb)${MORE}`],
  ["tabs", `${ANY}(?:tabs?|tabbed|tab(?:set|list|bar|group)s?|code-group|switcher)${MORE}`],
  ["panel", ".*(?:tabs?-?(?:pane|content|item|block|body)|panel|collaps|accordion|spoiler|answer).*"],
  ["opener", ".*(?:toggle|question).*"],
  ["formula", "math|katex|katex-display|math-jax|arithmatex|mwe-math-element"],
  ["footnote", ".*footnote.*|citation"],
  ["captioned", "(?:informal)?(?:figure|table)|(?:image|table)block|table-(?:wrap|container|responsive).*"],
  ["caption", `${ANY}caption${MORE}`],
  ["gridHeader", "table-header.*"],
  ["laysOut", "(?:d-)?(?:inline-)?(?:flex|grid)"],
  [
    "utility",
    "(?:d-)?(?:inline-)?(?:flex|grid|block)|relative|absolute|sticky|hidden|group|row|border|rounded",
  ],
  [
    "utility",
    "(?:[mp][tblrxyse]?|[wh]|(?:min|max)-[wh]|flex|col|gap|space|text|font|bg|border|rounded|items)-.*",
  ],
  ["badge", `${ANY}(?:badge|tag|chip|pill|keycap)|label|key|kbd|stab|optional|required|.*-attributes`],
  ["telling", ".*[a-z]{3}.*"],

  ["fieldList", "field-list|docinfo|notes|details|section|t?params|retval|exception|footnotes?|citation"],
  ["indexTarget", "indexterm|index-\\d+"],

  ["listing", "(?:source-?)?code|code-?(?:block|sample|example|snippet|listing)|programlisting"],
  ["listing", "terminal|console|highlight|syntaxhighlighter|cm-content"],
  ["highlight", ".*highlight.*"],
  ["diagram", "(?:language-)?(?:mermaid|plantuml|graphviz)"],
  ["codeLabel", "lang|language|copy|copy-?(?:button|btn|code)|clipboard"],
  ["line", "line|(?:code|ec|token|cm)-line"],
  ["lineNumber", `.*line-?(?:no|nr|num).*|${ANY}(?:gutter|lnt?|blob-num)${MORE}`],
  // The box around both a word and its hover text may be a "popper" too, or have one's theme.
  ["hover", ".*(?:(?<!has-|with-)popup(?!-trigger)|popper-popper).*"],
  ["hover", ".*(?:tooltip|hover|popper)-?(?:text|content|body|info|card(?!-trigger)).*"],
  ["error", "error"],
  ["keepsLines", "whitespace-pre"],
  ["wrapsLines", "whitespace-pre-wrap"],
  ["monospaced", ".*(?:mono|courier|consolas).*"],

  ["byline", `${ANY}(?:meta|byline|author|date)${MORE}`],
  ["postFacts", ".*(?:post|entry|article)-?(?:meta|tags|info).*|tags|meta|byline"],
  ["labels", ".*(?:meta|tag|categor|byline).*"],
  ["surroundings", `${ANY}(?:sidebar|aside|widget|(?:tag)?cloud|menu|navbar|site-(?:header|footer))${MORE}`],
  ["surroundings", `${ANY}(?:related|recent|trending|comments?|pagination|pager|read-next)${MORE}`],
  ["published", ".*(?:publish|pubdate|created).*"],
  ["updated", ".*(?:updat|modif|lastmod|edited|revis|reviewed).*"],
];
