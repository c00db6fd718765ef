import { catalogueFor, inEnglish } from "../catalogues.ts";
import { Failure, SitehandError } from "../failure.ts";
import type { Manifest } from "../format/manifest.ts";
import type { RunPagefind } from "../pagefind/types.ts";
import type { Read } from "../reader/read.ts";
import type { SiteReader } from "../reader/site-reader.ts";
import { describeTool, offeredTools, publicName } from "../tools/describe.ts";
import type { Site } from "../tools/descriptor.ts";
import { quote } from "../tools/input.ts";
import { callTool } from "./call.ts";
import { HANDLERS } from "./handlers.ts";
import { ALL_SEARCH_CODE } from "./server-search.ts";

export interface SiteSource {
  reader: SiteReader;
  read: Read;
  /** The URL that the site's root is served at. Without it, results use the published one. */
  root?: string;
  /** Only for a site whose own code may run here. */
  pagefind?: RunPagefind;
  /** For a mirror. Its twins are not on the real site, so results give no `markdownUrl`. */
  twinsAreLocal?: boolean;
  /** For a mirror. What it gives is in every reply, as `mirror`. */
  mirrorStatus?(): MirrorStatus | undefined;
}

/** Says that a mirror lacks pages or may be behind its site. */
export interface MirrorStatus {
  partial?: true;
  outOfDate?: true;
  /** When the site was last fetched, in ISO 8601. */
  fetched: string;
  message: string;
}

/** A site's tools outside a browser. Throws a `SitehandError` if it has no build that can be read. */
export async function connectSite(source: SiteSource, signal = new AbortController().signal): Promise<Site> {
  try {
    return siteOf(await source.reader.manifest(source.read, signal), source);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new SitehandError(inEnglish(error), { cause: error });
  }
}

/** The tools that `manifest` describes. Their calls follow the site to later builds. */
export function siteOf({ profile, site }: Manifest, source: SiteSource): Site {
  const { descriptions, errors } = catalogueFor(site.lang);
  const offered = offeredTools(profile, false);
  const tools = offered.map((name) => describeTool(name, offered, profile, descriptions));
  return {
    tools,
    async call(calledName, input, options) {
      const name = offered.find((each) => publicName(each, profile) === calledName);
      if (name) {
        const result = await callTool(name, input, {
          ...source,
          handlers: HANDLERS,
          searchCode: ALL_SEARCH_CODE,
          profile,
          errors,
          signal: options?.signal,
        });
        const mirror = source.mirrorStatus?.();
        return { ...result, ...(mirror && { mirror }) };
      }
      const names = tools.map((tool) => tool.name).join(", ");
      throw new SitehandError(
        `This site has no tool named ${quote(String(calledName))}; use one of: ${names}.`,
      );
    },
  };
}
