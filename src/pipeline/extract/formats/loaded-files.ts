import { decodePage } from "../../plumbing/text.ts";
import { parseHtml } from "../html/parse.ts";
import { FORMATS, formatOf } from "./table.ts";
import type { SiteFiles } from "./viewer/types.ts";
import { ViewerPage } from "./viewer/viewer-page.ts";

/**
 * The files that a page's viewer loads, and the files that those load in turn. It asks `site.read` for each file
 * that the build would ask for, once, and gives those that were there.
 */
export function filesLoadedBy(file: string, bytes: Buffer, site: SiteFiles): Promise<string[]> {
  return filesReadBy(site, async (files) => {
    const document = parseOrSkip(bytes);
    const format = document && FORMATS[formatOf(document) ?? ""];
    if (format) await (await format.load()).draw(new ViewerPage(file, document, files));
  });
}

/** The same for an OpenAPI description that no page shows. */
export async function filesReferredBy(file: string, bytes: Buffer, site: SiteFiles): Promise<string[]> {
  const { drawAlone } = await import("./openapi/draw.ts");
  const read: SiteFiles["read"] = async (loaded) => (loaded === file ? bytes : site.read(loaded));
  return filesReadBy({ ...site, read }, (files) => drawAlone(file, files));
}

async function filesReadBy(site: SiteFiles, draw: (files: SiteFiles) => Promise<unknown>): Promise<string[]> {
  const asked = new Map<string, Buffer | undefined>();
  const read = async (loaded: string): Promise<Buffer | undefined> => {
    if (!asked.has(loaded)) asked.set(loaded, await site.read(loaded));
    return asked.get(loaded);
  };
  await draw({ ...site, read });
  return [...asked].filter(([, content]) => content).map(([loaded]) => loaded);
}

/** A page that is nested too deep to parse loads nothing. The build reports it. */
function parseOrSkip(bytes: Buffer): ReturnType<typeof parseHtml> | undefined {
  try {
    return parseHtml(decodePage(bytes), { menus: true, tokens: true });
  } catch {
    return undefined;
  }
}
