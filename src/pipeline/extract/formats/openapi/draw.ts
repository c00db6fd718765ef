/** OpenAPI descriptions as pages. */

import { messageOf } from "../../../../core/failure.ts";
import { encodePath } from "../../../../core/paths.ts";
import { clip } from "../../../../core/text.ts";
import { parseHtml } from "../../html/parse.ts";
import { plainText } from "../../html/walk.ts";
import { textOf } from "../viewer/data.ts";
import { filesAt, loadFile, whyMissing } from "../viewer/load-file.ts";
import { escapeHtml, heading, hrefTo, htmlPage } from "../viewer/markup.ts";
import type { SiteFiles, Viewer, ViewerOutput } from "../viewer/types.ts";
import { NO_VIEWER, SWAGGER_UI } from "./anchors.ts";
import { ApiWriter, operationsOf } from "./api-html.ts";
import { Description } from "./description.ts";
import { findApiViewer, type Shown } from "./viewers.ts";

const MAX_SUMMARY_CHARS = 300;
const SLASH_ADVICE = 'Swagger UI cannot open an anchor whose tag or operationId has a "/" in it.';

/** `file` is a description that the owner says this page shows, in place of what its scripts tell. */
export async function draw(viewer: Viewer, file?: string): Promise<ViewerOutput> {
  const { shown, isPrerendered, advice } = (await findApiViewer(viewer)) ?? { shown: [] };
  const named = file && [{ url: hrefTo(file, viewer.base), anchors: shown[0]?.anchors ?? NO_VIEWER }];
  if (!named && shown.length === 0) return { pages: [], problems: [] };
  const output = await drawAll(named || shown, viewer);
  for (const page of output.pages) page.followsOwnText = !isPrerendered;
  if (advice && output.pages.length > 0) output.anchorAdvice?.unshift(advice);
  return output;
}

/** A description that no page shows is a page of its own, at the file's address. */
export function drawAlone(file: string, site: SiteFiles): Promise<ViewerOutput> {
  return drawAll([{ url: encodePath(file), anchors: NO_VIEWER }], { file, base: "", site });
}

async function drawAll(all: Shown[], page: Pick<Viewer, "file" | "base" | "site">): Promise<ViewerOutput> {
  const { base, site } = page;
  const output: Required<ViewerOutput> = { pages: [], problems: [], anchorAdvice: [], descriptions: [] };
  const parts: { title: string; html: string }[] = [];
  const taken = new Set<string>();
  for (const { url, content, anchors } of all) {
    let file = content || !url ? page.file : (filesAt(url, base, site.root)[0] ?? url);
    try {
      const loaded = !content && url ? await loadFile(url, base, site) : undefined;
      if (!content && url && !loaded)
        throw new Error(
          `${page.file} loads it, but it ${whyMissing(url, base, site)}. Put it in the folder, and name it in "openapi".`,
        );
      if (!content && !loaded) continue;
      file = loaded?.file ?? file;
      output.descriptions.push(file);
      const whyClosed = site.whyClosed?.(file);
      // A description that is a page of its own is reported as left out.
      if (whyClosed && file === page.file) output.pages.push({ file, html: "" });
      else if (whyClosed && !site.isExcluded?.(file))
        throw new Error(`It ${whyClosed}, so it is not published.`);
      if (whyClosed) continue;
      const description = await Description.load(file, content ?? loaded?.text, site);
      const title = textOf(description.resolve(description.root.info).title) || file;
      const html = new ApiWriter(description, anchors, taken).write(all.length > 1 ? 3 : 2);
      parts.push({
        title,
        html: all.length > 1 ? heading(2, escapeHtml(title), anchors.heading(title)) + html : html,
      });
      for (const problem of description.problems) output.problems.push({ file, problem });
      const hasSlash = operationsOf(description).some(({ id, tags }) => `${id}${tags[0]}`.includes("/"));
      if (hasSlash && anchors === SWAGGER_UI) output.anchorAdvice.push(SLASH_ADVICE);
    } catch (error) {
      output.problems.push({ file, problem: messageOf(error) });
    }
  }
  const title = parts.map(({ title }) => title).join(", ");
  const content = heading(1, escapeHtml(title)) + parts.map(({ html }) => html).join("");
  if (parts.length > 0)
    output.pages.push({
      file: page.file,
      html: htmlPage(title, content),
      summary: summaryOf(content, title),
    });
  return output;
}

/** The first paragraph of the introduction. One from an operation would say nothing of the whole API. */
function summaryOf(html: string, title: string): string {
  const first = /^<h1>.*?<\/h1>\n(<p>.*?<\/p>)/s.exec(html.slice(0, html.search(/<h[2-6]|$/)))?.[1];
  return clip(first ? plainText(parseHtml(first).body) : `The operations of ${title}.`, MAX_SUMMARY_CHARS);
}
