/** What an address says of itself, before it is asked for. */
import { lookup } from "mrmime";
import { parseUrl, withoutQuery } from "../../../core/paths.ts";
import { placeOf } from "../model/scope.ts";

/** Common endings that the table of media types does not know. */
const UNLISTED_DOWNLOAD = /^(?:tar|tgz|bz2|xz|zst|7z|whl|deb|rpm|dmg|iso|ico|py|ipynb|rst|sh)$/;
const NEVER_A_PAGE =
  /^(?:(?:image|audio|video|font)\/.*|text\/(?:plain|css|markdown|mdx)|application\/(?:pdf|g?zip|epub.*))$/;
/** Quarto calls the twin of `a.html` `a.llms.md`. */
const MARKDOWN_ENDING = /\.(?:mdx?|markdown|md\.txt|llms\.md)$/i;
/** As in `/logout`, `/users/sign_out`, `/logout.php` and `?action=logout`. */
const SIGN_OUT = /[/=](?:log|sign)[_-]?o(?:ut|ff)(?:\.(?:php|aspx?|jsp|action|do)|\/)?(?:$|[?&])/i;
const ACCOUNT_PAGE = /[/=:](?:user)?(?:(?:log|sign)[_-]?(?:in|on|up)|register)(?:\.\w+|\/)?(?:$|[?&])/i;

/** What an address's ending says of it. "maybe" is for names such as `node.js`, which pages have too. */
export function looksLikePage(address: string): "yes" | "no" | "maybe" {
  const ending = /\.([a-z][a-z\d]*)$/i.exec(new URL(address).pathname)?.[1]?.toLowerCase() ?? "";
  const type = lookup(ending);
  if (UNLISTED_DOWNLOAD.test(ending)) return "maybe";
  if (!type || isHtml(type)) return "yes";
  return NEVER_A_PAGE.test(type) ? "no" : "maybe";
}

export function isHtml(contentType: string): boolean {
  return /^\s*(?:text\/html|application\/xhtml\+xml)\b/i.test(contentType);
}

export function looksLikeSignOut(address: string): boolean {
  const { pathname, search } = new URL(address);
  return SIGN_OUT.test(pathname + search);
}

/** Whether a password form is just what one expects at this address. */
export function looksLikeAccountPage(address: string): boolean {
  const { pathname, search } = new URL(address);
  return ACCOUNT_PAGE.test(pathname + search);
}

/** Whether a redirect leads to another page with the way back in its query, as `/login?next=/docs/a` does. */
export function isDetour(from: string, to: string): boolean {
  const leadsBack = (value: string): boolean =>
    /^(?:\/|https?:)/.test(value) && parseUrl(value, from)?.pathname === new URL(from).pathname;
  return placeOf(from) !== placeOf(to) && [...new URL(to).searchParams.values()].some(leadsBack);
}

export function isMarkdownUrl(address: string): boolean {
  return MARKDOWN_ENDING.test(withoutQuery(address));
}

/** What a Markdown file shares with the HTML page that it is the twin of. */
export function twinKeyOf(address: string): string {
  return placeOf(withoutQuery(address).replace(MARKDOWN_ENDING, ""));
}

/** Where the page of a Markdown twin may be, likeliest first. An llms.txt lists twins, not pages. */
export function pagesOfTwin(twin: string): string[] {
  const bare = withoutQuery(twin).replace(MARKDOWN_ENDING, "");
  const folder = bare.replace(/\/index(?:\.html)?$/, "/");
  if (folder !== bare) return [folder, `${folder}index.html`, folder.slice(0, -1)];
  return /\.html?$/.test(bare) ? [bare] : [bare, `${bare}.html`, `${bare}/`];
}

export function isLlmsTxt(address: string): boolean {
  return /\/llms[^/]*\.txt$/.test(withoutQuery(address)) && !isFullText(address);
}

/** `llms-full.txt`, its parts, and the shorter forms of it that some sites offer. */
export function isFullText(address: string): boolean {
  return /\/llms-(?:full|medium|small|ctx)[^/]*\.txt$/.test(withoutQuery(address));
}
