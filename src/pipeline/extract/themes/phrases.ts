/** The words that themes write. They count only where they are all that an element says. */

const whole = (...patterns: string[]): RegExp =>
  new RegExp(`^[^\\p{L}\\p{N}]*(?:${patterns.join("|")})[^\\p{L}\\p{N}]*$`, "iu");

const PAGE = "(?:this|the) (?:page|doc(?:ument)?|article|post|file|content)";
const ON_HOST = "(?:on|in) (?:github|gitlab|gitee|codeberg|bitbucket)";
const CHANGED = "(?:(?:this )?page (?:was )?)?last (?:updated?|modified|edited)";
const DATE = "(?:\\p{L}{3,9}[.,]? ){0,2}\\d.{0,70}";

export const TO_THE_TOP = whole("(?:(?:back|go|return|scroll) to (?:the )?)?top(?: of (?:the )?page)?");

/** What a theme offers to do with the page, and what it says of the page's file. */
export const PAGE_TOOL = whole(
  `(?:edit|improve|print|share) (?:${PAGE}|page)(?: ${ON_HOST})?`,
  `edit ${ON_HOST}`,
  `suggest (?:an edit|edits|changes)(?: to ${PAGE})?`,
  "view page source|copy (?:page|(?:page )?(?:as )?markdown)|view as markdown",
  "(?:was|is) this (?:page |article )?(?:helpful|useful)\\W*(?:yes\\W*no)?",
  "(?:link |code |content )?copied(?: to (?:the )?clipboard)?",
  `${CHANGED}(?: on| at|(?=:))`,
  `${CHANGED}(?: on| at)?:? ?(?:${DATE}|by .{1,40})`,
  "updated (?:on|at)\\b.{0,20}\\d.{0,20}",
  "(?:在 ?github ?上)?编辑此页面?|(?:最后|上次)更新.{0,60}",
);
/** A quick test for the first word of a `PAGE_TOOL`. */
export const MAY_BE_PAGE_TOOL =
  /^\s*(?:edit|improve|print |share |suggest|view |cop[yi]|was |is this|link c|code c|content c|last |updated |(?:this )?page (?:was )?last|[在编最上])/i;

export const CONTENTS_LABEL = whole(
  "(?:on|in) this (?:page|article|document)",
  "(?:table of |page )?contents",
  "目录|目次|本页(?:目录|内容)",
);

/** A button that says only this names nothing that it shows. */
export const CONTROL = whole(
  "(?:show|hide|expand|collapse|toggle|open|close|copy)(?: (?:all|more|less|menu|code|source|sidebar))?",
  "more|menu",
);

export const NEXT =
  /^[^\p{L}\p{N}]*(?:next|newer|weiter|suivant|siguiente|下一[页篇章节頁]|次へ|次のページ)(?!\p{Ll})|[→»›⟶]\s*$/iu;
export const PREVIOUS =
  /^\s*[←«‹⟵]|^[^\p{L}\p{N}]*(?:prev(?:ious)?|older|zurück|précédent|anterior|上一[页篇章节頁]|前へ|前のページ)(?!\p{Ll})/iu;
/** A link of a pager that does not name the page that it leads to. */
export const TURN =
  /^\W*(?:(?:read )?(next|prev(?:ious)?)(?: (?:page|chapter|section))?|up|home|index|(?:table of )?contents)\W*$/i;

/** What a banner says that sends the reader to another version of the docs. It may say more. */
export const OTHER_VERSION =
  /\b(?:you(?:['’]re| are) (?:currently )?(?:viewing|reading|browsing|looking at)|this is (?:the )?(?:unreleased )?documentation for|version \S+ of the documentation)\b.{0,200}\b(?:latest|stable|current|newest)\b|\bfor the latest (?:stable|released) version\b/i;

export const SOURCE_LINK = whole("(?:view |show )?source(?: code)?", "src");

/** The name of an icon that says nothing about the text beside it. */
export const DECORATION = /\bicon$|^perma(?:nent )?link\b|\p{L}\p{Extended_Pictographic}$/iu;

/** What an empty field says if it only narrows down what the page shows. */
export const FILTER = /^(?:filter|search)\b/i;

export const LOADING = /^\s*(?:loading|please wait)[\p{L} ]{0,30}(?:…|\.{3})?\s*$/iu;

/** The kind of a note, as a word or as the value of an attribute. */
export const RISK = whole("warning|warn|caution|danger|important|attention");
export const NOTE_KIND = whole(
  "warning|warn|caution|danger|important|attention|note|notice|tip|hint|info",
  "hinweis|achtung|warnung|remarque|nota|注意?|警告|提示",
);
export const RISK_SIGN = /^\s*[⚠❗‼🚫⛔🚨]/u;
export const NOTE_SIGN = /^\s*[⚠❗‼🚫⛔🚨💡ℹ📝📌]\ufe0f?\s*$/u;

/** The number of a table, a figure or an example, with which its caption starts. */
export const CAPTION = /^(?:table|fig(?:ure|\.)|example|listing|equation)\s*[\dA-Z]?[\d.]/i;

/** The run-in titles with which kernel-doc goes on describing an entry after its list has closed. */
export const CONTINUATION = /^(?:Parameters|Definition|Constants|Description|Syntax|Members)\b/;
