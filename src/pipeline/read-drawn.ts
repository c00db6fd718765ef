import { messageOf, SitehandError } from "../core/failure.ts";
import { drawSite, type SiteDrawing } from "./draw-site.ts";
import { withHolder } from "./extract/formats/drawn-page.ts";
import type { DrawnPage } from "./extract/formats/viewer/types.ts";
import { extractPage } from "./extract/html-page.ts";
import { analysePage } from "./index/analyse-page.ts";
import type { Job } from "./job.ts";
import { assertFewWords } from "./model/limits.ts";
import type { DrawingNotes, Page } from "./model/page.ts";
import { encodePage, FACTS } from "./model/page-store.ts";
import { remember } from "./plumbing/storage/cache.ts";
import type { ReadOptions } from "./read-page.ts";
import { readDocument } from "./source/document.ts";

/**
 * The site's pages, with those that scripts draw. A drawn page takes the place of its viewer's page, or is one more.
 * `options` are those that the other pages were read with.
 */
export async function withDrawnPages(
  job: Job,
  pages: Page[],
  options: ReadOptions,
): Promise<{ pages: Page[]; drawingNotes: DrawingNotes }> {
  const drawingNotes: DrawingNotes = { sources: [], problems: [], anchorAdvice: [] };
  const byFile = new Map(pages.map((page) => [page.file, page]));
  for (const drawing of await drawSite(job, pages)) {
    const file = drawing.holder?.file ?? "";
    for (const source of [...(drawing.descriptions ?? []), ...drawing.pages.map(({ file }) => file)])
      drawingNotes.sources.push(source);
    for (const problem of drawing.problems) drawingNotes.problems.push(problem);
    for (const advice of drawing.anchorAdvice ?? []) drawingNotes.anchorAdvice.push({ file, advice });
    // Two viewers may show the same source. It is read once, at the first one's address.
    for (const drawn of drawing.pages.filter((each) => each.file === file || !byFile.has(each.file))) {
      try {
        byFile.set(drawn.file, readDrawn(job, drawn, drawing, options));
      } catch (error) {
        // A full disk is no fault of this page.
        if (error instanceof SitehandError) throw error;
        drawingNotes.problems.push({ file: drawn.file, problem: messageOf(error) });
      }
    }
  }
  return { pages: [...byFile.values()], drawingNotes };
}

function readDrawn(
  { settings, folder, store, cache }: Job,
  drawn: DrawnPage,
  { holder }: SiteDrawing,
  options: ReadOptions,
): Page {
  const { file, html, followsOwnText } = drawn;
  const ownBytes =
    followsOwnText && holder ? readDocument(folder.dir, holder.file, settings.limits) : undefined;
  const name = `drawn:${file}`;
  const inputs = [JSON.stringify([{ ...drawn, html: "" }, holder, options]), html, ownBytes ?? ""];
  const entry = remember(store, cache.earlier(name), inputs, () => {
    // What we draw has no template, and the owner's `content` selector is for the site's own markup.
    const read = extractPage(Buffer.from(html), file, { ignore: options.ignore, withNavigation: true });
    const body = ownBytes && extractPage(ownBytes, file, options).body;
    const page = withHolder(read, drawn, holder && { ...holder, body });
    if (settings.limits) assertFewWords(page.body.markdown);
    return [...encodePage(page), ...analysePage(page, options.lang)];
  });
  cache.keep(name, entry);
  store.addPage(file, entry.record);
  return { file, facts: store.partOf(file, FACTS) };
}
