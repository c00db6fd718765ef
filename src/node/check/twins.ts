/** Checks that what agents read of a page is still in that page. It is not, if the page was encrypted after the build. */
import { decodeHTML } from "entities/decode";
import type { ListedPage } from "../../core/reader/page-list.ts";
import { decodePage } from "../../pipeline/plumbing/text.ts";
import { openSite } from "../open-site.ts";
import type { Audit } from "./audit.ts";

/** The start of a twin is enough to tell. */
const SAMPLE_CHARS = 4000;

/** A page that was edited a little still has most of its words. */
const MIN_SHARE_KEPT = 0.5;

export async function checkTwins(
  { host, findings }: Audit,
  location: string,
  pages: ListedPage[],
): Promise<void> {
  const site = await openSite(location);
  const reader = site.tools.find(({ name }) => /(?:get_page|read_post)$/.test(name))?.name;
  for (const { path, twin } of reader ? pages : []) {
    const input = { [reader?.endsWith("get_page") ? "url" : "id"]: path || "./", maxChars: SAMPLE_CHARS };
    const reply: { content?: string; markdown?: string } = await site.call(reader as string, input);
    const { problem, body } = await host.get(`./${path}`);
    // A page or a twin that is missing is another finding.
    if (problem || isShownIn(decodePage(body), reply.content ?? reply.markdown ?? "")) continue;
    findings.add("twin-mismatch", host.name(`./${twin ?? path}`));
  }
}

function isShownIn(html: string, twin: string): boolean {
  // The first lines are the title and our own, and we rewrite the links' addresses.
  const text = twin.replace(/^.*\n\n> .*/, "").replace(/\]\([^)\s]*\)?|^`{3,}.*/gm, " ");
  const words = [...new Set(text.match(/[\p{L}\p{N}]{4,12}/gu))];
  // Words may stand in attributes, or be cut by tags.
  const source = decodeHTML(html + html.replace(/<[^<>]*>/g, ""));
  return words.filter((word) => source.includes(word)).length >= MIN_SHARE_KEPT * words.length;
}
