/** The names that a site goes by in its Server Card and its discovery files, which must agree. */

import { hasOrigin, parseUrl } from "../paths.ts";
import type { Manifest } from "./manifest.ts";

export const ARD_PATH = ".well-known/ard.json";
export const CATALOG_PATH = ".well-known/ai-catalog.json";

/** A site's name where only lower-case letters, digits and hyphens will do. It outlasts a release number. */
export function slugOf({ profile, site }: Pick<Manifest, "profile" | "site">): string {
  const slugs = [profile.title, parseUrl(site.root ?? "")?.hostname ?? ""].map((text) =>
    text
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .replace(/\bv?\d+(?:\.\d+)+/g, "")
      .replace(/^[^a-z\d]+/, "")
      .replace(/[^a-z\d]+/g, "-")
      .slice(0, 64)
      .replace(/-$/, ""),
  );
  return slugs.find((slug) => /[a-z]/.test(slug)) ?? "site";
}

/** The domain that vouches for a site's names. A site that states none is on `localhost` as far as we know. */
export function publisherOf({ root, mcpUrl }: Manifest["site"]): string {
  const hosts = [root, mcpUrl].map((url) => parseUrl(url ?? "")?.hostname ?? "");
  return hosts.find((host) => /^[a-z\d.-]{1,120}$/.test(host)) ?? "localhost";
}

/** The site's public URL, unless only its base is known, or nothing. */
export function publicUrlOf({ root }: Pick<Manifest["site"], "root">): string | undefined {
  return root && hasOrigin(root) ? root : undefined;
}
