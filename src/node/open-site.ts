import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { anySiteReader } from "../core/calls/server-search.ts";
import { connectSite, type SiteSource } from "../core/calls/site.ts";
import { inEnglish } from "../core/catalogues.ts";
import { Failure, SitehandError } from "../core/failure.ts";
import type { Manifest } from "../core/format/manifest.ts";
import { parseUrl } from "../core/paths.ts";
import type { Site } from "../core/tools/descriptor.ts";
import { OWN_FOLDER as MIRROR_FOLDER } from "./mirror/folder/state.ts";
import { mirrorStatusOf } from "./mirror/status.ts";
import { readFolder } from "./read-folder.ts";
import { readUrl } from "./read-url.ts";
import { pagefindIn } from "./run-pagefind.ts";

/** Opens a built site by its folder, or a deployed one by the URL of its root. */
export async function openSite(location: string | URL): Promise<Site> {
  try {
    return await connectSite(sourceOf(location));
  } catch (error) {
    const { cause } = error as Error;
    throw cause instanceof Failure ? explainFailure(location, cause) : error;
  }
}

/**
 * Why a site could not be opened, as an error for whoever runs sitehand.
 * @internal
 */
export function explainFailure(location: string | URL, error: unknown): unknown {
  if (!(error instanceof Failure)) return error;
  const orMirror = 'To use it as it is, add --mirror to "sitehand mcp", "call" or "tools".';
  if (error.key === "unreachable" || error.key === "timedOut") {
    const reason = error.values.reason ?? "no answer in time";
    return new SitehandError(
      `Could not read ${location} (${reason}); check the address, and that the site is up.`,
    );
  }
  // Object stores refuse a file that they do not have, and some hosts redirect it to their home page.
  if (error.key === "refused" || error.key === "redirected")
    return new SitehandError(
      `${inEnglish(error)} If the site has no build, --mirror makes one from its pages.`,
      { cause: error },
    );
  if (error.key !== "notBuilt") return new SitehandError(inEnglish(error), { cause: error });
  return new SitehandError(
    isWebUrl(location)
      ? `${location} has no sitehand/manifest.json; give the URL of the site's root, and deploy it after running sitehand on it. ${orMirror}`
      : `${location} was never built by sitehand; run "sitehand ${location}" first. ${orMirror}`,
  );
}

/**
 * Where a site's files come from. Every call asks for the manifest anew, so a redeploy shows at once.
 * @internal
 */
export function sourceOf(location: string | URL): SiteSource {
  const reader = anySiteReader(0);
  if (isWebUrl(location)) {
    const url = parseUrl(String(location));
    if (!url)
      throw new SitehandError(`${location} is not a valid URL; give one such as https://example.com/docs/.`);
    const root = url.origin + url.pathname.replace(/\/(?:index\.html?)?$|$/, "/");
    return { reader, read: readUrl(root), root };
  }
  assertFolder(location);
  const dir = typeof location === "string" ? resolve(location) : fileURLToPath(location);
  return {
    reader,
    read: readFolder(dir),
    pagefind: pagefindIn(dir),
    twinsAreLocal: existsSync(join(dir, MIRROR_FOLDER)),
    mirrorStatus: () => mirrorStatusOf(dir),
  };
}

/** @internal */
function assertFolder(location: string | URL): void {
  if (!existsSync(location) || !statSync(location).isDirectory()) {
    throw new SitehandError(
      `There is no folder ${location}; name a built site's folder, or its URL with https://.`,
    );
  }
}

/**
 * A site's manifest as it is now.
 * @internal
 */
export function manifestAt(location: string): Promise<Manifest> {
  const { reader, read } = sourceOf(location);
  return reader.manifest(read, new AbortController().signal);
}

/** @internal */
export function isWebUrl(location: string | URL): boolean {
  return /^https?:\/\//i.test(String(location));
}
