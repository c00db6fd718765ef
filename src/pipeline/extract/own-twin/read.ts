/** Reads a page again, together with the Markdown that its site has for it. */
import { posix } from "node:path";
import { encodePath, hasOrigin } from "../../../core/paths.ts";
import type { ExtractOptions, Link, Page, ReadPage } from "../../model/page.ts";
import { drawMarkdown } from "../formats/markdown/draw.ts";
import { pageOfText } from "../text-pages.ts";
import { withAnchorsOf } from "./anchors.ts";
import { holdsMore, isTwinOf, type ShownPage } from "./compare.ts";
import { holdsIgnoredText } from "./ignored-text.ts";

/**
 * Gives `undefined` if `twin` is not the page's. Otherwise it gives the page, which has a new body if the twin holds
 * more of it than the HTML.
 */
export function withOwnTwin(
  page: Page & ShownPage & { html(): string },
  twin: { file: string; text: string },
  options: ExtractOptions,
): Page | ReadPage | undefined {
  const { file, address, facts } = page;
  const drawn = drawMarkdown(twin.text, { isMdx: twin.file.endsWith(".mdx") });
  const written = pageOfText(drawn, twin.file, options);
  if (written.facts.draft || !isTwinOf(page, twin.text, written.body)) return undefined;
  const isRead =
    holdsMore(page, written.body) &&
    !holdsIgnoredText({ html: page.html(), file, kept: page.markdown }, written.body.markdown, options);
  const ownTwin = { file: twin.file, isRead };
  if (!isRead) return { file, address, facts, ownTwin };
  const links = written.body.links.map((link) => seenFrom(file, twin.file, link));
  return {
    file,
    address,
    ownTwin,
    facts: {
      ...facts,
      hasText: true,
      isMountPoint: undefined,
      unfilled: undefined,
      summary: facts.summary ?? written.facts.summary,
    },
    body: withAnchorsOf(page.sections, { ...written.body, links }),
  };
}

/** A link of the twin, as the page would write it. */
function seenFrom(file: string, twin: string, link: Link): Link {
  const way = posix.relative(`/${posix.dirname(file)}`, `/${posix.dirname(twin)}`);
  const isRelative = !hasOrigin(link.href) && /^[^/#?]/.test(link.href);
  return way && isRelative ? { ...link, href: `${encodePath(way)}/${link.href}` } : link;
}
