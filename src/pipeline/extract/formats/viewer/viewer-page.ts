import { decodePath, encodePath, hasOrigin, NOWHERE, parseUrl } from "../../../../core/paths.ts";
import type { Document } from "../../html/document.ts";
import { rawText } from "../../html/walk.ts";
import { loadFile } from "./load-file.ts";
import type { Script, SiteFiles, Viewer } from "./types.ts";

export class ViewerPage implements Viewer {
  readonly file: string;
  readonly document: Document;
  readonly site: SiteFiles;
  readonly base: string;
  readonly scripts: Script[];

  constructor(file: string, document: Document, site: SiteFiles) {
    this.file = file;
    this.document = document;
    this.site = site;
    this.base = baseOf(file, document.named("base")[0]?.attribute("href"), site.root);
    this.scripts = document.named("script").map((node) => {
      const src = node.attribute("src")?.trim() ?? "";
      // A script that is too large to read has no settings that we could use.
      const load = async (): Promise<string> =>
        (await loadFile(src, this.base, site).catch(() => undefined))?.text ?? "";
      return {
        src,
        isModule: node.attribute("type") === "module",
        code: src ? load : async () => rawText(node),
      };
    });
  }
}

/** A `<base>` from the origin's root can be placed in the site only if the site's root is known. */
function baseOf(file: string, href: string | undefined, root: string | undefined): string {
  if (!href || (!root && href !== "/" && (href.startsWith("/") || hasOrigin(href)))) return file;
  const rootUrl = new URL(root ?? "/", NOWHERE);
  const url = parseUrl(href, new URL(encodePath(file), rootUrl));
  return url?.href.startsWith(rootUrl.href) ? decodePath(url.pathname.slice(rootUrl.pathname.length)) : file;
}
