/** What a mirror fetched, as a source. The mirror has put it in its folder, and noted each page's real address. */
import { SitehandError } from "../../core/failure.ts";
import type { SiteFolder } from "../folder/site-folder.ts";
import type { Source } from "../model/source.ts";
import type { BuildOptions } from "../options/types.ts";
import { MIRROR_FOLDER } from "../plumbing/cache-folder.ts";
import { contentAt } from "../plumbing/files/content-at.ts";
import { documentsAmong, htmlDocuments } from "./documents.ts";

export const MIRROR_STATE = `${MIRROR_FOLDER}/state.json`;

/** What a build needs of a mirror's state. */
export interface MirrorOrigin {
  /** The URL or the path that this is a mirror of. */
  source: string;
  /** The URL of the mirror's root, and each page's path below it, by its file. A mirror of a path has none. */
  addresses?: { site: string; pageUrls: Record<string, string> };
  /** Its keys are the files that were fetched. */
  files?: Record<string, unknown>;
}

/** These files would name addresses on the real site that do not exist there. */
export const NOT_ON_THE_SITE = { llms: false, discovery: false } as const;

/** `undefined` if `dir` is no mirror, or its state is damaged. */
export function mirrorOriginOf(dir: string): MirrorOrigin | undefined {
  try {
    const state = JSON.parse(String(contentAt(dir, MIRROR_STATE)));
    return typeof state.source === "string" ? state : undefined;
  } catch {
    return undefined;
  }
}

/** The options with which a build of `dir` keeps the pages' real addresses. None, if `dir` is no mirror of a URL. */
export function mirrorOptionsOf(dir: string): Partial<BuildOptions> {
  const addresses = mirrorOriginOf(dir)?.addresses;
  return addresses ? { ...NOT_ON_THE_SITE, ...addresses } : {};
}

/** Every file with an address is a document. The others are files that pages load. */
export function crawlSource(folder: SiteFolder, { source, addresses }: MirrorOrigin): Source {
  if (!addresses && folder.pages.length === 0)
    throw new SitehandError(
      `${folder.dir} is a mirror of ${source}; to bring it up to date, run "sitehand mirror" on that again.`,
    );
  const addressed = Object.keys(addresses?.pageUrls ?? {}).filter((file) => folder.files.has(file));
  const others = documentsAmong(addressed, ["llms-full", "markdown", "mdx", "openapi", "pdf"], folder);
  return { folder, documents: [...htmlDocuments(folder), ...others], problems: [], mirrorOf: source };
}
