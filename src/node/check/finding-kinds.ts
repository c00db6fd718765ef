import type { Finding, FindingCode } from "./report.ts";

type Kind = Pick<Finding, "severity" | "message" | "fix">;

const error = (message: string, fix: string): Kind => ({ severity: "error", message, fix });
const advice = (message: string, fix: string): Kind => ({ severity: "advice", message, fix });

const REDEPLOY =
  "Run sitehand as the last step of the build, deploy the whole folder, and purge the host's cache.";

/** Causes come before their effects, and findings are reported in this order. */
export const KINDS: Record<FindingCode, Kind> = {
  "redirects-away": error(
    "The host redirects to another origin, where neither the tools nor this check follow.",
    "If the site lives there, check that URL. Otherwise serve these files from the site's own origin.",
  ),
  "file-missing": error("Files that sitehand wrote are not served.", REDEPLOY),
  "file-is-html": error(
    "The host answers with an HTML page in place of files that sitehand wrote.",
    "Deploy these files, and exempt them from the host's fallback, login or Markdown-rendering rule.",
  ),
  "host-refuses": error(
    "The host refuses requests or limits their rate, so agents may not get the files either.",
    "Let clients without a login read the site, and exempt it from bot protection. After a rate limit, wait and check again.",
  ),
  "build-unreadable": error(
    "The site has no build that the tools can read.",
    `Make sure that this is the site's root. ${REDEPLOY}`,
  ),
  "script-type": error(
    "Scripts are served with a type that browsers refuse for modules.",
    "Serve .js files with Content-Type: text/javascript.",
  ),
  "insecure-origin": error("Browsers offer WebMCP only to secure pages.", "Serve the site over HTTPS."),
  "header-blocks-webmcp": error(
    "A response header turns WebMCP off.",
    "Allow tools=(self) in Permissions-Policy, and do not send Origin-Agent-Cluster: ?0.",
  ),
  "csp-blocks-tools": error(
    "The Content-Security-Policy blocks the tools.",
    "Allow 'self' in script-src and connect-src. With 'strict-dynamic', give the loader's tag your nonce.",
  ),
  "twin-mismatch": error(
    "Twins no longer match their pages. Their text is still public, in the search data too.",
    "Run sitehand again, after every step that changes pages. Encrypt pages before sitehand, never after it.",
  ),
  "tags-missing": error(
    "Pages lack sitehand's meta tag or script.",
    'Run sitehand after every step that writes HTML, without "inject": false, and deploy again.',
  ),
  "wrong-base": error(
    "Pages look for the loader where the site is not.",
    'Set "base" to the path that the site is served under, or leave it out for relative links.',
  ),
  "tools-not-registered": error(
    "Tools do not register.",
    `If the site has a tool of the same name, set "prefix". Otherwise: ${REDEPLOY}`,
  ),
  "page-unresponsive": error(
    "Pages hang, or leave for another address, before their tools can be used.",
    'Open them in a browser and mend the script that does it, or leave them out with "exclude".',
  ),
  "text-over-budget": error(
    "A description or a default reply is longer than agents are promised.",
    'Shorten "title", "prefix" or the title of the page, and build again.',
  ),
  "call-failed": error("Tool calls fail.", `Mend any error above first. ${REDEPLOY}`),
  "search-finds-nothing": error(
    "Search finds none of the sampled pages by its title.",
    'With "search": "pagefind", run Pagefind again before sitehand. Otherwise see that "content" selects the text.',
  ),
  "url-missing": error("Tools return URLs that lead to no page.", REDEPLOY),
  "anchor-missing": error(
    "Tools return anchors that their pages do not have.",
    "Run sitehand after every step that changes HTML, and deploy pages and data together.",
  ),
  "no-pages": error(
    "Agents can read no page of this site.",
    'Run "sitehand <dir> --dry-run" to see why each page is left out.',
  ),
  "pages-without-text": error(
    "The build found no text in these pages.",
    'Have the generator render them to HTML, or set "content", "openapi" or "exclude". To accept it, list the code in "allowWarnings".',
  ),
  "titles-repeat": error(
    "Most pages share a title, so agents cannot tell them apart.",
    'Give each page its own <h1> or <title>, or set "ignore" or "content". To accept it, list the code in "allowWarnings".',
  ),
  "text-repeats": advice(
    "Most pages repeat a long text, which may be part of the site's template.",
    'The build\'s warning quotes it. If it is not content, drop it with "ignore" or "content".',
  ),
  "text-not-rendered": advice(
    "Pages have empty panels or loading marks, so agents do not get the text that a script puts there.",
    "Have the generator write that text into the HTML, or publish each page's Markdown beside it.",
  ),
  "text-missing": advice(
    "The browser shows text that agents do not get.",
    'If a script adds it, have the generator write it into the HTML. Otherwise "sitehand explain" tells which rule dropped it.',
  ),
  "title-not-found": advice(
    "Searching for these pages' titles does not find them.",
    "Give each a title that says what sets it apart.",
  ),
  "other-tool-over-budget": advice(
    "Tools that the site registers itself have long descriptions, which agents pay for on every turn.",
    "Keep a tool's description to 500 characters and a parameter's to 150.",
  ),
  "html-fallback": advice(
    "The host answers a missing file with 200, so an agent takes a wrong URL for a page.",
    "Have the host send status 404 for paths that do not exist.",
  ),
  "text-type": advice(
    "Text files are served as downloads, which some agents refuse.",
    "Serve .md as text/markdown; charset=utf-8 and .txt as text/plain; charset=utf-8.",
  ),
  "text-charset": advice(
    "Text files are not declared as UTF-8, so some clients garble them.",
    'Add "; charset=utf-8" to the Content-Type of .md and .txt files.',
  ),
  "twins-indexable": advice(
    "Search engines may list the Markdown twins beside their pages.",
    "Send X-Robots-Tag: noindex with .md files.",
  ),
  "discovery-missing": advice(
    "The discovery files are not served.",
    "Have the deploy step and the host include .well-known/; many skip names that start with a dot.",
  ),
  "webmcp-not-enabled": advice(
    "Visitors get the tools only if their browser has WebMCP turned on.",
    'To reach the others, set "originTrial" to a Chrome origin-trial token, or "polyfill" to true.',
  ),
  "browser-without-webmcp": advice(
    "This browser has no WebMCP, so the tools were tested on a stand-in for it.",
    "Update the browser, or name a newer one with --browser.",
  ),
};
