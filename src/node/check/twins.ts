/** Checks that what agents read of a page is still in that page. It is not, if the page was encrypted after the build. */
import { decodeHTML } from "entities/decode";
import { anySiteReader } from "../../core/calls/server-search.ts";
import { siteOf } from "../../core/calls/site.ts";
import type { Manifest } from "../../core/format/manifest.ts";
import type { ListedPage } from "../../core/reader/page-list.ts";
import { decodePage, formatOf, parseHtml } from "../../pipeline/entry.ts";
import { type Audit, readerOf } from "./audit.ts";

/** The start of a twin is enough to tell. */
const SAMPLE_CHARS = 4000;

/** A page that was edited a little still has most of its words. */
const MIN_SHARE_KEPT = 0.5;

export type SiteTools = ReturnType<typeof siteOf>;

/** A tool that reads the site's pages. Their text is public whichever tools the site offers. */
export function readingTools({ host }: Audit, manifest: Manifest): SiteTools {
  const profile = { title: manifest.profile.title, tools: ["get_page"] };
  return siteOf(
    { ...manifest, profile },
    { reader: anySiteReader(Number.POSITIVE_INFINITY), read: readerOf(host) },
  );
}

export async function checkTwins(
  { host, findings }: Audit,
  site: SiteTools,
  pages: ListedPage[],
): Promise<void> {
  // The site's own Markdown is read just where the page lacks its text.
  for (const { path, twin } of pages.filter(({ isFromTwin }) => !isFromTwin)) {
    const reply: { content?: string } = await site.call("get_page", {
      url: `./${path}`,
      maxChars: SAMPLE_CHARS,
    });
    const { problem, body } = await host.get(`./${path}`);
    // A page or a twin that is missing is another finding.
    const html = decodePage(body);
    if (problem || isShownIn(html, reply.content ?? "") || isDrawn(html)) continue;
    findings.add("twin-mismatch", host.name(`./${twin ?? path}`));
  }
}

function isShownIn(html: string, twin: string): boolean {
  // The first lines are the title and our own, and we rewrite the links' addresses.
  const text = twin.replace(/^.*\n\n> .*/, "").replace(/\]\([^)\s]*\)?|^`{3,}.*/gm, " ");
  const words = [...new Set(text.match(/[\p{L}\p{N}]{4,12}/gu))];
  const markup = withoutScripts(html);
  // Words may stand in attributes, or be cut by tags.
  const source = decodeHTML(markup + markup.replace(/<[^<>]*>/g, ""));
  return words.filter((word) => source.includes(word)).length >= MIN_SHARE_KEPT * words.length;
}

/** The text that a page has before its scripts run. */
export function servedText(html: string): string {
  return decodeHTML(withoutScripts(html).replace(/<[^<>]*>/g, " "));
}

/** An encryption tool's own script has many common words. A formula's script is text. */
function withoutScripts(html: string): string {
  return html.replace(/<(script|style)\b(?![^>]*math\/tex).*?<\/\1>/gis, " ");
}

/** The text of a page that a script draws is in another file. An API description may also be a page by itself. */
function isDrawn(html: string): boolean {
  return !html.trimStart().startsWith("<") || formatOf(parseHtml(html)) !== undefined;
}
